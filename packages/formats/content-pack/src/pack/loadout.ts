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
  const advice = meant ? `Did you mean ${show(meant)}?` : 'Add the pack that has it with --base.';
  throw new RangeError(`No weapon has the id ${show(id)}. ${advice}`);
}

/**
 * Adds up the mass and drag of stores, in the form that `trim` takes. List a weapon id once for each store. Throws a
 * `RangeError` for an id that neither the pack nor its bases define.
 *
 * @example
 * ```js
 * import { loadoutPayload, loadProject } from '@fl/content-pack';
 * import { folderTree } from '@fl/core/node';
 *
 * const pack = await loadProject(folderTree('test-corpus/fighters-legacy'));
 * console.log(loadoutPayload(pack, ['demo:dart', 'demo:dart']).payload_kg.toFixed(1));
 * // → 172.4
 * ```
 */
export function loadoutPayload(pack: Project, ids: readonly string[]): { payload_kg: number; payload_cd0: number } {
  const { mass_kg, cd0 } = payloadOf(ids.filter((id) => !EMPTY_STATION.includes(id)).map((id) => storeOf(pack, id)));
  return { payload_kg: mass_kg, payload_cd0: cd0 };
}
