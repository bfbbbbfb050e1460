import { exampleTree } from '@fl/core/internal';
import { blank } from '@fl/frontline-png';
import { encodePng } from '@fl/png';
import { encodeHeight, encodeTile } from '@fl/terrain-tile';
import { checkExample } from '@fl/testing';
import { describe, expect, it } from 'vitest';
import { coast, frontlineCodes } from '../examples/frontline-codes';
import { game, loadProject } from '../index';

const START = 'frontlines/start.png';
const WON = 'frontlines/won.png';
const CAMPAIGN = 'missions/war.yaml';
const raster = (cols, rows) => blank({ cols, rows }).bytes();
const rgb = encodePng({ width: 24, height: 20, colorType: 'rgb', samples: new Uint8Array(24 * 20 * 3) });
const story = `  - { id: one, file: one, trigger: campaign_start, theater: coast, on_fail: { set_frontline: ${WON} } }\n`;
const war = coast.with({ [CAMPAIGN]: coast.files[CAMPAIGN] + story, [WON]: raster(24, 20) });

const load = (sample, options) => loadProject(exampleTree(sample.files), options);
const about = ({ diagnostics }) => diagnostics.filter(({ code }) => /^(frontline|png|terrain)\//.test(code));
const found = (project) => about(project).map(({ file, code }) => `${file} ${code}`);

it.each(Object.entries(frontlineCodes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, game)).toMatchSnapshot();
});

describe('a raster and a grid that disagree', () => {
  it('are reported at the odd raster, also when it is checked alone or changes', async () => {
    const wanted = [`${WON} frontline/wrong-size`];
    expect(found(await load(war.with({ [WON]: raster(24, 21) }), { only: [WON] }))).toEqual(wanted);
    const project = await load(war);
    expect(found(project)).toEqual([]);
    expect(found(project.with(WON, raster(24, 21)))).toEqual(wanted);
  });

  it('are reported once at the grid when the rasters agree, with a fix to offer', async () => {
    const project = await load(war.replacing('cols: 24', 'cols: 42'));
    expect(about(project)).toMatchObject([
      { file: CAMPAIGN, line: 8, fix: { safe: false }, related: [{ file: START }, { file: WON }] },
    ]);
    expect(project.documents.get(CAMPAIGN).apply(about(project)[0].fix.edits).text).toBe(war.files[CAMPAIGN]);
  });

  it('are reported in whichever of them is not in a base', async () => {
    const base = exampleTree(coast.files);
    const own = (files) => loadProject(exampleTree(files), { base });
    expect(found(await own({ [START]: raster(3, 3) }))).toEqual([`${START} frontline/wrong-size`]);
    const regridded = coast.replacing('rows: 20', 'rows: 21').files[CAMPAIGN];
    expect(found(await own({ [CAMPAIGN]: regridded }))).toEqual([`${CAMPAIGN} frontline/wrong-size`]);
  });
});

it.each([
  [START, rgb, 'frontline/not-greyscale'],
  ['data/start.png', rgb, 'frontline/not-greyscale'],
  ['data/start.png', 'junk', 'png/not-png'],
  ['frontlines/start.jpg', 'junk', 'png/not-png'],
  ['frontlines/start.dat', raster(3, 3), 'frontline/wrong-size'],
])('a raster at %s is checked once', async (path, bytes, code) => {
  const project = await load(coast.replacing(START, path).with({ [START]: undefined, [path]: bytes }));
  expect(found(project)).toEqual([`${path} ${code}`]);
});

it('the scale of a theater across the antimeridian is measured the short way', async () => {
  const bering = coast.replacing('-117.0', '178.5').replacing('-114.0', '-178.5');
  expect(found(await load(bering))).toEqual([]);
  expect(found(await load(bering.replacing('-178.5', '179.0')))).toEqual([`${CAMPAIGN} frontline/pixel-scale`]);
});

describe('terrain', () => {
  const flat = (metres) => encodeTile(new Uint16Array(129 * 129).fill(encodeHeight(metres)));
  const tiles = {
    'terrain/world/f1/l1/tile_0_0.png': flat(5),
    'terrain/world/f1/l1/tile_1_0.png': flat(9),
    'terrain/world/f0/l0/tile_0_0.png': flat(1),
  };

  it('is a pack by itself, and a tile meets its neighbours', async () => {
    expect(game.isRoot(Object.keys(tiles))).toBe(true);
    const only = ['terrain/world/f1/l1/tile_0_0.png'];
    expect(found(await load(coast.with(tiles), { only }))).toEqual([`${only[0]} terrain/edge-mismatch`]);
  });

  it('is drawn a folder at a time', async () => {
    const { view } = await load(coast.with(tiles));
    expect(game.renderPath('terrain/world/f1', view, {})).toContain('2 tiles of level 1. Heights shown: 5 to 9 m');
    expect(game.renderPath('theaters', view, {})).toBeUndefined();
  });
});

it("a frontline is drawn in its theater, with its sides' names", async () => {
  const svg = game.renderPath(START, (await load(coast)).view, {});
  for (const words of ['The Coast', '116°W', '37°N', 'blue: 0 km²', 'red: 0 km²']) expect(svg).toContain(words);
});
