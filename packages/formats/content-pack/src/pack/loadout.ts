import type { Project } from '@fl/core';
import { nearest, show } from '@fl/core/format';
import { isBuiltinId } from '@fl/fighters-common';
import { payloadOf, type ResolvedWeapon, weaponDef } from '@fl/weapon-def';
import { isInPlace } from './layout';
import { isOf } from './lookup';

/** How a mission's loadout leaves a station empty. */
const EMPTY_STATION = ['', '~', '-'];

function storeOf({ view }: Project, id: string): ResolvedWeapon {
  const definition = view.definitions('weapon', id).find((found) => found.name === id && isInPlace(found));
  const document = definition && view.document(definition.file);
  if (isOf(weaponDef, document)) {
    const store = weaponDef.resolve(document);
    if (store.load?.weight_kg !== undefined && store.load.drag_factor !== undefined) return store;
    throw new RangeError(`The weight or drag of ${show(id)} cannot be read. Run fl check on ${document.path}.`);
  }
  if (isBuiltinId(id)) throw new RangeError(`${show(id)} is built into the game, so its weight and drag are unknown.`);
  const known = view.definitions('weapon').filter(isInPlace);
  const ids = known.map(({ name }) => name);
  const meant = ids.find((other) => other.endsWith(`:${id}`)) ?? nearest(id, ids);
  const advice = meant ? `Did you mean ${show(meant)}?` : 'Give the pack that has it with --base.';
  throw new RangeError(`No weapon has the id ${show(id)}. ${advice}`);
}

/**
 * The mass and drag of some stores, by weapon id, as `trim` takes them. Give an id once for each store.
 * Throws a `RangeError` for an id that neither the pack nor its bases define.
 */
export function loadoutPayload(pack: Project, ids: readonly string[]): { payload_kg: number; payload_cd0: number } {
  const { mass_kg, cd0 } = payloadOf(ids.filter((id) => !EMPTY_STATION.includes(id)).map((id) => storeOf(pack, id)));
  return { payload_kg: mass_kg, payload_cd0: cd0 };
}
