import { aetheriaEntity } from './format';

export { conversions } from './conversions';
export type { Collider, DestructionPiece, Entity, EntityMaterial, EntityNode, Joint, Port, Socket } from './entity';
export { aetheriaEntity } from './format';
export { aetheriaPrefab } from './prefab/format';
export { game } from './prefab/game';

/** Reads and checks an entity's `.blend`. Never throws on content. */
export const parse: typeof aetheriaEntity.parse = aetheriaEntity.parse;

/** The typed entity: its variants, nodes, materials, textures and clips. */
export const resolve: typeof aetheriaEntity.resolve = aetheriaEntity.resolve;
