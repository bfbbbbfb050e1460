import { show } from '@fl/core/format';
import { COLOR_TYPES, type ColorType, type PngHeader } from './image';

const HEADER_SIZE = 13;
const LONGEST_SIDE = 2 ** 31 - 1;

export const HEADER_FIELDS: Readonly<Record<keyof PngHeader, readonly [start: number, end: number]>> = {
  width: [0, 4],
  height: [4, 8],
  bitDepth: [8, 9],
  colorType: [9, 10],
  interlaced: [12, 13],
};

const COLOR_NAMES = Object.keys(COLOR_TYPES) as ColorType[];

/** The first field that no PNG can have, and why. */
export function headerFault(header: Partial<Record<keyof PngHeader, unknown>>): [keyof PngHeader, string] | undefined {
  for (const key of ['width', 'height'] as const) {
    const side = header[key];
    if (typeof side !== 'number' || !Number.isInteger(side) || side < 1 || side > LONGEST_SIDE) {
      return [key, `the ${key} is ${show(side)}, but must be a whole number from 1 to ${LONGEST_SIDE}.`];
    }
  }
  const colorType = COLOR_NAMES.find((name) => name === header.colorType);
  if (!colorType) {
    return ['colorType', `the colour type is ${show(header.colorType)}, but must be one of ${COLOR_NAMES.join(', ')}.`];
  }
  const { depths } = COLOR_TYPES[colorType];
  if (!depths.some((depth) => depth === header.bitDepth)) {
    return [
      'bitDepth',
      `the bit depth is ${show(header.bitDepth)}, but ${colorType} allows only ${depths.join(', ')}.`,
    ];
  }
  if (typeof header.interlaced === 'boolean') return undefined;
  return ['interlaced', `interlacing is ${show(header.interlaced)}, but must be on or off.`];
}

/** The header in an `IHDR` chunk's data, or what is wrong with it. */
export function readHeader(data: Uint8Array): PngHeader | string {
  if (data.length !== HEADER_SIZE) return `it has ${data.length} bytes, but must have ${HEADER_SIZE}.`;
  if (data[10] !== 0 || data[11] !== 0)
    return 'its compression method or filter method is not part of the PNG standard.';
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const header = {
    width: view.getUint32(0),
    height: view.getUint32(4),
    bitDepth: data[8],
    colorType: COLOR_NAMES.find((name) => COLOR_TYPES[name].code === data[9]) ?? data[9],
    interlaced: [false, true][view.getUint8(12)] ?? data[12],
  };
  return headerFault(header)?.[1] ?? (header as PngHeader);
}

export function printHeader({ width, height, bitDepth, colorType, interlaced }: PngHeader): Uint8Array {
  const data = new Uint8Array(HEADER_SIZE);
  const view = new DataView(data.buffer);
  view.setUint32(0, width);
  view.setUint32(4, height);
  data.set([bitDepth, COLOR_TYPES[colorType].code, 0, 0, Number(interlaced)], 8);
  return data;
}
