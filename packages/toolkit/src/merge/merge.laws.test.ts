import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { EditError, equal, formatPath, valueAt } from '@fl/core';
import { isSamples } from '@fl/core/format';
import { commentSpans } from '@fl/core/internal';
import { eachValue, nudge } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filesIn, samples } from '../../../../test-corpus.fixture';
import { allFormats, detect } from '../index';
import { samplesOf } from '../internal';
import { mergeOne, textOf } from './merge.fixture';

const numRuns = Number(process.env.RUNS ?? 6);
const settings = { numRuns, seed: Number(process.env.SEED ?? 1), endOnFailure: true };
const formats = (await allFormats()).filter(({ stringify }) => stringify);

const known = [];
for (const path of filesIn(samples).filter((path) => !/\/(broken|cases|stored)\//.test(path.replaceAll('\\', '/')))) {
  const bytes = readFileSync(path);
  known.push({ path: relative(samples, path), bytes, format: await detect(path, bytes) });
}

async function documentsOf(format) {
  const files = [...known.filter((file) => file.format === format), ...(await samplesOf(format))];
  const documents = files.map(({ path, bytes }) => format.parse(bytes, { path: path.split(/[\\/]/).at(-1) }));
  return documents.filter(({ unread, value }) => unread.length === 0 && [...eachValue(value)].length > 0).slice(0, 4);
}

function changed(value, salt) {
  if (!isSamples(value)) return salt % 2 ? nudge(nudge(value) ?? '') : nudge(value);
  return value.length > 0 ? value.map((sample, at) => (at === 0 ? sample ^ (1 + (salt % 2)) : sample)) : undefined;
}

/** The scalars that name nothing, since a new name takes its uses along. */
function plainScalars(document) {
  const { idKeys, symbols } = document.format;
  const idParts = idKeys.flatMap((key) => key.split('+'));
  const names = new Set(symbols?.(document).map(({ path, role }) => role === 'definition' && formatPath(path)));
  return [...eachValue(document.value)]
    .filter(([path, value]) => changed(value, 0) !== undefined && !idParts.includes(path.at(-1)))
    .filter(([path]) => !names.has(formatPath(path)))
    .map(([path]) => path);
}

/** The document after an edit, or as it was if its format cannot hold that. */
function tried(document, recipe) {
  try {
    return document.edit(recipe);
  } catch (error) {
    if (error instanceof EditError) return document;
    throw error;
  }
}

const withScalar = (document, path, value) =>
  tried(document, (draft) => {
    valueAt(draft, path.slice(0, -1))[path.at(-1)] = value;
  });

/** Sets, removes, inserts or moves something. */
function withAnyEdit(document, [kind, pick, salt]) {
  const all = [...eachValue(document.value)];
  const [path, value] = all[pick % all.length] ?? [];
  if (!path) return document;
  const step = path.at(-1);
  if (kind === 'set')
    return changed(value, salt) === undefined ? document : withScalar(document, path, changed(value, salt));
  return tried(document, (draft) => {
    const parent = valueAt(draft, path.slice(0, -1));
    if (!Array.isArray(parent)) delete parent[step];
    else if (kind === 'remove') parent.splice(step, 1);
    else if (kind === 'move') parent.splice(salt % parent.length, 0, ...parent.splice(step, 1));
    else parent.splice(salt % parent.length, 0, structuredClone(value));
  });
}

const editsOf = (...kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(9999), fc.nat(99)), { minLength: 1, maxLength: 4 });
const anyEdits = editsOf('set', 'set', 'remove', 'insert', 'move');

describe.each(formats)('$id', async (format) => {
  const documents = await documentsOf(format);
  const anyIndex = fc.nat(documents.length - 1);
  const merge = async (base, ours, theirs, prefer) => {
    const result = await mergeOne(base.path, base.bytes(), ours.bytes(), theirs.bytes(), { as: format.id, prefer });
    return { ...result, document: format.parse(result.bytes, { path: base.path }) };
  };
  /** The same value in other bytes, so that no shortcut is taken. */
  const rewritten = (document) => {
    if (!format.isText || format.id === 'enigma-mission') return document;
    const other = document.apply([{ start: document.text.length, end: document.text.length, text: '\n' }]);
    return equal(other.value, document.value) ? other : document;
  };
  const comments = (document) =>
    [...commentSpans(document)].map(({ start, end }) => document.text.slice(start, end)).sort();

  test('an unchanged side gives the other side’s value, and its bytes if that is ours', async () => {
    const law = fc.asyncProperty(anyIndex, anyEdits, async (index, edits) => {
      const base = documents[index];
      const edited = edits.reduce(withAnyEdit, base);
      for (const unchanged of new Set([base, rewritten(base)])) {
        const kept = await merge(base, edited, unchanged);
        const taken = await merge(base, unchanged, edited);
        expect([...kept.conflicts, ...taken.conflicts]).toEqual([]);
        expect(taken.document.value).toEqual(edited.value);
        expect(comments(taken.document)).toEqual(comments(edited));
        if (!equal(edited.bytes(), base.bytes())) expect(kept.text).toBe(textOf(edited.bytes()));
      }
    });
    await fc.assert(law, settings);
  });

  test('disjoint edits all arrive, with no conflict', async () => {
    const picks = fc.array(fc.nat(9999), { minLength: 2, maxLength: 6 });
    const law = fc.asyncProperty(anyIndex, picks, async (index, numbers) => {
      const base = documents[index];
      const scalars = plainScalars(base);
      const paths = [...new Set(numbers.map((number) => scalars[number % scalars.length]))].filter(Boolean);
      const sides = [base, base];
      let both = base;
      for (const [rank, path] of paths.entries()) {
        const value = changed(valueAt(base.value, path), 0);
        const next = [withScalar(sides[rank % 2], path, value), withScalar(both, path, value)];
        if (!next.every((document) => equal(valueAt(document.value, path), value))) continue;
        sides[rank % 2] = next[0];
        both = next[1];
      }
      const { conflicts, document } = await merge(base, ...sides);
      expect(conflicts).toEqual([]);
      expect(document.value).toEqual(both.value);
    });
    await fc.assert(law, settings);
  });

  test('swapping the sides gives the same values and conflicts', async () => {
    // Where both add to a numbered list, ours keep their numbers.
    const theirEdits = format.positions ? editsOf('set', 'remove') : anyEdits;
    const law = fc.asyncProperty(anyIndex, anyEdits, theirEdits, async (index, left, right) => {
      const base = documents[index];
      const a = left.reduce(withAnyEdit, base);
      const b = [...right, ['set', left[0][1], 1]].reduce(withAnyEdit, base);
      const forth = await merge(base, a, b, 'ours');
      const back = await merge(base, b, a, 'theirs');
      const listed = ({ conflicts }, first, second) =>
        conflicts
          .map((conflict) => [conflict.kind, conflict.path, conflict.base, conflict[first], conflict[second]])
          .sort();
      expect(listed(back, 'theirs', 'ours')).toEqual(listed(forth, 'ours', 'theirs'));
      expect(back.document.value).toEqual(forth.document.value);
    });
    await fc.assert(law, settings);
  });
});
