import type { Generators } from '@fl/testing';
import fc from 'fast-check';
import { gzip } from './compression/deflate';
import { layOutGob, layOutLab, layOutZip, type Slot } from './lay-out';
import type { ArchiveContents } from './plan';
import { validGob, validLab, validZip } from './valid';

const data = fc.oneof(
  fc.uint8Array({ maxLength: 24 }),
  fc.nat(300).map((size) => new Uint8Array(size).fill(65)),
);
const shortNames = fc.oneof(
  fc.constantFrom('SECBASE.LEV', 'secbase.lev', 'A.O', 'É.INF'),
  fc.stringMatching(/^[A-Z0-9]{1,8}\.[A-Z]{1,3}$/),
);
const paths = fc.oneof(
  shortNames,
  fc.constantFrom('Weapons/laser.weapon', 'Weapons\\bal.weapon', 'Büro/größe.txt', '日本語.txt'),
);
const filler = fc.constantFrom('', '', '\0', 'padding');

function contentsOf(entry: fc.Arbitrary<ArchiveContents['entries'][number]>): fc.Arbitrary<ArchiveContents> {
  return fc
    .array(
      entry.map((item) => ({ ...item })),
      { maxLength: 5 },
    )
    .map((entries) => ({ entries }));
}

function sometimesGzipped(files: fc.Arbitrary<Uint8Array>): fc.Arbitrary<Uint8Array> {
  return fc.oneof({ arbitrary: files, weight: 5 }, { arbitrary: files.map(gzip), weight: 1 });
}

/** Contents, and entries that fall on them anyhow: in any order, with gaps and overlaps. */
function scattered(names: fc.Arbitrary<string>): fc.Arbitrary<[Uint8Array, Slot[]]> {
  const slots = fc.array(fc.tuple(names, fc.nat(48), fc.nat(16)), { maxLength: 6 });
  return fc.tuple(fc.uint8Array({ minLength: 64, maxLength: 64 }), slots);
}

const zipItems = fc.record({
  name: paths.map((path) => new TextEncoder().encode(path)),
  data,
  method: fc.constantFrom(0, 8),
  flags: fc.constantFrom(0, 0x800),
  descriptor: fc.constantFrom(undefined, 'signed' as const, 'bare' as const),
  isWide: fc.boolean(),
  extra: fc.constantFrom('', 'UT\x05\0\x01time'),
  comment: filler,
  gap: filler,
});

/** Zip archives: stored and deflated, streamed, zip64, commented and self-extracting. */
export const zip: Generators<ArchiveContents> = {
  formatId: 'zip',
  values: contentsOf(fc.record({ name: paths, data })),
  layouts: sometimesGzipped(
    fc
      .tuple(fc.array(zipItems, { maxLength: 4 }), fc.record({ prefix: filler, comment: filler, isWide: fc.boolean() }))
      .map(([items, style]) => layOutZip(items, style)),
  ),
  valid: validZip,
};

/** GOB archives with gaps, overlaps, tails and stray bytes after names. */
export const gob: Generators<ArchiveContents> = {
  formatId: 'gob',
  values: contentsOf(fc.record({ name: shortNames, data })),
  layouts: sometimesGzipped(
    fc
      .tuple(scattered(fc.tuple(shortNames, filler).map((parts) => parts.join('\0'))), filler)
      .map(([[contents, slots], tail]) => layOutGob(contents, slots, tail)),
  ),
  valid: validGob,
};

/** LAB archives with gaps, overlaps, shared names and slack in the name pool. */
export const lab: Generators<ArchiveContents> = {
  formatId: 'lab',
  values: contentsOf(fc.record({ name: shortNames, type: fc.constantFrom('', 'FTVL', 'MTXT'), data })),
  layouts: sometimesGzipped(
    fc.tuple(scattered(shortNames), filler).map(([[contents, slots], slack]) => layOutLab(contents, slots, slack)),
  ),
  valid: validLab,
};
