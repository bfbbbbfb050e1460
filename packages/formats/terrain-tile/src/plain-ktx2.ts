import { KTX2_IDENTIFIER } from '@fl/fighters-common/internal';

const R8_UNORM = 9;

/** One linear 8-bit channel, as the Khronos data format describes it. */
const DESCRIPTOR = [44, 0, 2 | (40 << 16), 0x01_01_01, 0, 1, 0, 7 << 16, 0, 0, 255];

/** A black, uncompressed KTX2 texture of one level, for examples and tests. */
export function plainKtx2(width: number, height: number): Uint8Array {
  const descriptorAt = 104;
  const size = width * height;
  const pixelsAt = descriptorAt + 4 * DESCRIPTOR.length;
  const header = [R8_UNORM, 1, width, height, 0, 0, 1, 1, 0];
  const sections = [descriptorAt, 4 * DESCRIPTOR.length, 0, 0, 0, 0, 0, 0];
  const words = Uint32Array.of(...header, ...sections, pixelsAt, 0, size, 0, size, 0, ...DESCRIPTOR);
  const bytes = new Uint8Array(pixelsAt + size);
  bytes.set([...KTX2_IDENTIFIER, ...new Uint8Array(words.buffer)]);
  return bytes;
}
