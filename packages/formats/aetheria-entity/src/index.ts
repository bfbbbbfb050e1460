import { aetheriaEntity } from './format';

export { conversions } from './conversions';
export type { Collider, DestructionPiece, Entity, EntityMaterial, EntityNode, Joint, Port, Socket } from './entity';
export { aetheriaEntity } from './format';
export { aetheriaPrefab } from './prefab/format';
export { game } from './prefab/game';

/**
 * Reads an entity's `.blend` file and checks its rules. A bad file gives diagnostics, not an exception.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/aetheria-entity';
 *
 * const doc = parse(readFileSync('test-corpus/aetheria/skiff.blend'));
 * console.log(doc.ok, doc.diagnostics.length); // → true 0
 * ```
 */
export const parse: typeof aetheriaEntity.parse = aetheriaEntity.parse;

/**
 * Returns the entity as typed data: its variants, nodes, materials, textures and clips.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/aetheria-entity';
 *
 * const entity = resolve(parse(readFileSync('test-corpus/aetheria/skiff.blend')));
 * console.log(entity.variants.map(({ variantId }) => variantId).join(', ')); // → raider, tug
 * ```
 */
export const resolve: typeof aetheriaEntity.resolve = aetheriaEntity.resolve;
