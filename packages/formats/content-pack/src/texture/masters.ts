import { foldCase } from '@fl/core/format';

/** What a texture holds, which decides how it is encoded. `orm` is occlusion, roughness and metalness. */
export type MapKind = 'diffuse' | 'normal' | 'orm' | 'emissive';

const SUFFIXED_KINDS = ['normal', 'orm', 'emissive'] as const;
const MASTER = /(?:^|\/)textures-src\/(.+)\.png$/i;

/** The kind that the end of a file's name says, as in `f5e_orm.png`. Any other name is a diffuse map. */
export function mapKindOf(path: string): MapKind {
  const stem = foldCase(path).replace(/\.\w+$/, '');
  return SUFFIXED_KINDS.find((kind) => stem.endsWith(`_${kind}`)) ?? 'diffuse';
}

/**
 * The asset name of the texture that is built from a file of a pack: its path below `textures-src/`, in lower case as
 * the game asks for it. `undefined` if it is no master. A `_uv_layout` is a guide for painters.
 */
export function textureBuiltFrom(path: string): string | undefined {
  const name = MASTER.exec(foldCase(path))?.[1];
  return name?.endsWith('_uv_layout') ? undefined : name;
}
