import { createArchive, openArchive } from '@fl/archive';
import { memoryTree } from '@fl/core';
import { folderTree } from '@fl/core/node';
import { checkLaws } from '@fl/testing';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus } from '../../../../../test-corpus.fixture';
import { vorbisSilence } from '../examples/sounds';
import { game, loadProject } from './game';
import { brief, replacing, sample, sampleTree } from './sample.fixture';

const textOf = (path) => sample.documents.get(path).text;
const sampleFiles = new Map(
  await Promise.all((await sampleTree.list()).map(async (path) => [path, await sampleTree.read(path)])),
);

function pack(id, priority, files, depends = []) {
  const manifest = `[mod]\nname = "${id}"\nid = "${id}"\nversion = "1"\nengine-api = "1"\npriority = ${priority}\ndepends = ${JSON.stringify(depends)}\n`;
  return memoryTree({ 'manifest.toml': manifest, 'REUSE.toml': textOf('REUSE.toml'), ...files });
}

it.each([
  [['manifest.toml'], true],
  [['entities/a.toml', 'weapons/b.toml'], true],
  [['entities/a.toml', 'aircraft/a.glb'], true],
  [['weapons/a.toml'], false],
  [['ai/a.lua', 'textures/a.png'], false],
  [['pack/manifest.toml', 'pack/entities/a.toml'], false],
])('%j is a pack: %s', (paths, expected) => expect(game.isRoot(paths)).toBe(expected));

it('checks the ids of an excerpt that has definitions alone', async () => {
  const files = [...sampleFiles].filter(
    ([path]) => /^(entities|weapons|sensors)\//.test(path) && path !== 'weapons/tank.toml',
  );
  expect(brief(await loadProject(memoryTree(new Map(files))))).toEqual([
    'error pack/missing-def entities/hawk.toml',
    'warning pack/no-manifest manifest.toml',
  ]);
});

it('reads a pack from a zip', async () => {
  const project = await loadProject(openArchive(createArchive('zip', sampleFiles)));
  expect([brief(project), project.documents.size]).toEqual([[], sample.documents.size]);
});

describe('a stack of packs', () => {
  const jet = { 'entities/jet.toml': textOf('entities/hawk.toml').replace('demo:hawk', 'addon:jet') };
  const radar = { 'sensors/tuned.toml': textOf('sensors/radar.toml') };

  it('resolves names in its bases', async () => {
    expect(brief(await loadProject(pack('addon', 60, jet, ['demo-pack']), { base: sampleTree }))).toEqual([]);
  });

  it('has no errors for what may be in a dependency that was not loaded', async () => {
    const { diagnostics } = await loadProject(pack('addon', 60, jet, ['demo-pack']));
    expect(new Set(diagnostics.map(({ severity, code }) => `${severity} ${code}`))).toEqual(
      new Set(['warning pack/missing-asset', 'warning pack/missing-dependency']),
    );
  });

  it("lets a pack replace a base's definition, if it has the priority", async () => {
    expect(brief(await loadProject(pack('addon', 60, radar), { base: sampleTree }))).toEqual([]);
    expect(brief(await loadProject(pack('addon', 40, radar), { base: sampleTree }))).toEqual([
      'warning pack/outranked manifest.toml',
    ]);
    expect(brief(await loadProject(pack('addon', 40, jet), { base: sampleTree }))).toEqual([]);
  });

  it('knows that an asset is outranked without reading it', async () => {
    const addon = pack('addon', 40, { 'audio/sfx/gunfire.ogg': vorbisSilence() });
    expect(brief(await loadProject(addon, { base: sampleTree }))).toEqual(['warning pack/outranked manifest.toml']);
  });

  it('stacks bases by priority, in whatever order they are given', async () => {
    const tuning = pack('tuning', 55, radar);
    for (const base of [
      [sampleTree, tuning],
      [tuning, sampleTree],
    ]) {
      const { view } = await loadProject(pack('addon', 60, jet), { base });
      expect(view.definitions('sensor', 'demo:radar').map(({ file }) => file)).toEqual([
        'sensors/tuned.toml',
        'sensors/radar.toml',
      ]);
    }
  });

  it("blames the reference when a base's script cannot fly", async () => {
    const base = [sampleTree, pack('library', 55, { 'ai/patrol.lua': 'return {}' })];
    expect(brief(await loadProject(pack('addon', 60, jet), { base }))).toEqual([
      'error script/no-entry entities/jet.toml',
    ]);
  });
});

