// How the game finds a definition: in which letter case, in which folders, and in which pack.
import { memoryTree } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { loadProject } from './game';
import { brief, replacing, sample, sampleTree } from './sample.fixture';

const HAWK = 'entities/hawk.toml';
const PATROL = 'missions/first_patrol.yaml';
const textOf = (path) => sample.documents.get(path).text;
const moved = (from, to) => sample.with(from, undefined).with(to, textOf(from));

describe('letter case', () => {
  it.each([
    [PATROL, 'demo:sam', 'demo:SAM', 'error'],
    [PATROL, 'demo:tank', 'demo:Tank', 'error'],
    [HAWK, '"demo:tank", "demo:dart"', '"demo:tank", "demo:Dart"', 'error'],
    ['missions/border_watch.yaml', 'policy: intercept', 'policy: Intercept', 'warning'],
    ['liveries/hawk_desert.toml', 'demo:hawk', 'demo:Hawk', 'warning'],
    [HAWK, 'demo:radar', 'demo:Radar', 'info'],
    [PATROL, 'map: coast', 'map: Coast', 'info'],
  ])('in %s, %s as %s is %s, with a fix', (file, from, to, severity) => {
    const { project } = replacing(sample, file, from, to);
    expect(brief(project)).toEqual([`${severity} pack/letter-case ${file}`]);
    expect(project.documents.get(file).apply(project.diagnostics[0].fix.edits).text).toBe(textOf(file));
  });

  it('counts in a built-in id', () => {
    expect(brief(replacing(sample, HAWK, 'demo:radar', 'builtin:SAM-radar').project)).toEqual([
      `error pack/letter-case ${HAWK}`,
    ]);
  });

  it('tells two weapons apart, but not two sensors', () => {
    const twin = (folder, name) =>
      sample.with(
        `${folder}/twin.toml`,
        textOf(`${folder}/${name}.toml`).replace(`demo:${name}`, `demo:${name.toUpperCase()}`),
      );
    expect(brief(twin('sensors', 'radar'))).toEqual(['error pack/duplicate-id sensors/twin.toml']);
    const weapons = twin('weapons', 'tank');
    expect(brief(weapons)).toEqual(['warning pack/duplicate-id weapons/twin.toml']);
    expect(brief(replacing(weapons, PATROL, 'demo:tank', 'demo:TANK').project)).toContain(
      `error pack/store-not-allowed ${PATROL}`,
    );
  });
});

it.each([
  ['weapons/tank.toml', 'error'],
  ['entities/sam.toml', 'error'],
  ['sensors/radar.toml', 'error'],
  ['airports/mesa.toml', 'warning'],
  ['liveries/hawk_desert.toml', 'warning'],
])('%s in a subfolder is %s', (from, severity) => {
  const to = from.replace('/', '/more/');
  expect(brief(moved(from, to))).toEqual([`${severity} pack/misplaced-file ${to}`]);
});

describe("a campaign's theater goes by its file's name", () => {
  it('so the id inside does not find it', () => {
    expect(brief(moved('theaters/coast.toml', 'theaters/shore.toml'))).toEqual([
      'error pack/missing-file missions/coast_war.yaml',
      'warning theater/file-name theaters/shore.toml',
    ]);
  });

  it('and another id inside does not lose it', () => {
    expect(brief(replacing(sample, 'theaters/coast.toml', '"coast"', '"shore"').project)).toEqual([
      'warning theater/file-name theaters/coast.toml',
    ]);
  });
});

describe("a file with the name of a base's file", () => {
  const check = (files, priority = 90) => {
    const manifest = `[mod]\nname = "m"\nid = "m"\nversion = "1"\nengine-api = "1"\npriority = ${priority}\n`;
    return loadProject(memoryTree({ 'manifest.toml': manifest, 'REUSE.toml': textOf('REUSE.toml'), ...files }), {
      base: sampleTree,
    });
  };
  const own = (path) => ({ [path]: textOf(path).replace('demo:', 'm:') });

  it('takes away an id that the base needs', async () => {
    expect((await check(own('weapons/tank.toml'))).diagnostics).toMatchObject([
      {
        severity: 'error',
        code: 'pack/hides-definition',
        message: expect.stringContaining('"demo:tank" no longer exists'),
      },
    ]);
  });

  it('is named as the cause where the pack uses that id', async () => {
    const jet = textOf(HAWK).replace('demo:hawk', 'm:jet');
    const { diagnostics } = await check({ ...own('weapons/tank.toml'), 'entities/jet.toml': jet });
    expect(diagnostics[0]).toMatchObject({
      severity: 'error',
      file: 'entities/jet.toml',
      message: expect.stringContaining('A base defines it in weapons/tank.toml'),
    });
  });

  it('is a warning while nothing names the id', async () => {
    expect(brief(await check(own('airports/mesa.toml')))).toEqual(['warning pack/hides-definition airports/mesa.toml']);
  });

  it('hides nothing with the same id, or from below', async () => {
    expect(brief(await check({ 'weapons/tank.toml': textOf('weapons/tank.toml') }))).toEqual([]);
    expect(brief(await check(own('weapons/tank.toml'), 1))).toEqual(['warning pack/outranked manifest.toml']);
  });
});

it.each([
  [
    'a shorter range',
    (text) => text.replace(/max_range_nm( *)= \S+/g, 'max_range_nm$1= 3'),
    [`info pack/redundant-sensor ${HAWK}`],
  ],
  ['the same figures', (text) => text, []],
  [
    'a shorter range and a wider lobe',
    (text) =>
      text.replace(/max_range_nm( *)= \S+/g, 'max_range_nm$1= 3').replace(/(az_half_angle_deg *)= \S+/, '$1= 179'),
    [],
  ],
])('a second radar with %s', (_, change, expected) => {
  const second = change(textOf('sensors/radar.toml').replace('demo:radar', 'demo:spare'));
  const { project } = replacing(
    sample.with('sensors/spare.toml', second),
    HAWK,
    '"demo:radar"',
    '"demo:radar", "demo:spare"',
  );
  expect(brief(project)).toEqual(expected);
});
