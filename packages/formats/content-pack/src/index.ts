export { type Ogg, ogg } from './audio/format';
export { glb, gltf } from './mesh/format';
export type { Gltf } from './mesh/schema';
export { game, loadProject } from './pack/game';
export { loadoutPayload } from './pack/loadout';
export { type LuaScript, lua } from './script/format';
export { type Ktx2, ktx2 } from './texture/ktx2';
