import type { Piece } from '@fl/core';
import { concatBytes } from '@fl/core/format';
import { below, pick, type Random } from './random';

const EDGES = [0, 1, 2, 0x7f, 0x80, 0xff, 0x100, 0x7fff, 0xffff, 0x1000000, 0x7fffffff, 0x80000000, 0xffffffff];
/** Lengths and counts are mostly this near the start of their piece. */
const HEADER_SIZE = 48;

/** Each kind of piece is as likely as any other, so that a small header is not lost among the pixels. */
function pickPiece(pieces: readonly Piece[], random: Random): Piece | undefined {
  const kind = pick(random, [...new Set(pieces.map((piece) => piece.kind))]);
  return pick(
    random,
    pieces.filter((piece) => piece.kind === kind),
  );
}

function overwriteNumber(bytes: Uint8Array, near: number, random: Random): void {
  const size = pick(random, [1, 2, 4, 4]);
  const at = random() < 0.5 ? near - (near % size) : near;
  const isLittle = random() < 0.6;
  const places = Array.from({ length: size }, (_, index) => at + (isLittle ? index : size - 1 - index));
  const old = places.reduce((sum, place, index) => sum + (bytes[place] ?? 0) * 256 ** index, 0);
  const value = pick(random, [pick(random, EDGES), pick(random, EDGES), old + 1, old - 1, old * 2, bytes.length]);
  for (const [index, place] of places.entries()) bytes[place] = value >>> (8 * index);
}

/** A copy with one change. Most keep the length, since any other change invalidates every offset after it. */
export function mutateBytes(file: Uint8Array, pieces: readonly Piece[], other: Uint8Array, random: Random): Uint8Array {
  const { start, end } = pickPiece(pieces, random) ?? { start: 0, end: file.length };
  const at = start + below(random, random() < 0.5 ? Math.min(end - start, HEADER_SIZE) : end - start);
  const bytes = new Uint8Array(file);
  const spliced = (from: number, to: number, added: Uint8Array = new Uint8Array()): Uint8Array =>
    concatBytes([bytes.subarray(0, from), added, bytes.subarray(to)]);
  const from = below(random, other.length);
  const borrowed = other.subarray(from, from + pick(random, [1, 4, 8, 64]));
  const roll = random();
  if (roll < 0.4) overwriteNumber(bytes, at, random);
  else if (roll < 0.6) bytes[at] = (bytes[at] ?? 0) ^ (1 << below(random, 8));
  else if (roll < 0.7) bytes[at] = pick(random, [below(random, 256), 0x30 + below(random, 10)]);
  else {
    return pick(random, [
      () => spliced(at, at + borrowed.length, borrowed),
      () => spliced(at, at, borrowed),
      () => spliced(at, at + borrowed.length),
      () => spliced(at, bytes.length),
      () => spliced(start, end),
      () => spliced(start, start, bytes.subarray(start, end)),
    ])();
  }
  return bytes;
}
