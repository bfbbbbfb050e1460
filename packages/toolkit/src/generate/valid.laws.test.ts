import { equal } from '@fl/core';
import { nearMisses, unusedKeys } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allFormats, formatAmong } from '../registry';
import { findGenerators } from './find';

const FILES = 200;
const NEAR_MISSES = 5;
const seed = Number(process.env.SEED ?? 1);

/** Keys that hold what could not be read, so that no valid file has them. */
const ONLY_IN_BROKEN_FILES = { 'sots-tech-tree': ['tech[].allows[].unparsed'] };

const formats = await allFormats();
const writable = formats.filter(({ stringify }) => stringify).map((format) => [format.id, format]);

describe.each(writable)('the valid generator of %s', (id, format) => {
  // Not `findValidFiles`, which would fall back on the schema and the checker.
  const generator = async () => (await findGenerators(format))?.valid ?? expect.fail(`${id} has no valid generator.`);

  it(`gives ${FILES} files that have no error, say their value, and use every key`, async () => {
    const files = fc.sample(await generator(), { seed, numRuns: FILES });
    for (const { bytes, value, path = `file${format.extensions[0]}` } of files) {
      const document = format.parse(bytes, { path });
      const errors = document.diagnostics.filter(({ severity }) => severity === 'error');
      expect(errors, document.text).toEqual([]);
      if (!equal(document.value, value)) expect.fail(`This does not say ${fc.stringify(value)}:\n${document.text}`);
      expect(formatAmong(formats, path, bytes)?.id, document.text).toBe(id);
    }
    const values = files.map(({ value }) => value);
    if (format.schema) expect(unusedKeys(format.schema, values)).toEqual(ONLY_IN_BROKEN_FILES[id] ?? []);
    expect(new Set(files.map(({ bytes }) => Buffer.from(bytes).toString('latin1'))).size).toBeGreaterThan(FILES / 2);
  });

  it('has near misses', async () => {
    const misses = fc.sample(nearMisses(format, await generator()), { seed, numRuns: NEAR_MISSES });
    expect(misses.map(({ bytes, path }) => format.parse(bytes, { path }).ok)).toEqual(Array(NEAR_MISSES).fill(false));
  });
});

it('shrinks a level to the smallest that has two rooms, through valid levels alone', async () => {
  const format = formats.find(({ id }) => id === 'lev');
  const { valid } = await findGenerators(format);
  let invalid = 0;
  const hasOneRoom = fc.property(valid, ({ bytes, value }) => {
    invalid += Number(!format.parse(bytes).ok);
    return value.sectors.length < 2;
  });
  const [{ value }] = fc.check(hasOneRoom, { seed: 1 }).counterexample;
  expect(value.sectors.map(({ walls }) => walls.filter(({ adjoin }) => adjoin >= 0).length)).toEqual([1, 1]);
  expect(value.textures).toEqual(['ALPHA.BM']);
  expect(invalid).toBe(0);
});
