import { expect, it } from 'vitest';
import { parse, resolve } from '../index';
import { sample } from '../pack.fixture';

const WAR = sample('missions/coast_war.yaml');
const codesOf = (text) => parse(text).diagnostics.map(({ code }) => code);

it.each([
  ['version: "1.0"', 'version: 1.0'],
  ['campaign_start', '"after_sorties:0"'],
  ['campaign_start', '{ frontline_reaches: river }'],
  ['campaign_start', '"frontline_reaches:river"'],
  ['after_sorties: 3', 'after_sorties: 010'],
  ['after_sorties: 3', 'after_sorties: 3.0'],
  ['unlock: coast', 'unlock: ""'],
  ['ranks/ranks.toml', '""'],
  ['unlock_dynamic: true', 'next: { id: first_patrol }\n      retry: false'],
])('%j may be %j', (from, to) => {
  expect(WAR).toContain(from);
  expect(codesOf(WAR.replace(from, to))).toEqual([]);
});

it.each([
  ['after_sorties: 3', 'after_sorties: -1'],
  ['sam: 2', 'sam: 2, ship: -1'],
])('%j as %j loads, with a warning', (from, to) => {
  expect(parse(WAR.replace(from, to)).diagnostics).toMatchObject([{ severity: 'warning' }]);
});

it.each([
  ['[blue, red]', '[blue, red, green]', 'schema/wrong-length'],
  ['cols: 24', 'cols: 0', 'schema/out-of-range'],
  ['red:  {', 'rde:  {', 'campaign/unknown-side'],
  ['theater: coast', 'theater: Coast', 'campaign/unknown-theater'],
  ['id: border_watch }', 'id: border }', 'campaign/unknown-story'],
  [', id: border_watch }', ' }', 'schema/missing-key'],
  ['    file: border_watch\n', '', 'schema/missing-key'],
  ['campaign_start', '[campaign_start]', 'schema/wrong-type'],
  ['campaign_start', '{ after_sorties: 1 }', 'campaign/no-start'],
  ['campaign_start', '{}', 'campaign/bad-trigger'],
  ['campaign_start', '"frontline_reaches: river"', 'campaign/bad-trigger'],
  ['campaign_start', '"after_sorties: 0"', 'campaign/bad-trigger'],
  ['cols: 24', 'cols: 024', 'campaign/misread-number'],
  ['weight: 2', 'weight: 2.0', 'campaign/misread-number'],
  ['weight: 2', 'weight: 3000000000', 'campaign/misread-number'],
  ['after_sorties: 3', 'after_sorties: +3', 'campaign/misread-number'],
  ['after_sorties: 3', 'after_sorties: 1e1', 'campaign/misread-number'],
  ['side: blue', 'side:', 'campaign/empty-value'],
  ['unlock: coast', 'unlock:', 'campaign/empty-value'],
  ['theater: coast', 'theater:', 'campaign/frontline-without-theater'],
  ['theater: coast', 'theater: ""', 'campaign/frontline-without-theater'],
  ['unlock_dynamic: true', 'unlock_dynamic: true\n      retry: true', 'campaign/contradictory-on-fail'],
  ['unlock_dynamic: true', 'unlock_dynamic: true\n      set_frontline: a.png', 'campaign/contradictory-on-fail'],
  ['unlock_dynamic: true', 'next: { id: first_patrol, after_sorties: 2 }', 'campaign/contradictory-on-fail'],
])('%j as %j gives %s alone', (from, to, code) => expect(codesOf(WAR.replace(from, to))).toEqual([code]));

it('needs a theater or a story', () => {
  expect(codesOf('name: x\nsides: [a, b]\nstory: []\n')).toEqual(['campaign/empty']);
});

it('adds the only theater to a story that sets a frontline', () => {
  const document = parse(WAR.replace('    theater: coast\n', ''));
  expect(document.apply(document.diagnostics[0].fix.edits).value).toEqual(parse(WAR).value);
});

it('resolves a weight below 1 as 1, and the pilot as side A', () => {
  const { dynamic, pilot } = resolve(parse(WAR.replace('weight: 2', 'weight: -3').replace('  side: blue\n', '')));
  expect([dynamic.theaters[0].templates.map(({ weight }) => weight), pilot.side]).toEqual([[1, 1], 'blue']);
});
