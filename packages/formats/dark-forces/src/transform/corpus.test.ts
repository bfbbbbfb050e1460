import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openArchive } from '@fl/archive';
import { equal } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../../test-corpus.fixture';
import { inf, lev, o, transformLevel } from '../index';
import { planOf } from '../plan';
import { referencesOf } from '../references';
import { itemsInValue } from '../scripts/items';

/** Larger levels take seconds for each edit. */
const QUICK_BYTES = 700_000;

/** The middle of each wall that the INF names. */
function namedWalls({ level, scripts }) {
  return referencesOf(itemsInValue(scripts.value)).flatMap(({ name, wall }) => {
    const sector = planOf(level).find((other) => other.name.toUpperCase() === name.upper);
    const { from, to } = sector?.walls[wall?.text] ?? {};
    return from === undefined
      ? []
      : [sector.vertices[from].map((value, axis) => (value + sector.vertices[to][axis]) / 2)];
  });
}

const problemsOf = ({ level, objects, scripts }) =>
  [level, objects, scripts].flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)).sort();

describe.skipIf(!hasCorpus)('real levels in a mirror', () => {
  const paths = filesIn(join(corpus, 'jedi-engine/dark-forces'), /\.gob$/i).filter(
    (path) => readFileSync(path).length < QUICK_BYTES,
  );
  it.each(paths.map((path) => [basename(path), path]))('%s', { timeout: 120_000 }, async (_, path) => {
    const archive = openArchive(readFileSync(path));
    const stem = (await archive.list()).find((name) => /\.lev$/i.test(name)).slice(0, -4);
    const [level, objects, scripts] = await Promise.all(
      [lev, o, inf].map(async (format) => format.parse(await archive.read(`${stem}.${format.id}`))),
    );
    const before = { level, objects, scripts };
    const after = transformLevel(before, { mirror: 'x' });
    expect(problemsOf(after)).toEqual(problemsOf(before));
    expect(namedWalls(after)).toEqual(namedWalls(before).map(([x, z]) => [0 - x, z]));
    expect(equal(transformLevel(after, { mirror: 'x' }).level.value, level.value)).toBe(true);
  });
});
