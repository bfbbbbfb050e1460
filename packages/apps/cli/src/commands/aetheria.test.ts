import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const skiff = readFileSync(join(samples, 'aetheria/skiff.blend'));
const LOWER = ['aetheria', 'lower', 'skiff.blend', '-o', 'out'];
const SHARE = 'objects[name="Half Port"].properties["aetheria.destruction.mass_fraction"]';

describe('fl aetheria lower', () => {
  it('writes a package per variant, and nothing the second time', async () => {
    const { fl, text, snapshot } = sandbox({ 'skiff.blend': skiff });
    const { status, stdout } = await fl(...LOWER);
    const lines = ['raider', 'tug'].map(
      (name) => `${JSON.parse(text(`out/${name}.prefab.json`)).ContentHash}  ${name}.prefab.json\n`,
    );
    expect([status, stdout]).toEqual([0, lines.join('')]);
    const first = snapshot('out');
    const again = JSON.parse((await fl(...LOWER, '--format', 'json')).stdout);
    expect(again).toMatchObject({
      written: [],
      diagnostics: [],
      packages: [{ id: 'samples/skiff/raider' }, { id: 'samples/skiff/tug' }],
    });
    expect(again.files).toHaveLength(Object.keys(first).length);
    expect(snapshot('out')).toEqual(first);
  });

  it('gives the same files from standard input', async () => {
    const { fl, pipe, snapshot } = sandbox({ 'skiff.blend': skiff });
    await fl(...LOWER);
    await pipe(skiff, 'aetheria', 'lower', '-', '-o', 'piped');
    expect(snapshot('piped')).toEqual(snapshot('out'));
  });

  it('writes nothing for an entity with errors', async () => {
    const { fl, root } = sandbox({ 'skiff.blend': skiff });
    await fl('set', 'skiff.blend', `${SHARE}=0.7`, '--force');
    expect(await fl(...LOWER)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('aetheria/mass-sum'),
    });
    const { status, stdout } = await fl(...LOWER, '--format', 'json');
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { packages: [], diagnostics: [{ code: 'aetheria/mass-sum' }] },
    ]);
    expect(existsSync(join(root, 'out'))).toBe(false);
  });

  it("replaces its own packages, but another's only with --force", async () => {
    const { fl, text, snapshot } = sandbox({
      'skiff.blend': skiff,
      'out/tug.prefab.json': '{"Metadata":{"asset_id":"barge"}}',
    });
    expect(await fl(...LOWER)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
    expect(Object.keys(snapshot('out'))).toEqual(['tug.prefab.json']);
    expect((await fl(...LOWER, '--force')).status).toBe(0);
    await fl('set', 'skiff.blend', 'collections[name=Skiff].properties["aetheria.version"]=2');
    expect((await fl(...LOWER)).status).toBe(0);
    expect(JSON.parse(text('out/tug.prefab.json')).Version).toBe('2');
  });

  it.each([
    ['missing.blend', 2, 'no such file'],
    ['.', 2, 'is a folder'],
    ['pointer.blend', 1, 'git lfs pull'],
  ])('explains what is wrong with %s', async (path, status, reason) => {
    const { fl } = sandbox({ 'pointer.blend': 'version 1\n' });
    expect(await fl('aetheria', 'lower', path, '-o', 'out')).toMatchObject({
      status,
      stderr: expect.stringContaining(reason),
    });
  });
});

describe('an entity as JSON', () => {
  it('goes back onto its file unchanged', async () => {
    const { fl, bytes } = sandbox({ 'skiff.blend': skiff });
    await fl('convert', 'skiff.blend', 'skiff.json');
    expect((await fl('convert', 'skiff.json', 'copy.blend', '--onto', 'skiff.blend')).status).toBe(0);
    expect(bytes('copy.blend').equals(skiff)).toBe(true);
  });

  it('writes properties that were set, added and removed', async () => {
    const { fl, text, write } = sandbox({ 'skiff.blend': skiff });
    await fl('convert', 'skiff.blend', 'skiff.json');
    const document = JSON.parse(text('skiff.json'));
    Object.assign(document.value.objects.find(({ name }) => name === 'Winch').properties, {
      'aetheria.socket.size': 'enormous',
      note: [1, 2],
    });
    delete document.value.collections.find(({ name }) => name === 'Studio').properties['aetheria.export'];
    write('skiff.json', JSON.stringify(document));
    expect((await fl('convert', 'skiff.json', 'skiff.blend', '--onto', 'skiff.blend')).status).toBe(0);
    expect(JSON.parse((await fl('get', 'skiff.blend')).stdout)).toEqual(document.value);
  });

  it('takes a free key, but not a misspelt one of the contract', async () => {
    const { fl } = sandbox({ 'skiff.blend': skiff });
    expect((await fl('set', 'skiff.blend', 'objects[name=Winch].properties.note=1')).status).toBe(0);
    expect(await fl('set', 'skiff.blend', 'objects[name=Winch].properties["aetheria.socket.sise"]=1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('aetheria.socket.size'),
    });
  });

  it('cannot make a file from nothing, nor move an object', async () => {
    const { fl, bytes } = sandbox({ 'skiff.blend': skiff });
    await fl('convert', 'skiff.blend', 'skiff.json');
    expect((await fl('convert', 'skiff.json', 'new.blend')).stderr).toContain('--onto');
    expect(await fl('set', 'skiff.blend', 'objects[name=Winch].location[0]=1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Make this change in Blender'),
    });
    expect(bytes('skiff.blend').equals(skiff)).toBe(true);
  });
});

it('counts and draws an entity', async () => {
  const { fl } = sandbox({ 'skiff.blend': skiff });
  expect(JSON.parse((await fl('info', 'skiff.blend', '--format', 'json')).stdout)).toMatchObject({
    format: 'aetheria-entity',
    counts: { objects: 21, variants: 2, sockets: 3, ports: 4, colliders: 4 },
  });
  expect((await fl('render', 'skiff.blend', '--variant', 'tug', '-o', '-')).stdout).toContain('Winch (utility)');
  expect(await fl('render', 'skiff.blend', '--variant', 'barge', '-o', '-')).toMatchObject({
    status: 2,
    stderr: 'fl: There is no variant "barge". The entity has "raider", "tug".\n',
  });
});
