// Whether a file is what its extension says. Each check returns the reason why not, as a clause.
import { decode } from '@fl/core/format';
import { decodeBm } from '../bm/bitmap';
import { decodePal } from '../bm/palette';
import type { AssetKind } from './kinds';
import { readModelHeader } from './model';

const COLORMAP_SIZE = 8320;
const CELL_HEADER = 24;
const FRAME_HEADER = 16;
const CELL_OFFSET = 12;
const OFFSETS_IN_LIST = 32;
/** Where the list of offsets starts in a WAX, in one of its animations, and in one of their views. */
const LISTS = [
  { at: 32, of: 'an animation' },
  { at: 28, of: 'a view' },
  { at: 16, of: 'a frame' },
];
const VOC_SIGNATURE = 'Creative Voice File\x1a';
const VOC_HEADER = 26;

const textOf = (bytes: Uint8Array): string => decode(bytes, 'windows-1252');
const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);
const fits = (view: DataView, start: number, size: number): boolean => start >= 0 && start + size <= view.byteLength;

function frameDamage(view: DataView, frame: number): string | undefined {
  if (!fits(view, frame, FRAME_HEADER)) return 'it ends inside the header of a frame';
  const cell = view.getInt32(frame + CELL_OFFSET, true);
  if (!fits(view, cell, CELL_HEADER)) return `a frame's picture is outside the file, at byte ${cell}`;
  const [width = 0, height = 0, compression = 0] = [0, 4, 8].map((at) => view.getInt32(cell + at, true));
  if (cell === 0 || width < 0 || height < 0 || (compression !== 0 && compression !== 1))
    return `a frame points to byte ${cell}, but there is no picture there`;
  const size = compression === 0 ? width * height : width * 4;
  return fits(view, cell + CELL_HEADER, size) ? undefined : `it ends inside a picture of ${width} × ${height} pixels`;
}

/** Follows the offsets a level at a time, so that a part which many others share is looked at once. */
function spriteDamage(view: DataView): string | undefined {
  let parts = new Set([0]);
  for (const { at, of } of LISTS) {
    const next = new Set<number>();
    for (const part of parts) {
      for (let index = 0; index < OFFSETS_IN_LIST; index++) {
        const place = part + at + index * 4;
        if (!fits(view, place, 4)) return 'it ends inside a list of offsets';
        const offset = view.getInt32(place, true);
        if (offset === 0) break;
        if (!fits(view, offset, FRAME_HEADER)) return `${of} is outside the file, at byte ${offset}`;
        next.add(offset);
      }
    }
    parts = next;
  }
  if (parts.size === 0) return 'it has no frames';
  for (const frame of parts) {
    const damage = frameDamage(view, frame);
    if (damage) return damage;
  }
  return undefined;
}

function soundDamage(bytes: Uint8Array): string | undefined {
  const start = textOf(bytes.subarray(0, VOC_SIGNATURE.length));
  if (start.startsWith('RIFF')) return 'it is a WAV file, not a VOC';
  if (start !== VOC_SIGNATURE) return 'it does not start with "Creative Voice File"';
  return bytes.length > VOC_HEADER ? undefined : 'it ends before its first block';
}

function musicDamage(bytes: Uint8Array): string | undefined {
  const text = textOf(bytes);
  if (!text.startsWith('MIDI')) return 'it does not start with "MIDI"';
  return text.includes('MThd') ? undefined : 'it has no MThd chunk';
}

const CHECKS: Readonly<Record<AssetKind, (bytes: Uint8Array) => string | undefined>> = {
  texture: (bytes) => decodeBm(bytes).damage?.reason,
  palette: (bytes) => decodePal(bytes).damage?.reason,
  colormap: ({ length }) =>
    length < COLORMAP_SIZE ? `it has ${length} bytes, but a colour map needs ${COLORMAP_SIZE}` : undefined,
  sprite: (bytes) => spriteDamage(viewOf(bytes)),
  frame: (bytes) => frameDamage(viewOf(bytes), 0),
  model: (bytes) => readModelHeader(bytes).damage,
  sound: soundDamage,
  motion: (bytes) =>
    /^(transform|camera)\s/m.test(textOf(bytes))
      ? undefined
      : 'no line starts with "transform" or "camera" in lower case',
  music: musicDamage,
};

export function damageOf(kind: AssetKind, bytes: Uint8Array): string | undefined {
  return bytes.length === 0 ? 'it is empty' : CHECKS[kind](bytes);
}
