import { subjectOf } from '@fl/core/format';
import { expect, it } from 'vitest';
import { mission } from '../index';
import { layoutOf } from './layout';

const missionWith = (top, ...objects) =>
  mission.parse(`name: Patrol
map: world
layer: clear
time: { hour: 9, minute: 5 }
wind: { heading: 270, speed: 4 }
sides: [red, blue]
triggers: [{ on: timer(60), do: mission_success }]
${top}
objects:
${objects.map((rest, index) => `  - { type: a:b, id: unit${index}, side: blue, heading: 90, ${rest} }`).join('\n')}
`);
const layoutWith = (...parts) => layoutOf(subjectOf(missionWith(...parts)).value);
const rounded = (point) => point?.map((km) => Math.round(km * 10) / 10 + 0);

it('places objects and routes east and north of the anchor', () => {
  const { objects } = layoutWith(
    'anchor: { lat: 0, lon: 0 }',
    'pos: [3000, 500, -4000], route: [[0, 500, 9000]]',
    'pos: [0, 0, 0], lat: 1, lon: 0, ai: sam 15000',
    'pos: nowhere',
  );
  // A degree is 111.2 km.
  expect(objects.map(({ at }) => rounded(at))).toEqual([[3, -4], [0, 111.2], undefined]);
  expect(objects[0].route.map(rounded)).toEqual([[0, 9]]);
  expect(objects.map(({ range }) => range)).toEqual([undefined, 15, undefined]);
});

it('measures from the first object where there is no anchor', () => {
  const { objects } = layoutWith('', 'pos: [0, 0, 0], lat: 0, lon: 179.5', 'pos: [0, 0, 0], lat: 0, lon: -179.5');
  expect(objects.map(({ at }) => rounded(at))).toEqual([
    [0, 0],
    [111.2, 0],
  ]);
});

it("draws zones in the world's x and z", () => {
  const top = 'airspace_zones: [{ id: keep_out, owner: red, type: circle, center: [1000, 0, 2000], radius: 5000 }]';
  expect(layoutWith(top, 'pos: [7000, 500, 8000]')).toMatchObject({
    origin: undefined,
    objects: [{ at: [7, 8] }],
    zones: [{ points: [[1, 2]], radius: 5 }],
  });
  expect(mission.render(missionWith(top, 'pos: [7000, 500, 8000]'))).toContain('>keep_out<');
});

it("lists what happens, leads to the source, and keeps the author's text as text", () => {
  const svg = mission.render(missionWith('anchor: home', 'pos: [0, 1500, 0], ai: "<b>&"'));
  expect(svg).toContain('a:b · 1,500 m · heading 90° · &lt;b&gt;&amp;');
  expect(svg).toContain('map world · 09:05 · wind 4 m/s from 270°');
  expect(svg).toContain('data-path="[&quot;triggers&quot;,0]"');
  expect(svg).toContain('rotate(90)');
});

it.each(['pos: [1e308, 0, -1e308], ai: sam 1e308', 'pos: [.nan, .inf, 0]', 'route: 3'])('draws around %s', (rest) => {
  for (const top of ['', 'anchor: home'])
    expect(mission.render(missionWith(top, 'pos: [0, 0, 0]', rest))).not.toMatch(/NaN|Infinity|undefined/);
});
