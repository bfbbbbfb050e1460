import { EditError, valueAt } from '@fl/core';
import {
  Confidence,
  defineFormat,
  type FormatWith,
  limitHint,
  type ReadContext,
  type Reading,
  rawBytes,
} from '@fl/core/format';
import { type Bitmap, decodeBm, isBm } from './bitmap';
import { renderBitmap } from './render';

export interface BitmapReading extends Reading {
  bitmap: Bitmap;
}

function read(
  bytes: Uint8Array,
  { report, limits }: ReadContext<'dark-forces/damaged-asset'>,
): BitmapReading | undefined {
  const { bitmap, damage } = decodeBm(bytes, limits.inflatedBytes);
  if (damage) {
    const where = { start: damage.offset, end: damage.offset };
    const message = `The texture is damaged: ${damage.reason}.`;
    if (damage.isTooLarge) report.error('limit/exceeded', where, message, { hint: limitHint('inflatedBytes', limits) });
    else
      report.warning('dark-forces/damaged-asset', where, message, {
        hint: 'Export it again, or replace it with an intact copy.',
      });
    return undefined;
  }
  const whole = { kind: 'bitmap', start: 0, end: bytes.length };
  const value = { ...bitmap, frames: bitmap.frames.map((frame) => ({ ...frame })) };
  return {
    bitmap,
    value,
    unread: [],
    pieces: () => [whole],
    locate: (path) => (valueAt(value, path) === undefined ? undefined : whole),
    isReadOnly: true,
    write({ path }) {
      throw new EditError(path, 'fl can check this file, but cannot edit it. Change it with an image converter.');
    },
  };
}

/** The format of a Dark Forces texture (`.BM`). Its value is read-only. */
export const bm: FormatWith<'counts' | 'render', Bitmap, unknown, Uint8Array> = defineFormat<
  Bitmap,
  unknown,
  Uint8Array,
  BitmapReading
>({
  id: 'bm',
  title: 'Dark Forces texture',
  extensions: ['.bm'],
  syntax: { codec: rawBytes, read },
  idKeys: [],
  detect: ({ name, bytes }) =>
    isBm(bytes) || (name !== '' && !name.startsWith('._')) ? Confidence.certain : Confidence.none,
  counts({ reading }): Record<string, number> {
    const { frames = [] } = reading?.bitmap ?? {};
    return { width: frames[0]?.width ?? 0, height: frames[0]?.height ?? 0, frames: frames.length };
  },
  render: ({ document, reading }, { project }) => renderBitmap(document.path, reading?.bitmap, project),
});
