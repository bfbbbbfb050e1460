import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { completionsAt, hoverAt } from '../editor';
import { parse } from '../registry';

const LEV = 'force-engine/depot/DEPOT.LEV';
const O = 'force-engine/depot/DEPOT.O';
const COW = 'enigma/missions/north-atlantic/milch-cow.ems';
const WAR = 'fighters-legacy/missions/coast_war.yaml';

/** A sample with `old` replaced by `typed`, in which `|` is the cursor. */
async function typing(path, old, typed) {
  const text = readFileSync(join(samples, path), 'latin1');
  expect(text).toContain(old);
  const bytes = Buffer.from(text.replace(old, typed.replace('|', '')), 'latin1');
  return [await parse(bytes, { path }), text.indexOf(old) + typed.indexOf('|')];
}

test.each([
  [LEV, 'FLOOR ALTITUDE ', 'FLOOR | ', ['TEXTURE', 'ALTITUDE']],
  [LEV, 'LEFT: 0 RIGHT:', 'left:0 r|', ['RIGHT:']],
  [LEV, 'MID: 2 0.00 0.00 0 TOP:', 'MID: 2 0.00 0.00 0 |', ['TOP:']],
  [LEV, 'MID: 2 0.00 0.00 0', 'MID: 2 0.00 0.00 |', []],
  [LEV, 'A supply', '|', []],
  [O, 'DATA: 0 X:', 'DATA: 0 |', ['X:']],
  [O, 'What stands', '\n|', []],
  ['force-engine/depot/DEPOT.INF', 'name: dock num:', 'name: dock |', ['NUM:']],
  ['outlaws/RANCH.OBT', 'PLAYER   ID:', 'PLAYER I|', ['ID:']],
  ['outlaws/RANCH.LVT', 'LIGHT SOURCE', 'LIGHT |', ['SOURCE']],
  ['enigma/missions/index.pkg', 'N\t', '|\t', ['N', 'P', 'C']],
  [WAR, 'theater: coast', 'theater: |', ['coast']],
  [WAR, 'unlock: coast', 'unlock: "co|', ['coast']],
  [WAR, 'Losing this', 'theater: |', []],
])('%s with %j as %j offers %j', async (path, old, typed, labels) => {
  expect(completionsAt(...(await typing(path, old, typed))).map(({ label }) => label)).toEqual(labels);
});

test.each([
  [LEV, 'AMBIENT', 'AM|'],
  [LEV, 'ADJOIN:', 'ADJ|:'],
  [O, 'SPRS', '|'],
  [COW, 'TS', 'T|'],
  [WAR, 'coast\n      next', 'c|x\n      next'],
])('in %s, %j comes back from %j', async (path, old, typed) => {
  const [document, offset] = await typing(path, old, typed);
  const [whole] = await typing(path, old, `${old}|`);
  const { range, text } = completionsAt(document, offset).find(({ label }) => label === old.split('\n')[0]);
  expect(document.apply([{ ...range, text }]).text).toBe(whole.text);
});

test.each([
  [LEV, 'AMBIENT', 'AMB|IENT', /light/i, 'AMBIENT <integer>'],
  [COW, 'VS\t', 'V|S\t', /objective/i, 'VS <objective> <completion>'],
])('hover in %s on %s gives its meaning and form', async (path, old, typed, meaning, form) => {
  expect(hoverAt(...(await typing(path, old, typed)))).toMatchObject({
    meaning: expect.stringMatching(meaning),
    facts: [{ label: 'Form', text: form }],
  });
});
