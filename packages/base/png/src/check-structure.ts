import type { Reporter } from '@fl/core/format';
import { hasRightChecksum, isCritical, printChunk, type Scan, type StoredChunk } from './chunks';
import type { Code } from './codes';
import type { PngHeader } from './image';
import { firstRun, type Layout } from './layout';
import { paletteFault } from './palette';

export const SAVE_AGAIN = 'Restore the file from a copy, or export it again from its source.';

export function spotOf({ type, start, end }: StoredChunk): { start: number; end: number; location: string } {
  return { start, end, location: `chunk ${type}` };
}

/** Reports why the chunks stop where they do, unless that is the proper end. */
export function checkEnding(size: number, { end, stop }: Scan, report: Reporter<Code>): void {
  const rest = { start: end, end: size, location: `byte ${end}` };
  if (stop === 'truncated') {
    report.error('png/truncated', rest, `The file ends after ${size} bytes, so the image is incomplete.`, {
      hint: SAVE_AGAIN,
    });
  } else if (stop === 'garbage') {
    const message = `No chunk starts at byte ${end}, so the last ${size - end} bytes cannot be read.`;
    report.error('png/bad-chunk', rest, message, { hint: SAVE_AGAIN });
  } else if (end < size) {
    report.info('png/trailing-data', rest, `${size - end} bytes follow the end of the image. Programs ignore them.`, {
      hint: 'No change is needed. To remove the bytes, export the image again.',
    });
  }
}

export function checkChecksums(bytes: Uint8Array, chunks: readonly StoredChunk[], report: Reporter<Code>): void {
  for (const chunk of chunks) {
    if (hasRightChecksum(bytes, chunk)) continue;
    const { type, data, end } = chunk;
    const severity = isCritical(type) ? 'error' : 'warning';
    const rejected = isCritical(type) ? 'the image' : 'the chunk';
    const edits = [{ start: end - 4, end, bytes: printChunk(type, data).slice(-4) }];
    const message = `The ${type} chunk does not match its checksum, so it may be damaged. Some programs reject ${rejected}.`;
    report[severity]('png/bad-checksum', spotOf(chunk), message, {
      hint: SAVE_AGAIN,
      fix: { title: 'Accept the chunk as it is, and correct the checksum', safe: false, edits },
    });
  }
}

export function checkOrder(header: PngHeader, layout: Layout, isWhole: boolean, report: Reporter<Code>): void {
  const misplaced = (chunk: StoredChunk, message: string) =>
    report.error('png/bad-chunk', spotOf(chunk), message, { hint: SAVE_AGAIN });
  const palette = layout.chunks.find(({ type }) => type === 'PLTE');
  for (const chunk of layout.chunks.concat(layout.trailingChunks)) {
    if (!isCritical(chunk.type) || chunk === palette) continue;
    const trouble = ['IHDR', 'PLTE'].includes(chunk.type)
      ? 'is repeated or in the wrong place'
      : 'is marked as critical, but is not part of the PNG standard';
    misplaced(chunk, `The ${chunk.type} chunk ${trouble}. Programs reject the image.`);
  }
  const stray = layout.pixels[firstRun(layout).length];
  if (stray) misplaced(stray, 'Another chunk interrupts the pixel data. Some programs reject the image.');
  const fault = palette || isWhole ? paletteFault({ ...header, chunks: layout.chunks }) : undefined;
  if (fault)
    report.error(
      'png/bad-palette',
      spotOf(palette ?? layout.head),
      `The palette is not valid, so programs may reject the image: ${fault}.`,
      {
        hint: SAVE_AGAIN,
      },
    );
}
