import { memoryTree } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { wedgeGlb } from '../examples/meshes';
import { loadProject } from './game';
import { brief, replacing, sample, sampleTree } from './sample.fixture';

const HAWK = 'entities/hawk.toml';
const PATROL = 'missions/first_patrol.yaml';
const BORDER = 'missions/border_watch.yaml';
const WAR = 'missions/coast_war.yaml';

it('finds nothing in the sample pack, which uses every format', () => {
  expect(brief(sample)).toEqual([]);
  expect(sample.unrecognised).toEqual(['aircraft/truck.bin', 'manual/hawk.md']);
  const formats = new Set([...sample.documents.values()].map(({ format }) => format.id));
  expect([...formats].sort().join(' ')).toBe(
    'airport campaign entity-def flight-expectations flight-model frontline-png game-mode glb gltf hud-layout ktx2 livery lua manifest mission ogg playlist png rank-table sensor-def template terrain-land-cover terrain-tile theater toml unit weapon-def zone-policy',
  );
});

describe('one broken reference gives one diagnostic, on its line', () => {
  it.each([
    ['mesh', HAWK, '"hawk/hawk"', '"hawk"', 'pack/missing-asset'],
    ['cockpit', HAWK, '"hawk/hawk_cockpit"', '"hawk/office"', 'pack/missing-asset'],
    ['cockpit anchor', HAWK, '"hawk/hawk_cockpit"', '"hawk/hawk"', 'mesh/no-camera-anchor'],
    ['damage mesh', HAWK, 'hawk_damaged', 'hawk_broken', 'pack/missing-asset'],
    ['manual', HAWK, '= "hawk"', '= "falcon"', 'pack/missing-asset'],
    ['flight model', HAWK, 'model = "hawk/hawk"', 'model = "hawk/hawk.expect"', 'pack/missing-asset'],
    ['script', HAWK, '"patrol"', '"petrol"', 'pack/missing-asset'],
    ['sensor', HAWK, 'demo:radar', 'demo:raddar', 'pack/missing-def'],
    ['sensor that is a weapon', HAWK, 'demo:radar', 'demo:dart', 'pack/missing-def'],
    ['allowed weapon', HAWK, '"demo:tank", "demo:dart"', '"demo:tank", "demo:drat"', 'pack/missing-def'],
    ['default weapon', HAWK, 'default = "demo:dart"', 'default = "demo:drat"', 'entity/default-not-allowed'],
    ['mesh variant', 'entities/truck.toml', 'mesh ', 'mesh_variant = "bus"\nmesh ', 'pack/missing-variant'],
    ['seat script', 'entities/sam.toml', '"gunner"', '"lua:gunner"', 'pack/missing-asset'],
    ['seeker', 'weapons/dart.toml', 'demo:dart_seeker', 'demo:seeker', 'pack/missing-def'],
    ['weapon mesh', 'weapons/dart.toml', '= "dart"', '= "demo:dart"', 'pack/id-as-name'],
    ['mission entity', PATROL, 'demo:sam', 'sam', 'pack/wrong-namespace'],
    ['loadout', PATROL, 'demo:tank', 'demo:tnak', 'pack/missing-def'],
    ['loadout station', PATROL, '"~"', 'demo:tank', 'pack/store-not-allowed'],
    ['loadout length', PATROL, 'demo:tank]', 'demo:tank, demo:dart]', 'pack/store-not-allowed'],
    ['mission script', PATROL, 'lua patrol', 'lua escort', 'pack/missing-asset'],
    ['crew role', PATROL, 'ai: "sam 12000"', 'crew: { seats: [{ role: loader }] }', 'pack/missing-seat'],
    ['crew seat', PATROL, 'ai: "sam 12000"', 'crew: { seats: [{ seat: 2 }] }', 'pack/missing-seat'],
    ['map', PATROL, 'map: coast', 'map: coats', 'pack/missing-def'],
    ['airport', PATROL, 'set_weather overcast', 'atc_scramble demo:masa demo:hawk', 'pack/missing-def'],
    ['spawned entity', BORDER, 'demo:truck', 'demo:lorry', 'pack/missing-def'],
    ['zone policy', BORDER, 'policy: intercept', 'policy: ignore', 'pack/missing-def'],
    ['template entity', 'templates/strike.yaml', 'demo:hawk', 'demo:hwak', 'pack/missing-def'],
    ['template', WAR, 'templates/sead.yaml', 'templates/seed.yaml', 'pack/missing-file'],
    ['story path', WAR, 'missions/first_patrol.yaml', 'first_patrol.yaml', 'pack/missing-file'],
    ['story name', WAR, 'file: border_watch', 'file: border', 'pack/missing-asset'],
    ['rank table', WAR, 'ranks/ranks.toml', 'ranks/navy.toml', 'pack/missing-file'],
    ['rank table of another kind', WAR, 'ranks/ranks.toml', 'modes/duel.toml', 'pack/wrong-kind-of-file'],
    ['frontline', WAR, 'coast_won.png', 'coast_lost.png', 'pack/missing-file'],
    ['rank icon', 'ranks/ranks.toml', 'icons/cadet.png', '../cadet.png', 'pack/missing-file'],
    ['livery aircraft', 'liveries/hawk_desert.toml', 'demo:hawk', 'demo:dove', 'pack/missing-def'],
    ['livery aircraft by asset name', 'liveries/hawk_desert.toml', 'demo:hawk', 'hawk', 'livery/bare-aircraft'],
    ['livery texture', 'liveries/hawk_desert.toml', '"hawk_desert"', '"hawk_snow"', 'pack/missing-asset'],
    ['music track', 'data/playlist.toml', 'music/patrol', 'music/combat', 'pack/missing-asset'],
    ['unit mesh', 'units/battery.toml', 'mesh   = "sam"', 'mesh   = "aaa"', 'pack/missing-asset'],
    ['unit weapon', 'units/battery.toml', 'demo:dart', 'dart.toml', 'pack/name-as-id'],
    ['unit emitter', 'units/battery.toml', 'demo:radar', 'base:radar', 'pack/wrong-namespace'],
    ['unit script', 'units/battery.toml', 'units/battery.lua', 'battery.lua', 'pack/missing-file'],
    ['theater terrain', 'theaters/coast.toml', 'layer ', 'terrain = "mars"\nlayer ', 'pack/missing-terrain'],
    ['dependency', 'manifest.toml', '[]', '["other"]', 'pack/missing-dependency'],
    ['hashed file', 'manifest.toml', 'manual/hawk.md', 'manual/dove.md', 'pack/missing-file'],
    ['mesh buffer', 'aircraft/truck.gltf', 'truck.bin', 'lorry.bin', 'pack/missing-file'],
  ])('%s', (_, file, from, to, code) => {
    const { project, line } = replacing(sample, file, from, to);
    expect(project.diagnostics.map((found) => [found.code, found.file, found.line])).toEqual([[code, file, line]]);
  });

  it('campaign theater', () => {
    const war =
      'name: W\nsides: [a, b]\ndynamic:\n  theaters:\n    - id: desert\n      frontline_grid: { cols: 24, rows: 20 }\n      templates: [{ role: strike, file: templates/strike.yaml }]\n';
    const errors = sample.with('missions/war.yaml', war).diagnostics.filter(({ file }) => file === 'missions/war.yaml');
    expect(errors).toMatchObject([{ code: 'pack/missing-def', severity: 'error', line: 5 }]);
  });

  it('mesh texture', () => {
    const project = sample.with('aircraft/sam.glb', wedgeGlb({ images: [{ uri: '../textures/sam_orm.ktx2' }] }));
    expect(project.diagnostics).toMatchObject([{ code: 'pack/texture-without-master', location: 'images[0].uri' }]);
  });
});

