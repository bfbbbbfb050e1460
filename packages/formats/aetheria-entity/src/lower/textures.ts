import { type Blend, packedBytesOf } from '@fl/blend';
import { type Document, FileError, type FileTree } from '@fl/core';
import { show } from '@fl/core/format';
import { isPng, png } from '@fl/png';
import type { Part } from '../part';
import { imagePath } from '../rules/payloads';

/** Options of `lower`. */
export interface LowerOptions {
  /** The folder of the `.blend`, for images that are not packed. */
  folder?: FileTree | undefined;
}

/** The content of an artifact. */
export interface Payload {
  bytes: Uint8Array;
  extension: string;
  mimeType: string;
}

/** Why a texture is not available. `reason` is the rest of a sentence about its image. */
export interface TextureProblem {
  code: 'aetheria/payload-present' | 'aetheria/unsupported';
  reason: string;
  hint: string;
}

const KTX2_START = '\xabKTX 20';
const PACK_IT = 'Pack the image in Blender, with Image > Pack.';

function identify(bytes: Uint8Array): Payload | TextureProblem {
  if (String.fromCharCode(...bytes.subarray(0, KTX2_START.length)) === KTX2_START) {
    return { bytes, extension: 'ktx2', mimeType: 'image/ktx2' };
  }
  const hint = 'Save the image as a PNG file, and pack that file.';
  if (!isPng(bytes))
    return {
      code: 'aetheria/unsupported',
      reason: 'is neither a PNG nor a KTX2 file, so it cannot be exported.',
      hint,
    };
  const damage = png.parse(bytes).diagnostics.find(({ severity }) => severity === 'error');
  if (damage) return { code: 'aetheria/payload-present', reason: `is a damaged PNG. ${damage.message}`, hint };
  return { bytes, extension: 'png', mimeType: 'image/png' };
}

/** An image's file as it is: packed, or from the folder of the `.blend`. */
export async function textureOf(
  document: Document<Blend>,
  image: Part<'image'>,
  folder: FileTree | undefined,
): Promise<Payload | TextureProblem> {
  const packed = packedBytesOf(document, image.name);
  if (packed) return identify(packed);
  const path = imagePath(image);
  const unreadable = (cause: string): TextureProblem => ({
    code: 'aetheria/payload-present',
    reason: `is the file ${show(image.data.filepath)}, which cannot be read: ${cause}`,
    hint: PACK_IT,
  });
  if (path === undefined) return unreadable('it is outside the folder of the .blend.');
  if (!folder) return unreadable('no folder was given to read it from.');
  try {
    return identify(await folder.read(path));
  } catch (error) {
    if (error instanceof FileError) return unreadable(error.reason);
    throw error;
  }
}
