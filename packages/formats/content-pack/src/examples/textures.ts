import { createDefaultContainer, type VKFormat, write } from 'ktx-parse';

const BC1_SRGB = 132;
const BC1_COLOUR_MODEL = 128;
/** Four by four pixels of one grey. */
const GREY_BLOCK = [0x10, 0x84, 0x10, 0x84, 0, 0, 0, 0];

/** A square, grey BC1 texture. Another `vkFormat` changes only what the header says. */
export function greyKtx2({ size = 8, mipmaps = true, vkFormat = BC1_SRGB } = {}): Uint8Array {
  const container = createDefaultContainer();
  const levelCount = mipmaps ? Math.floor(Math.log2(size)) + 1 : 1;
  const levels = Array.from({ length: levelCount }, (_, level) => {
    const length = Math.ceil((size >> level) / 4) ** 2 * GREY_BLOCK.length;
    const levelData = Uint8Array.from({ length }, (_, at) => GREY_BLOCK[at % GREY_BLOCK.length] ?? 0);
    return { levelData, uncompressedByteLength: length };
  });
  Object.assign(container.dataFormatDescriptor[0] ?? {}, {
    colorModel: BC1_COLOUR_MODEL,
    texelBlockDimension: [3, 3, 0, 0],
    bytesPlane: [8, 0, 0, 0, 0, 0, 0, 0],
    samples: [
      {
        bitOffset: 0,
        bitLength: 63,
        channelType: 0,
        samplePosition: [0, 0, 0, 0],
        sampleLower: 0,
        sampleUpper: 2 ** 32 - 1,
      },
    ],
  });
  const texture = {
    ...container,
    vkFormat: vkFormat as VKFormat,
    pixelWidth: size,
    pixelHeight: size,
    levelCount,
    levels,
  };
  return write(texture, { keepWriter: true });
}
