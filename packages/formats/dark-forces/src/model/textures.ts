import type { ConversionContext } from '@fl/core/format';
import type { TextureImage, TextureUse } from '@fl/tfem/glb';
import { type BitmapFrame, decodeBm } from '../bm/bitmap';
import { decodePal, type Palette } from '../bm/palette';
import { GREYS, pngOf } from '../bm/picture';

/** The game reads every floor and ceiling texture as a square of this side, whatever its own size. */
const FLAT_SIDE = 64;
/** Far more than any level has, and an end to files that are small and decode to a lot. */
const MOST_PIXELS = 2 ** 26;

function asFlat(frame: BitmapFrame): BitmapFrame {
  const pixels = Uint8Array.from({ length: FLAT_SIDE ** 2 }, (_, at) => frame.pixels[at % frame.pixels.length] ?? 0);
  return { ...frame, width: FLAT_SIDE, height: FLAT_SIDE, pixels };
}

const fileOf = (texture: string): string => texture.toUpperCase() || 'DEFAULT.BM';

/** The BM files and the palette of a level, as far as they can be found. */
export class LevelTextures {
  /** The textures that were asked for and are nowhere. */
  readonly missing = new Set<string>();
  /** What is wrong with each file that was found and cannot be used, by its path. */
  readonly damaged = new Map<string, string>();
  readonly #frames = new Map<string, BitmapFrame | 'damaged'>();
  readonly #images = new Map<string, TextureImage>();
  #palette: Palette | undefined;

  static async load(names: Iterable<string>, palette: string, { findFile }: Pick<ConversionContext, 'findFile'>) {
    const textures = new LevelTextures();
    const pal = (await findFile?.(palette)) ?? (await findFile?.('DEFAULT.PAL'));
    const colors = pal && decodePal(pal.bytes);
    if (pal && colors?.damage) textures.damaged.set(pal.path, colors.damage.reason);
    textures.#palette = colors?.palette;
    let pixelsLeft = MOST_PIXELS;
    for (const name of new Set(Array.from(names, fileOf))) {
      const file = await findFile?.(name);
      if (!file) continue;
      const { bitmap, damage } = decodeBm(file.bytes, pixelsLeft);
      const frame = bitmap?.frames[0];
      if (damage) textures.damaged.set(file.path, damage.reason);
      textures.#frames.set(name, frame ?? 'damaged');
      pixelsLeft -= frame?.pixels.length ?? 0;
    }
    return textures;
  }

  /** Whether any texture had to be drawn without a palette. */
  get isGrey(): boolean {
    return !this.#palette && this.#images.size > 0;
  }

  /** The first frame of a texture, as the game shows it in that use. */
  imageOf(texture: string, use: TextureUse): TextureImage | undefined {
    const name = fileOf(texture);
    const frame = this.#frames.get(name);
    if (!frame && name !== '<NOTEXTURE>') this.missing.add(name);
    if (!frame || frame === 'damaged') return undefined;
    const isReshaped = use === 'flat' && (frame.width !== FLAT_SIDE || frame.height !== FLAT_SIDE);
    const hasHoles = (use === 'opening' || (use === 'sign' && frame.isTransparent)) && frame.pixels.includes(0);
    const key = `${isReshaped} ${hasHoles} ${name}`;
    const known = this.#images.get(key);
    if (known) return known;
    const shown = isReshaped ? asFlat(frame) : frame;
    const png = pngOf(shown, this.#palette ?? GREYS, hasHoles);
    const image = { width: shown.width, height: shown.height, png, hasHoles };
    this.#images.set(key, image);
    return image;
  }
}
