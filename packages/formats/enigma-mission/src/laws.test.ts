import { checkLaws, choosers, damaged, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as arbitraries from './arbitraries';
import { enigmaMission, missionIndex, parse } from './index';
import { MISSIONS, sample } from './samples.fixture';

const RUNS = { seed: 1, numRuns: 60 };
const { values, layouts } = arbitraries.enigmaMission;

describe.each([
  ['missions', laws(enigmaMission, arbitraries.enigmaMission)],
  ['the index', laws(missionIndex, arbitraries.missionIndex)],
])('%s', (_, properties) => {
  it.each(Object.entries(properties))('%s', (_, law) => fc.assert(law, RUNS));
});

it.each([...MISSIONS, 'index.pkg'])('%s obeys the laws and is clean', (path) => {
  const format = path === 'index.pkg' ? missionIndex : enigmaMission;
  expect(checkLaws(format, sample(path), { path }).document.diagnostics).toEqual([]);
});

/** Which cell of each header counts which tag, stated apart from the parser's own table. */
const COUNTS = {
  M: { MM: 9 },
  T: { TM: 5, TS: 6, TO: 7 },
  O: { OM: 4, OS: 5, OA: 6 },
  V: { VM: 1, VS: 2 },
  L: { LS: 1 },
};

function miscounts(text) {
  const rows = text.split(/\r?\n/).map((line) => line.replace(/\t+$/, '').split('\t'));
  return rows.flatMap((header, index) => {
    const next = rows.findIndex(([tag], at) => at > index && tag === header[0]);
    const below = rows.slice(index + 1, next < 0 ? undefined : next);
    return Object.entries(COUNTS[header[0]] ?? {})
      .filter(([tag]) => tag !== 'TO' || header.length === 8)
      .filter(([tag, cell]) => Number(header[cell]) !== below.filter(([other]) => other === tag).length);
  });
}

it('the independent count notices a wrong one', () => {
  expect(miscounts('L\t2\nLS\t1\n')).toEqual([['LS', 1]]);
});

function listsIn(value) {
  if (typeof value !== 'object') return [];
  const inner = Object.entries(value).flatMap(([key, child]) => (key === 'ammo' ? [] : listsIn(child)));
  return Array.isArray(value) ? [value, ...inner] : inner;
}

it('any edit leaves the counts right, and the unknown lines in place', () => {
  const notes = (document) => document.text.split('// a note').length;
  const property = fc.property(layouts, values, choosers, (bytes, other, choose) => {
    const document = parse(bytes);
    const rearranged = document.edit((draft) => {
      for (const list of listsIn(draft)
        .filter(({ length }) => length > 0)
        .reverse()) {
        const at = choose([...list.keys()]);
        choose([
          () => {},
          () => list.reverse(),
          () => list.splice(at, 1),
          () => list.splice(at, 0, JSON.parse(JSON.stringify(list[0]))),
        ])();
      }
    });
    for (const edited of [rearranged, document.update(other)]) {
      expect(miscounts(edited.text)).toEqual([]);
      expect(notes(edited)).toBe(notes(document));
    }
  });
  fc.assert(property, RUNS);
});

it('any damaged mission can be drawn, and each of its fixes applied', () => {
  const property = fc.property(damaged(layouts), (bytes) => {
    const document = parse(bytes);
    expect(enigmaMission.render(document)).toMatch(/^<svg/);
    for (const { fix } of document.diagnostics) if (fix) expect(document.apply(fix.edits).text).not.toBe(document.text);
  });
  fc.assert(property, RUNS);
});
