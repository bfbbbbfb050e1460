import { readFileSync } from 'node:fs';
import { memoryTree } from '@fl/core';
import { exampleTree } from '@fl/core/internal';
import { expect, test } from 'vitest';
import { corpus, filesIn, samples } from '../../../../test-corpus.fixture';
import { allCodes, allFormats, detect, diffTrees } from '../index';

const FILES_PER_FORMAT = 12;

/** The samples, the good example of each diagnostic code, and any real files. */
async function* knownFiles() {
  for (const path of filesIn(samples)) yield [path, () => readFileSync(path)];
  for (const { explanation } of await allCodes()) {
    const tree = exampleTree(explanation.example.good);
    for (const path of await tree.list()) yield [path, () => tree.read(path)];
  }
  for (const path of filesIn(corpus, /\.(?!json$|png$|blend$)\w+$/))
    if (!/suites/.test(path)) yield [path, () => readFileSync(path)];
}

const filesByFormat = new Map();
for await (const [path, read] of knownFiles()) {
  const bytes = await read();
  const { id } = (await detect(path, bytes)) ?? {};
  const files = filesByFormat.get(id) ?? filesByFormat.set(id, []).get(id);
  if (files.length < FILES_PER_FORMAT && bytes.length < 200_000) files.push({ path, bytes });
}

/** Text that could not be parsed is not in the value, nor is an archive's damaged entry, so such a file has no twin. */
function isWhole({ unread, diagnostics }) {
  return unread.length === 0 && !diagnostics.some(({ code }) => code === 'archive/bad-entry');
}

test.each((await allFormats()).filter(({ stringify }) => stringify))(
  'a $id file does not differ from its freshly written twin',
  async (format) => {
    const files = (filesByFormat.get(format.id) ?? []).filter(({ bytes }) => isWhole(format.parse(bytes)));
    expect(files).not.toEqual([]);
    for (const { path, bytes } of files) {
      const twin = format.parse(format.stringify(format.parse(bytes, { path }).value)).bytes();
      expect(await diffTrees(memoryTree({ [path]: bytes }), memoryTree({ [path]: twin }))).toEqual([]);
    }
  },
);
