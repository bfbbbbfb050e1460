import { concatBytes, type Example, type Explanation } from '@fl/core/format';
import { printChunk, SIGNATURE } from './chunks';
import { encodePixels } from './encode-pixels';
import { printHeader } from './header';
import type { PngImage } from './image';

const IMAGE: PngImage = {
  width: 2,
  height: 2,
  bitDepth: 8,
  colorType: 'grey',
  interlaced: false,
  samples: Uint8Array.of(0, 1, 2, 3),
};

/** The image's pixels under a header that may not suit them, with chunks between the two. */
function file(header: Partial<PngImage> = {}, ...chunks: Uint8Array[]): Uint8Array {
  const head = printChunk('IHDR', printHeader({ ...IMAGE, ...header }));
  return concatBytes([
    SIGNATURE,
    head,
    ...chunks,
    printChunk('IDAT', encodePixels(IMAGE)),
    printChunk('IEND', new Uint8Array()),
  ]);
}

function example(
  bad: string,
  makeBad: () => Uint8Array,
  good = 'The image as it was exported.',
  makeGood = () => file(),
): Example {
  return { bad: { 'image.png': makeBad }, good: { 'image.png': makeGood }, captions: { bad, good } };
}

const withColors = (count: number) => file({ colorType: 'palette' }, printChunk('PLTE', new Uint8Array(3 * count)));

/** The diagnostics of PNG files, and of every format built on them. */
export const codes = {
  'png/bad-checksum': {
    severity: 'error',
    meaning:
      'A chunk does not match its checksum, so the file changed after it was written. It is only a warning if the picture does not need that chunk.',
    example: example('One byte changed during a download.', () =>
      file().map((byte, at) => (at === 30 ? byte ^ 1 : byte)),
    ),
  },
  'png/bad-chunk': {
    severity: 'error',
    meaning:
      'A chunk is damaged, repeated or in the wrong place, or it is marked as critical but is not part of the PNG standard. Programs may reject the image.',
    example: example('An image with two headers.', () => file({}, printChunk('IHDR', printHeader(IMAGE)))),
  },
  'png/bad-header': {
    severity: 'error',
    meaning: 'The header is missing, or its size, bit depth or colour type is not valid. Nothing can be read.',
    example: example('A header that gives a width of 0.', () => file({ width: 0 })),
  },
  'png/bad-palette': {
    severity: 'error',
    meaning:
      'The palette is missing, damaged or not allowed in this kind of image, or a pixel uses a colour that is not in the palette.',
    example: example(
      'Four colours in use, and three in the palette.',
      () => withColors(3),
      'A palette with all four.',
      () => withColors(4),
    ),
  },
  'png/bad-pixels': {
    severity: 'error',
    meaning:
      'The pixel data is missing, damaged or too short for the image, so the game cannot load it. It is only a warning if the data is too long.',
    example: example('A header that says three rows, with data for only two.', () => file({ height: 3 })),
  },
  'png/not-png': {
    severity: 'error',
    meaning:
      'The file is not a PNG image. It is another kind of file or a Git LFS pointer, or a program damaged it by treating it as text.',
    example: example(
      'A JPEG renamed to image.png.',
      () => Uint8Array.of(0xff, 0xd8, 0xff, 0xe0),
      'The picture exported as PNG.',
    ),
  },
  'png/trailing-data': {
    severity: 'info',
    meaning: 'Bytes follow the end of the image. Programs ignore them, and fl keeps them when it edits the image.',
    example: example('An image with padding after its end.', () => concatBytes([file(), new Uint8Array(4)])),
  },
  'png/truncated': {
    severity: 'error',
    meaning: 'The file is incomplete. A download or a save was probably interrupted.',
    example: example('The first 50 bytes of an image.', () => file().slice(0, 50)),
  },
} satisfies Record<string, Explanation>;

/** A code that PNG files can give. */
export type Code = keyof typeof codes;
