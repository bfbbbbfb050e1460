import type { MapKind } from '@fl/content-pack/internal';
import { type Basis, loadBasis } from './basis';

/** A kind of map, or a terrain tile's picture. */
export type TextureKind = MapKind | 'satellite';

/** Pixels to encode: red, green, blue and alpha, from the top left. */
export interface TextureJob {
  kind: TextureKind;
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** A KTX2 file, or why there is none. The reason is a clause in lower case, then the remedy. */
export type Encoded = { bytes: Uint8Array } | { reason: string };

/** Raise it with any change here that gives other bytes. It is part of the cache's keys. */
export const SETTINGS_VERSION = '1';

/** The encoder's own limit, which its 32-bit memory sets. */
const MOST_PIXELS = 12 * 2 ** 20;
/** In decibels. A diffuse map that ETC1S leaves below this is encoded as UASTC, which is larger. */
const LEAST_PSNR = 38;
const ETC1S_QUALITY = 128;
/** The default of the game's own tool. Level 2 takes nearly four times as long. */
const UASTC_LEVEL = 1;
const RAW_PIXELS = 0;
const RGBA32 = 13;
const HEADER_ROOM = 2 ** 16;

const NOT_INSTALLED =
  'the encoder, the optional package ktx2-encoder, could not be loaded. Install fl with its optional dependencies.';

/** Why an image of this size cannot be encoded, if it cannot. */
export function whyTooLarge(width: number, height: number): string | undefined {
  if (width * height <= MOST_PIXELS) return undefined;
  const limit = MOST_PIXELS.toLocaleString('en');
  return `it is ${width} x ${height}, and the encoder takes at most ${limit} pixels. Make it 4096 x 2048 or smaller.`;
}

function encodeAs(mode: 'etc1s' | 'uastc', basis: Basis, { kind, width, height, rgba }: TextureJob): Uint8Array {
  const isColour = kind !== 'normal' && kind !== 'orm';
  const encoder = new basis.BasisEncoder();
  try {
    encoder.setCreateKTX2File(true);
    encoder.setStatusOutput(false);
    encoder.setUASTC(mode === 'uastc');
    encoder.setKTX2UASTCSupercompression(true);
    encoder.setPackUASTCFlags(UASTC_LEVEL);
    encoder.setQualityLevel(ETC1S_QUALITY);
    encoder.setPerceptual(isColour);
    encoder.setKTX2AndBasisSRGBTransferFunc(isColour);
    encoder.setMipGen(true);
    encoder.setMipSRGB(isColour);
    encoder.setMipRenormalize(kind === 'normal');
    // Wrapping would blend each edge with the opposite one, which shows as a seam between terrain tiles.
    encoder.setMipWrapping(false);
    encoder.setSliceSourceImage(0, rgba, width, height, RAW_PIXELS);
    // A block of 4 x 4 pixels takes 16 bytes, and the mipmaps together less than the top level again.
    const output = new Uint8Array(2 * (width + 4) * (height + 4) + HEADER_ROOM);
    const length = encoder.encode(output);
    if (length === 0) throw new Error('The encoder gave no output.');
    return output.slice(0, length);
  } finally {
    encoder.delete();
  }
}

/**
 * The peak signal-to-noise ratio of a file's top level against its pixels: of colour or of alpha, whichever is
 * worse.
 */
function psnrOf(bytes: Uint8Array, basis: Basis, { rgba }: TextureJob): number {
  const decoded = new Uint8Array(rgba.length);
  const file = new basis.KTX2File(bytes);
  try {
    if (!file.startTranscoding() || !file.transcodeImage(decoded, 0, 0, 0, RGBA32, 0, -1, -1)) return 0;
  } finally {
    file.close();
    file.delete();
  }
  let colour = 0;
  let alpha = 0;
  for (let at = 0; at < rgba.length; at++) {
    const squared = ((rgba[at] ?? 0) - (decoded[at] ?? 0)) ** 2;
    if (at % 4 === 3) alpha += squared;
    else colour += squared;
  }
  const meanError = Math.max(colour / 3, alpha) / (rgba.length / 4);
  return 10 * Math.log10(255 ** 2 / meanError);
}

function encode(basis: Basis, job: TextureJob): Uint8Array {
  if (job.kind === 'diffuse') {
    const small = encodeAs('etc1s', basis, job);
    if (psnrOf(small, basis, job) >= LEAST_PSNR) return small;
  }
  return encodeAs('uastc', basis, job);
}

/** Makes the function that encodes one thread's textures. It loads the encoder for the first. */
export function textureMaker(): (job: TextureJob) => Promise<Encoded> {
  let basis: Basis | undefined;
  return async (job) => {
    basis ??= await loadBasis();
    if (!basis) return { reason: NOT_INSTALLED };
    try {
      return { bytes: encode(basis, job) };
    } catch {
      // An instance that has aborted cannot be used again.
      basis = undefined;
      return { reason: 'the encoder failed, probably because it ran out of memory. Make the image smaller.' };
    }
  };
}
