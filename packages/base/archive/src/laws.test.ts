import { readFileSync } from 'node:fs';
import { EditError, FileError } from '@fl/core';
import { checkIdentity, checkLaws, damaged, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { gob, lab, openArchive, zip } from './index';

const RUNS = { seed: 1, numRuns: 100 };

describe.each([
  { format: zip, ...arbitraries.zip },
  { format: gob, ...arbitraries.gob },
  { format: lab, ...arbitraries.lab },
])('$format.id', ({ format, values, layouts }) => {
  it.each(Object.entries(laws(format, { values, layouts })))('%s', (_, law) => fc.assert(law, RUNS));

  it('is rebuilt byte for byte, and adding a file then removing it leaves the rest readable', () => {
    const property = fc.property(layouts, (bytes) => {
      const archive = openArchive(bytes);
      expect(archive.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(archive.with(new Map())).toEqual(bytes);
      const grown = archive.with(new Map([['NEW_FILE.X', Uint8Array.of(1, 2)]]));
      const shrunk = openArchive(grown).with(new Map([['NEW_FILE.X', undefined]]));
      expect(format.parse(shrunk).value).toEqual(format.parse(bytes).value);
    });
    fc.assert(property, RUNS);
  });

  it('fails only in typed ways when it is damaged', async () => {
    const property = fc.asyncProperty(damaged(layouts), async (bytes) => {
      const archive = openArchive(bytes);
      for (const path of await archive.list()) {
        await archive.read(path).catch((error) => expect(error).toBeInstanceOf(FileError));
        try {
          expect(await openArchive(archive.with(new Map([[path, Uint8Array.of(7)]]))).read(path)).toEqual(
            Uint8Array.of(7),
          );
        } catch (error) {
          if (!(error instanceof EditError)) throw error;
        }
      }
    });
    await fc.assert(property, RUNS);
  });
});

it.skipIf(!hasCorpus)('real GOBs obey the laws and are rebuilt byte for byte', () => {
  const paths = filesIn(`${corpus}/jedi-engine`).filter((path) => /\.gob(\.gz)?$/i.test(path));
  expect(paths).toHaveLength(15);
  for (const path of paths) {
    const bytes = readFileSync(path);
    const document = gob.parse(bytes, { path });
    expect(document.ok).toBe(true);
    checkIdentity(document);
    expect(bytes.equals(openArchive(bytes).with(new Map()))).toBe(true);
    if (bytes.length < 200_000) expect(checkLaws(gob, bytes, { path }).edits).toBeGreaterThan(0);
  }
});

it('writes a stored zip entry that was changed in place, with its checksum', () => {
  const document = zip.parse(zip.stringify({ entries: [{ name: 'a', data: Uint8Array.of(1) }] }));
  document.value.entries[0].data[0] = 2;
  const { ok, value } = zip.parse(document.update(document.value).bytes());
  expect([ok, value.entries[0].data]).toEqual([true, Uint8Array.of(2)]);
});
