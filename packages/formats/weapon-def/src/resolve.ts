import type { Subject } from '@fl/core/format';
import type { InSi } from '@fl/fighters-common';
import { type FilledWeapon, schema, type Weapon } from './schema';

/** A weapon as the game sees it: defaults filled in, and distances, speeds and masses in SI units. */
export type ResolvedWeapon = InSi<Weapon>;

const ROUNDS_IN_A_GUN = 500;

export function resolveWeapon(subject: Subject<Weapon>): FilledWeapon {
  const resolved: ResolvedWeapon = schema.resolve(subject);
  const { load, weapon } = resolved;
  if (load && (load.rounds === 0 || !subject.has(['load', 'rounds'])))
    load.rounds = weapon?.type === 'gun' ? ROUNDS_IN_A_GUN : 1;
  return resolved as FilledWeapon;
}

/**
 * Adds up the mass of a loadout's stores, and the drag that they add to the aircraft's zero-lift drag coefficient.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, payloadOf, resolve } from '@fl/weapon-def';
 *
 * const dart = resolve(parse(readFileSync('test-corpus/fighters-legacy/weapons/dart.toml')));
 * console.log(payloadOf([dart, dart]).mass_kg.toFixed(1));
 * // → 172.4
 * ```
 */
export function payloadOf(stores: Iterable<ResolvedWeapon>): { mass_kg: number; cd0: number } {
  const payload = { mass_kg: 0, cd0: 0 };
  for (const { load } of stores) {
    payload.mass_kg += load?.weight_kg ?? 0;
    payload.cd0 += load?.drag_factor ?? 0;
  }
  return payload;
}
