import { concatBytes } from '@fl/core/format';
import { type Draw, type Generators, validFiles } from '@fl/testing';
import { layOutGob, layOutLab, layOutZip, type Slot, type ZipItem } from './lay-out';
import type { ArchiveContents, ArchiveEntry } from './plan';

type Valid = Generators<ArchiveContents>['valid'];

function dataOf(draw: Draw): Uint8Array {
  const run = draw.list(0, 12, () => draw.integer(0, 255));
  return concatBytes(Array.from({ length: draw.pick([1, 1, 40]) }, () => Uint8Array.from(run)));
}

function contentsOf(draw: Draw, nameOf: () => string, rest: Partial<ArchiveEntry> = {}): ArchiveContents {
  return { entries: draw.list(1, 5, () => ({ name: nameOf(), ...rest, data: dataOf(draw) })) };
}

/** The entries' data in any order, with gaps, and where each entry then is. */
function scatter({ entries }: ArchiveContents, draw: Draw): [Uint8Array, Slot[]] {
  const starts = new Map<ArchiveEntry, number>();
  let contents: Uint8Array = new Uint8Array();
  for (const entry of draw.shuffled(entries)) {
    const gap = new Uint8Array(draw.pick([0, 0, 3]));
    starts.set(entry, contents.length + gap.length);
    contents = concatBytes([contents, gap, entry.data]);
  }
  return [contents, entries.map((entry) => [entry.name, starts.get(entry) ?? 0, entry.data.length])];
}

function zipItemOf({ name, data }: ArchiveEntry, draw: Draw): ZipItem {
  const method = draw.pick([0, 8]);
  return {
    name: new TextEncoder().encode(name),
    data,
    method,
    flags: 0x800,
    descriptor: method === 8 ? draw.pick([undefined, 'signed', 'bare'] as const) : undefined,
    isWide: draw.chance(0.2),
    comment: draw.pick(['', 'a note']),
  };
}

const shortName = (draw: Draw) => () => `${draw.name().toUpperCase()}.DAT`;

export const validGob: Valid = validFiles(
  (draw) => contentsOf(draw, shortName(draw)),
  (contents, draw) => layOutGob(...scatter(contents, draw)),
);

export const validLab: Valid = validFiles(
  (draw) => contentsOf(draw, shortName(draw), { type: 'FTVL' }),
  (contents, draw) => layOutLab(...scatter(contents, draw)),
);

export const validZip: Valid = validFiles(
  (draw) => contentsOf(draw, () => `${draw.pick(['', 'Data/', 'Büro/alt/'])}${draw.name()}.dat`),
  ({ entries }, draw) => {
    const items = entries.map((entry) => zipItemOf(entry, draw));
    return layOutZip(items, { comment: draw.pick(['', 'a note']), isWide: draw.chance(0.2) });
  },
);
