// The yardstick that the author of Bastard Sword of the Stars balances by. It is not the game's own arithmetic.
import { foldCase, type Sound } from '@fl/core/format';
import { BEHAVIOR_KINDS } from './behaviors';
import type { WeaponFile } from './schema';

type Weapon = Sound<NonNullable<WeaponFile['weapon']>>;

/** The keys of any behaviour block that say how much damage it does. */
interface Damage {
  dam?: number | undefined;
  dam_collision?: number | undefined;
  dot_rate?: number | undefined;
  dot_time?: number | undefined;
  rangetable?: { eff_range_dam?: number | undefined } | undefined;
}

/** The damage of one burst from one barrel. `undefined` for a weapon that states none. */
export function salvoOf(weapon: Weapon): number | undefined {
  const kind = BEHAVIOR_KINDS.find((name) => weapon[name]);
  const { dam, dam_collision = 0, dot_rate, dot_time, rangetable }: Damage = (kind && weapon[kind]) ?? {};
  if (dot_rate !== undefined) return dot_time === undefined ? undefined : dot_rate * dot_time;
  const hit = kind === 'bolt' || kind === 'torpedo' ? rangetable?.eff_range_dam : dam;
  if (hit === undefined) return undefined;
  const volleys = weapon.burst_volleys ?? 1;
  if (kind === 'missile' || kind === 'mirv') return (hit + dam_collision) * volleys;
  return kind === 'chainlightning' ? (hit * volleys) / 2 : hit * volleys;
}

/** Only the model knows how many barrels a turret has, so this goes by the file's name. */
export function barrelsOf(stem: string): number {
  if (foldCase(stem).includes('dual')) return 2;
  return foldCase(stem).includes('triple') ? 3 : 1;
}

export function damagePerSecond(weapon: Weapon, stem: string): number | undefined {
  const salvo = salvoOf(weapon);
  if (salvo === undefined || !weapon.recharge_time) return undefined;
  return (salvo / weapon.recharge_time) * barrelsOf(stem);
}
