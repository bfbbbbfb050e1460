import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../test-corpus.fixture';
import { zipOf } from './bombs.fixture';
import { findings, launch, sandbox } from './command.fixture';
import { textSamples } from './samples.fixture';

const isWindows = process.platform === 'win32';

describe.skipIf(isWindows)('links and special files', () => {
  it('are followed once, or named', async () => {
    const box = sandbox(join(samples, 'fighters-legacy'));
    const link = (target, path) => symlinkSync(target, join(box.root, path));
    link('..', 'weapons/up');
    link('b.toml', 'weapons/a.toml');
    link('a.toml', 'weapons/b.toml');
    link('nowhere.toml', 'weapons/gone.toml');
    execFileSync('mkfifo', [join(box.root, 'weapons/pipe.toml')]);
    expect(await findings(box, ['.'])).toEqual([
      expect.stringMatching(/^weapons\/a.toml .*form a loop/),
      expect.stringMatching(/^weapons\/b.toml .*form a loop/),
      expect.stringMatching(/^weapons\/gone.toml .*no such file/),
      expect.stringMatching(/^weapons\/pipe.toml .*not a regular file/),
    ]);
    expect((await launch(box, ['get', 'weapons/a.toml'])).stderr).toContain('form a loop');
    const { stderr } = await launch(box, ['set', '**/dart.toml', 'load.weight_lb=191']);
    expect(stderr).toContain('Changed 1 of 1 file');
  });
});

it.runIf(process.platform === 'linux')('blames a file name in Windows-1252 for what it is', async () => {
  const box = sandbox({ 'plain.toml': 'a = 1\n' });
  writeFileSync(Buffer.concat([Buffer.from(box.root), Buffer.from('/café.toml', 'latin1')]), 'a = 1\n');
  expect((await box.fl('check', '.')).stdout).toContain('its name is not valid UTF-8');
});

describe('entries that climb out', () => {
  const renamed = (path, from, to) =>
    Buffer.from(readFileSync(join(samples, path), 'latin1').replaceAll(from, to), 'latin1');
  const zipped = (name) => zipOf([{ name, text: 'a = 1\n' }]);

  it.each([
    ['up.zip', () => zipped('../escaped.toml')],
    ['inside.zip', () => zipped('a/../../escaped.toml')],
    ['backslash.zip', () => zipped('..\\escaped.toml')],
    ['rooted.zip', (root) => zipped(join(root, 'escaped.toml'))],
    ['drive.zip', () => zipped('C:/escaped.toml')],
    ['up.gob', () => renamed('force-engine/depot.gob', 'DEPOT.INF', '../ESCAPE')],
    ['up.lab', () => renamed('outlaws/ranch.lab', /RANCH\.OBT/gi, '../ESCAPE')],
  ])('%s writes nothing outside the folder', async (path, make) => {
    const box = sandbox();
    box.write(path, make(box.root));
    const { status, stderr } = await box.fl('extract', path, 'out');
    expect([status, stderr]).toEqual([1, expect.stringContaining('archive/unsafe-name')]);
    expect(Object.keys(box.snapshot()).filter((written) => /escape/i.test(written))).toEqual([]);
  });
});

it('follows no path in a file out of its pack', async () => {
  const box = sandbox();
  box.copy(join(samples, 'fighters-legacy'), 'pack');
  box.copy(join(samples, 'fighters-legacy'), 'outside');
  for (const [path, from, to] of [
    ['pack/aircraft/truck.gltf', 'truck.bin', '../../outside/aircraft/truck.bin'],
    ['pack/missions/coast_war.yaml', 'templates/sead.yaml', '../outside/templates/sead.yaml'],
    ['pack/manifest.toml', 'manual/hawk.md', '../outside/manual/hawk.md'],
  ])
    box.write(path, box.text(path).replace(from, to));
  const found = await findings(box, ['pack']);
  for (const name of ['truck.bin', 'sead.yaml', 'hawk.md'])
    expect(found).toContainEqual(expect.stringMatching(new RegExp(`outside/\\w+/${name}`)));
});

it.each([
  ['a.toml', '[__proto__]\nx = 1\n'],
  ['a.yaml', '__proto__:\n  x: 1\n'],
  ['a.combat', '__proto__\n{\n  x 1\n}\n'],
])('takes __proto__ for a key in %s', async (path, text) => {
  const box = sandbox({ [path]: text });
  await box.fl('set', path, '__proto__.x=2');
  expect(box.text(path)).toBe(text.replace('1', '2'));
  expect({}.x).toBeUndefined();
});

describe.skipIf(isWindows)('terminal escapes', () => {
  const ESCAPES = '\x1b]0;title\x07\x1b[2J\x9b31m\u202e';
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
  const ACTIVE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]/;
  const name = `a${ESCAPES}.toml`;
  const archive = `z${ESCAPES}.zip`;
  const spelled = JSON.stringify(ESCAPES);
  const files = {
    [name]: `${spelled} = ${spelled}\nn = 1 # ${ESCAPES}\n`,
    [`other.${ESCAPES}`]: '',
    'plain.toml': 'n = 2\n',
    [archive]: zipOf([name, `../${name}`].map((entry) => ({ name: entry, text: '?' }))),
  };

  it.each([
    ['check', '.', '--verbose'],
    ['check', '.', '--format', 'json'],
    ['check', '.', '--format', 'github'],
    ['check', '.', '--format', 'sarif'],
    ['get', name],
    ['get', name, `missing${ESCAPES}`],
    ['info', archive],
    ['set', name, 'n=2', '--dry-run'],
    ['diff', name, 'plain.toml'],
    ['roundtrip', `${archive}/missing`],
    ['extract', archive, `out${ESCAPES}`],
    ['pack', '.', `new${ESCAPES}.zip`],
    ['convert', name, `json${ESCAPES}.json`],
    ['get', `missing${ESCAPES}.toml`],
    [`command${ESCAPES}`],
  ])('in names stay text: %s %j', async (...args) => {
    const { stdout, stderr } = await sandbox(files).fl(...args);
    expect(stdout + stderr).toMatch(/u001b|%1b/i);
    expect(stdout + stderr).not.toMatch(ACTIVE);
  });

  it.each(textSamples)('in the values of $id stay text', async ({ path, document, scalars }) => {
    const texts = scalars.filter(({ value }) => typeof value === 'string');
    // A table of numbers shows the escape where it says that a cell is no number.
    const ends = (texts.length > 0 ? texts : scalars).map(({ end }) => end - 1);
    const text = [...new Set(ends)]
      .sort((a, b) => b - a)
      .reduce((whole, at) => `${whole.slice(0, at)}\x1b[2J${whole.slice(at)}`, document.text);
    const box = sandbox({ [path]: text, [`clean/${path}`]: document.bytes() });
    let shown = '';
    for (const args of [['check', '--verbose'], ['get'], ['info'], ['diff', `clean/${path}`]]) {
      const { stdout, stderr } = await box.fl(...args, path);
      shown += stdout + stderr;
    }
    expect(shown).toMatch(/u001b/i);
    expect(shown).not.toMatch(ACTIVE);
  });
});
