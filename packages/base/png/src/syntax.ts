import type { Value } from '@fl/core';
import { isList, isRecord, limitHint, type ReadContext, rawBytes, type Syntax } from '@fl/core/format';
import { checkChecksums, checkEnding, checkOrder, SAVE_AGAIN, spotOf } from './check-structure';
import { isPng, SIGNATURE, scanChunks } from './chunks';
import type { Code } from './codes';
import { readHeader } from './header';
import { describePixels, sampleCount } from './image';
import { CHUNK_LISTS, layOut } from './layout';
import { filteredSize, passesOf } from './passes';
import { ChunkReading, type PngReading } from './reading';
import { printImage } from './write';

const LOOKALIKES: [RegExp, string][] = [
  [/^$/, `It is empty. ${SAVE_AGAIN}`],
  [/^\xff\xd8\xff/, 'It is a JPEG. Export it as PNG. Renaming it is not enough.'],
  [
    /^(GIF8|BM|RIFF|DDS |II\*|MM.\*|8BPS|\xabKTX)/,
    'It is another kind of image. Export it as PNG. Renaming it is not enough.',
  ],
  [/^version https:/, 'It is a Git LFS pointer. Run "git lfs pull" to fetch the image.'],
  [
    /^.{1,3}PNG/s,
    'A program damaged it by treating it as text. Restore it, and mark *.png as binary in .gitattributes.',
  ],
];

function read(bytes: Uint8Array, { report, limits }: ReadContext<Code>): PngReading | undefined {
  if (!isPng(bytes)) {
    const opening = String.fromCharCode(...bytes.subarray(0, 16));
    const hint = LOOKALIKES.find(([pattern]) => pattern.test(opening))?.[1] ?? SAVE_AGAIN;
    report.error(
      'png/not-png',
      { start: 0, end: Math.min(bytes.length, SIGNATURE.length) },
      'This is not a PNG file, so the image cannot be read.',
      { hint },
    );
    return undefined;
  }
  const scan = scanChunks(bytes);
  checkEnding(bytes.length, scan, report);
  const [head, ...rest] = scan.chunks;
  if (!head) return undefined;
  const header = head.type === 'IHDR' ? readHeader(head.data) : `the first chunk is ${head.type}, but must be IHDR.`;
  if (typeof header === 'string') {
    report.error('png/bad-header', spotOf(head), `The header cannot be read: ${header}`, { hint: SAVE_AGAIN });
    return undefined;
  }
  const size = Math.max(filteredSize(passesOf(header)), sampleCount(header));
  if (size > limits.inflatedBytes) {
    const message = `The image has ${header.width} × ${header.height} pixels of ${describePixels(header)}, which need ${size} bytes. That is too large, so fl did not read it.`;
    report.error('limit/exceeded', spotOf(head), message, { hint: limitHint('inflatedBytes', limits) });
    return undefined;
  }
  const layout = layOut(head, rest);
  checkChecksums(bytes, scan.chunks, report);
  checkOrder(header, layout, scan.stop === 'end-mark', report);
  return new ChunkReading(bytes, scan, layout, header);
}

function withoutEmptyLists(value: Value): Value {
  if (!isRecord(value)) return value;
  const empty: string[] = CHUNK_LISTS.filter((key) => isList(value[key]) && value[key].length === 0);
  return empty.length === 0 ? value : Object.fromEntries(Object.entries(value).filter(([key]) => !empty.includes(key)));
}

/** The syntax of every format that is a PNG. Such a format's `check` must call `reading.samples(report)`. */
export const pngSyntax: Syntax<Uint8Array, PngReading> = {
  codec: rawBytes,
  read,
  print: printImage,
  normalize: withoutEmptyLists,
};
