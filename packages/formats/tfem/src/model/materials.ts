import type { Face, ImageAt, TextureImage } from './faces';
import type { GlbFile } from './glb-file';

/** Every material is unlit, since a level's light is in its vertex colours and it has no lamps. */
export const UNLIT = 'KHR_materials_unlit';

const NEAREST = 9728;
const LINEAR_MIPMAP_LINEAR = 9987;
/** The opacity of a grating whose picture is missing. */
const GRATING_ALPHA = 0.4;

/** A pale colour that depends on the name alone, so that a texture has the same one in every level. */
function colorOf(name: string): [number, number, number] {
  let hash = 0;
  for (const character of name.toUpperCase()) hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1) >>> 0;
  const channel = (shift: number): number => Math.round(40 + ((hash >>> shift) & 31)) / 100;
  return [channel(27), channel(22), channel(17)];
}

/** How a face looks. Without an image it has a plain colour. */
export interface Appearance {
  material: number;
  image: TextureImage | undefined;
}

interface Coloring {
  alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  baseColorFactor?: number[];
  baseColorTexture?: { index: number };
}

/** Adds each material and each texture to a file once. */
export class Materials {
  readonly #file: GlbFile;
  readonly #names: readonly (string | undefined)[];
  readonly #imageAt: ImageAt;
  readonly #appearances = new Map<TextureImage | string, Appearance>();
  #sampler: number | undefined;

  constructor(file: GlbFile, names: readonly (string | undefined)[], imageAt: ImageAt) {
    this.#file = file;
    this.#names = names;
    this.#imageAt = imageAt;
  }

  appearanceOf({ texture, use }: Face): Appearance {
    if (texture === 'sky')
      return this.#once('sky', 'sky', () => ({ alphaMode: 'MASK', baseColorFactor: [0, 0, 0, 0] }));
    const name = this.#names[texture] || 'no texture';
    const image = this.#imageAt(texture, use);
    if (image) return this.#once(image, name, () => this.#textured(name, image));
    const isGrating = use === 'opening';
    return this.#once(`${isGrating} ${name}`, name, () => ({
      alphaMode: isGrating ? 'BLEND' : 'OPAQUE',
      baseColorFactor: [...colorOf(name), isGrating ? GRATING_ALPHA : 1],
    }));
  }

  #once(key: TextureImage | string, name: string, coloring: () => Coloring): Appearance {
    const known = this.#appearances.get(key);
    if (known) return known;
    const { alphaMode, ...color } = coloring();
    const pbrMetallicRoughness = { ...color, metallicFactor: 0 };
    const material = this.#file.add('materials', {
      name,
      alphaMode,
      pbrMetallicRoughness,
      extensions: { [UNLIT]: {} },
    });
    const appearance = { material, image: typeof key === 'string' ? undefined : key };
    this.#appearances.set(key, appearance);
    return appearance;
  }

  #textured(name: string, { png, hasHoles }: TextureImage): Coloring {
    this.#sampler ??= this.#file.add('samplers', { magFilter: NEAREST, minFilter: LINEAR_MIPMAP_LINEAR });
    const index = this.#file.add('textures', { source: this.#file.addImage(name, png), sampler: this.#sampler });
    return { alphaMode: hasHoles ? 'MASK' : 'OPAQUE', baseColorTexture: { index } };
  }
}
