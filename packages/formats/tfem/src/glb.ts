export type { TextureImage, TextureUse } from './model/faces';
export { type GlbOptions, toGlb } from './model/glb';
