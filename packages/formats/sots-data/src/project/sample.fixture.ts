import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { memoryTree } from '@fl/core';
import { decode, encode } from '@fl/core/format';
import { filesIn, samples } from '../../../../../test-corpus.fixture';

/** The texts of a sample root, by path. */
export function textsOf(name) {
  const root = `${samples}/${name}`;
  return Object.fromEntries(
    filesIn(root).map((path) => [
      relative(root, path).replaceAll('\\', '/'),
      decode(readFileSync(path), 'windows-1252'),
    ]),
  );
}

export function treeOf(texts) {
  return memoryTree(new Map(Object.entries(texts).map(([path, text]) => [path, encode(text, 'windows-1252')])));
}