it.each([
  [
    'airports/second.toml',
    textOf('airports/mesa.toml').replace('demo:mesa', 'demo:MESA'),
    ['warning pack/duplicate-id'],
  ],
  ['airports/nellis.toml', textOf('airports/mesa.toml').replace('demo:mesa', 'KLSV'), []],
  ['weapons/twin.toml', textOf('weapons/tank.toml'), ['error pack/duplicate-id']],
  ['weapons/bare.toml', textOf('weapons/tank.toml').replace('demo:tank', 'tank2'), ['warning pack/foreign-id']],
  ['weapons/Big.toml', textOf('weapons/tank.toml').replace('demo:tank', 'demo:big'), ['warning pack/capital-letters']],
  ['playlist.toml', textOf('data/playlist.toml'), ['warning pack/misplaced-file']],
  ['weapons/old_hawk.toml', textOf('entities/truck.toml'), ['warning pack/misplaced-file']],
  ['aircraft/truck.toml', textOf('entities/truck.toml'), ['warning pack/misplaced-file']],
  ['missions/patrol.yml', textOf('missions/first_patrol.yaml'), ['warning pack/misplaced-file']],
  ['ai/library.lua', 'return {}', []],
  ['audio/sfx.launch.ogg', vorbisSilence(), ['warning pack/sound-preset']],
  ['audio/sfx/launch.wav', 'RIFF', ['warning pack/sound-preset']],
  ['audio/sfx/siren.ogg', vorbisSilence(), []],
  ['.github/workflows/ci.yaml', 'on: [', []],
  ['tools/broken.toml', '[', []],
])('adding %s', (path, contents, expected) => {
  expect(brief(sample.with(path, contents))).toEqual(expected.map((finding) => `${finding} ${path}`));
});

it('a bad namespace does not make every id foreign', () => {
  const { project } = replacing(sample, 'manifest.toml', '"demo"', '"de:mo"');
  expect(project.diagnostics.map(({ path }) => path)).toEqual([['mod', 'namespace']]);
});

it('warns of a plain mission that serves as a template', () => {
  const { project, line } = replacing(
    sample,
    'missions/coast_war.yaml',
    'templates/strike.yaml',
    'missions/first_patrol.yaml',
  );
  expect(project.diagnostics).toMatchObject([{ severity: 'warning', code: 'pack/wrong-kind-of-file', line }]);
});

it.skipIf(!hasCorpus)(
  'finds only missing textures in the real pack, whose text files obey the laws',
  async () => {
    const project = await loadProject(folderTree(`${corpus}/fighters-legacy/base-pack`));
    const tally = {};
    for (const { severity, code } of project.diagnostics)
      if (severity !== 'info') tally[`${severity} ${code}`] = (tally[`${severity} ${code}`] ?? 0) + 1;
    expect(tally).toEqual({ 'warning flight/loose-tolerance': 2, 'warning pack/texture-without-master': 4 });
    const texts = [...project.documents.values()].filter(({ path }) => /\.(toml|yaml)$/.test(path));
    expect(texts).toHaveLength(68);
    expect(texts.filter(({ format }) => !format.schema).map(({ path }) => path)).toEqual(['REUSE.toml']);
    for (const document of texts) checkLaws(document.format, document.bytes(), { path: document.path, edits: 1 });
  },
  30_000,
);
