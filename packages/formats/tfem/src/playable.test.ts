import { expect, it } from 'vitest';
import { parse } from './index';
import { codesOf, replaced } from './samples.fixture';

const ROOM = `Header { FeatureSet: "Dark Forces" }
Sectors: 1 { Sector {
  Ceiling { Height: 8 }
  Vertices: 3 { 0, 0; 0, 16; 16, 0 }
  Walls: 3 { Wall { Indices: 0, 1 } Wall { Indices: 1, 2 } Wall { Indices: 2, 0 } }
  Objects: 1 { Object { Class: SPIRIT; Logic { Name: PLAYER } } }
} }
`;

it.each([
  ['0, 16; 16, 0', '16, 0; 0, 16', 'warning map/inside-out'],
  ['PLAYER', 'ANIM', 'warning tfem/no-player'],
  ['16, 0 }', '40000, 0 }', 'warning tfem/engine-limit'],
  ['SPIRIT', 'SPIRIT; Difficulty: 4', 'warning tfem/engine-limit'],
  [/"Dark Forces"(.*)Ceiling/s, 'Outlaws$1Physics { Friction: 2 } Ceiling', 'warning tfem/engine-limit'],
  [/"Dark Forces"(.*)Height: 8/s, 'TFE$1Height: 40000'],
  [/\b16\b/g, '16.0625', 'info tfem/many-decimals'],
  [/\b16\b/g, '16.12500'],
])('a room with %s as %j', (part, replacement, ...codes) => {
  expect(codesOf(parse(replaced(ROOM, part, replacement)))).toEqual(codes);
});

it.each([
  'Home: http://example.com/x',
  'Saved: 2024-01-01 12:30:59',
  'Size: 5" wide',
  'Tags: , a',
  'Editor { Grid: 1 Snap: 2; : x }',
  'Guides: 1 { "open\n }',
])('an unknown key is no error, whatever its value: %j', (line) => {
  const document = parse(`${line}\n${ROOM}`);
  expect([document.ok, document.value.Sectors]).toEqual([true, parse(ROOM).value.Sectors]);
});

it('a known key that runs on from an unknown one is still an error', () => {
  expect(codesOf(parse(replaced(ROOM, 'Height: 8', 'Fog: 1 Height: 8')))).toContain('error tfem/missing-semicolon');
});