describe('a broken file is the only one with diagnostics', () => {
  const wounds = {
    emptied: () => '',
    'overwritten with binary': () => new Uint8Array(64).fill(1).fill(0, 0, 9),
    'without its id': (text) => text.replace(/^id .*\n/m, ''),
    'with an unclosed id': (text) => text.replace(/^(id .*)"/m, '$1'),
    'with an unclosed header': (text) => text.replace(/^(\[\w+)\]/m, '$1'),
  };
  it.each(Object.entries(wounds))('%s', (_, wound) => {
    for (const [path, { text }] of sample.documents) {
      const others = sample.with(path, wound(text)).diagnostics.filter(({ file }) => file !== path);
      expect(others.map(({ code, file }) => `${path}: ${code} in ${file}`)).toEqual([]);
    }
  });
});

describe('fixes', () => {
  it.each([
    [HAWK, '"hawk/hawk"', '"aircraft/hawk/hawk.glb"'],
    [HAWK, '"hawk/hawk"', '"hawk\\\\hawk"'],
    [HAWK, '"hawk/hawk"', '"Hawk/HAWK"'],
    [HAWK, 'demo:radar', 'DEMO:Radar'],
    [PATROL, 'lua patrol', 'lua ai/patrol.lua'],
    [WAR, 'ranks/ranks.toml', 'Ranks/ranks.toml'],
    ['data/playlist.toml', 'music/patrol', 'audio/music/patrol.ogg'],
  ])('%s: %s comes back from %s', (file, from, to) => {
    const { project } = replacing(sample, file, from, to);
    const [{ fix }, ...others] = project.diagnostics;
    expect([fix.safe, others]).toEqual([true, []]);
    expect(project.documents.get(file).apply(fix.edits).text).toBe(sample.documents.get(file).text);
  });

  it('refreshes a stale hash only when asked', () => {
    const project = sample.with('manual/hawk.md', 'Rewritten.\n');
    const [{ code, fix }] = project.diagnostics;
    expect([code, fix.safe]).toEqual(['pack/stale-hash', false]);
    expect(
      brief(project.with('manifest.toml', project.documents.get('manifest.toml').apply(fix.edits).bytes())),
    ).toEqual([]);
  });

  it('does not drop a subfolder that exists', () => {
    const { project } = replacing(sample, HAWK, '"hawk/hawk"', '"hawk/sam"');
    expect(project.diagnostics).toMatchObject([{ code: 'pack/missing-asset', fix: { safe: false } }]);
  });

  it('only suggests the subfolder', () => {
    expect(replacing(sample, HAWK, '"hawk/hawk"', '"hawk"').project.diagnostics[0].fix).toMatchObject({
      title: 'Change to "hawk/hawk"',
      safe: false,
    });
  });
});

it('checks one file in its context, reading the meshes that it looks into', async () => {
  const files = new Map(
    await Promise.all((await sampleTree.list()).map(async (path) => [path, await sampleTree.read(path)])),
  );
  files.set(
    'entities/truck.toml',
    sample.documents.get('entities/truck.toml').text.replace('mesh ', 'mesh_variant = "bus"\nmesh '),
  );
  const only = ['entities/truck.toml', 'manifest.toml', 'aircraft/truck.gltf'];
  expect(brief(await loadProject(memoryTree(files), { only }))).toEqual([
    'error pack/missing-variant entities/truck.toml',
  ]);
});
