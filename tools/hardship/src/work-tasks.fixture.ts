import { loadProject, memoryTree } from '@fl/core';
import { Splicer } from '@fl/core/format';
import { findFormat } from '@fl/toolkit';
import { settingsFormat } from '../../../packages/base/core/src/settings.fixture';

const each = (size, make) => Array.from({ length: size }, (_, index) => make(index));

/** Prepares an edit of a manifest that lists `size` weapons under even ids. */
function manifestEdit(recipe) {
  return async (size) => {
    const format = await findFormat('sots-manifest');
    const document = format.parse(each(size, (index) => `${2 * index + 2} gun${index}.weapon\r\n`).join(''));
    return () => document.edit((draft) => void recipe(draft, size));
  };
}

/** Prepares the check of a project whose files are `text(index)`. */
function projectCheck(text, rules) {
  return async (size) => {
    const format = settingsFormat('utf-8');
    const game = { id: 'demo', title: 'demo', claims: () => true, formatOf: () => format, links: {}, ...rules };
    const files = Object.fromEntries(each(size, (index) => [`${index}.set`, text(index)]));
    const project = await loadProject(memoryTree(files), { game });
    return () => project.diagnostics;
  };
}

const readAll = (view) => view.paths().map((path) => view.document(path));

/** Each prepares an input of a size, and gives the work to count. */
export const TASKS = {
  'comparing all pairs'(size) {
    const items = each(size, (index) => index);
    return () => items.filter((item) => items.some((other) => other === -item));
  },

  'taking every edited line out of a splicer'(size) {
    const splicer = new Splicer('key = 1\n'.repeat(size));
    const lines = each(size, (index) => ({ start: 8 * index, end: 8 * index + 8 }));
    for (const { start } of lines) splicer.replace({ start: start + 6, end: start + 7 }, '2');
    return () => splicer.take(lines);
  },

  'retiring unused ids in a manifest': manifestEdit((draft, size) =>
    draft.deleted.push(...each(size, (index) => 2 * index + 1)),
  ),

  'replacing entries of a manifest by tombstones': manifestEdit((draft, size) =>
    draft.deleted.push(...draft.entries.splice(0, size / 2).map(({ id }) => id)),
  ),

  'renaming and reversing the entries of a manifest': manifestEdit(({ entries }) => {
    for (const entry of entries.reverse()) entry.name = `new_${entry.name}`;
  }),

  async 'reading a YAML mapping'(size) {
    const format = await findFormat('yaml');
    return () => format.parse(each(size, (index) => `key${index}: 1\n`).join('')).value;
  },

  async 'updating a list in which every item changed'(size) {
    const format = await findFormat('toml');
    const document = format.parse(each(size, (index) => `[[rows]]\nx = ${index}\ny = 0\n`).join(''));
    return () => document.update({ rows: each(size - 1, (index) => ({ x: index, y: 1 })) });
  },

  'checking files that all use one result about all files': projectCheck((index) => `def=name${index}`, {
    checkFile: (_, view) => view.memo(readAll).slice(0, 0),
  }),

  'suggesting a name for a dangling link in every file': projectCheck((index) => `def=name${index}\nuse=nane${index}`, {
    links: { thing: { missing: () => ({ code: 'missing', severity: 'error', message: 'Missing.' }) } },
  }),
};
