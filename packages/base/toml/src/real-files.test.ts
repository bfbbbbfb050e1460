import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { valueAt } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, samples } from '../../../../test-corpus.fixture';
import { parse } from './index';

function* eachPath(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== 'object') return;
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value))
    yield* eachPath(child, [...path, key]);
}

const change = (document, path, action) =>
  document.edit((file) => action(valueAt(file, path.slice(0, -1)), path.at(-1)));
const set = (document, path, value) => change(document, path, (parent, key) => Object.assign(parent, { [key]: value }));
const remove = (document, path) =>
  change(document, path, (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]));
const isComment = (line = '') => line.trimStart().startsWith('#');

/** The lines, counted from 0, from the first to the last of a value and everything in it. */
function linesOf(document, path) {
  const nodes = [...eachPath(valueAt(document.value, path), path)].map((inner) => document.node(inner));
  const offsets = nodes.flatMap(({ key, start, end }) => [key?.start ?? start, end]);
  return [Math.min(...offsets), Math.max(...offsets)].map((offset) => document.position(offset).line - 1);
}

const files = [samples, corpus].flatMap((root) =>
  filesIn(join(root, 'fighters-legacy'), /\.toml$/).map((file) => [relative(join(root, '..'), file), file]),
);

describe.each(files)('%s', (_, file) => {
  const document = parse(readFileSync(file));
  const lines = document.text.split('\n');
  const paths = [...eachPath(document.value)];
  const scalars = paths
    .map((path) => [path, valueAt(document.value, path)])
    .filter(([, value]) => typeof value !== 'object');

  it("changes only a value's own lines", () => {
    expect(scalars).not.toEqual([]);
    for (const [path, value] of scalars) {
      const [first, last] = linesOf(document, path);
      const other = { string: `${value}x`, number: value + 1000, boolean: !value }[typeof value];
      const after = set(document, path, other).text.split('\n');
      expect(after.toSpliced(first, after.length - lines.length + last - first + 1).join('\n')).toBe(
        lines.toSpliced(first, last - first + 1).join('\n'),
      );
    }
  });

  it("restores the bytes when a number's last digit changes and changes back", () => {
    for (const [path, value] of scalars.filter(([, value]) => typeof value === 'number')) {
      const spelling = document.node(path).text.replace(/\d(?=$|e)/i, (digit) => (digit === '1' ? '2' : '1'));
      const changed = set(document, path, Number(spelling.replaceAll('_', '')));
      expect(changed.node(path).text).toBe(spelling);
      expect(set(changed, path, value).text).toBe(document.text);
    }
    expect(Buffer.from(document.text)).toEqual(readFileSync(file));
  });

  it("keeps every other entry's comments when one is deleted", () => {
    for (const path of paths) {
      let [first, last] = linesOf(document, path);
      while (isComment(lines[first - 1])) first--;
      // A trailing comment may run on in indented lines of its own.
      while (/^\s+#/.test(lines[last + 1] ?? '')) last++;
      // A note that closes a table, with no gap above it and one below, is inside that table.
      const below = lines.findIndex((line, index) => index > last && !isComment(line));
      if (/^\[/m.test(lines.slice(first, last + 1).join('\n')) && lines[below]?.trim() === '') last = below - 1;
      const kept = remove(document, path).text.split('\n');
      let at = 0;
      for (const line of lines.toSpliced(first, last - first + 1).filter((text) => text.includes('#'))) {
        at = kept.indexOf(line, at) + 1;
        if (at === 0) expect.fail(`Deleting ${path.join('.')} lost or moved: ${line}`);
      }
    }
  });
});
