import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { exampleShip } from '../../../../formats/aetheria-entity/src/example-ship';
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
    stderr: 'fl: The variant "barge" does not exist. The entity has "raider", "tug".\n',
  });
});

describe('fl aetheria lower --prune', () => {
  const property = (key, value) => `collections[name=Tug].properties["aetheria.${key}"]=${value}`;
  const REPAINT = 'materials[0].properties["aetheria.id"]';

  /** A folder that two runs wrote into. The second renamed a variant and changed a material. */
  async function loweredTwice() {
    const box = sandbox({ 'skiff.blend': skiff });
    await box.fl(...LOWER);
    await box.fl('set', 'skiff.blend', `${REPAINT}=second`);
    await box.fl(...LOWER);
    await box.fl('set', 'skiff.blend', property('variant.variant_id', 'barge'), `${REPAINT}=third`);
    await box.fl('aetheria', 'lower', 'skiff.blend', '-o', 'fresh');
    return box;
  }

  it('leaves what a run into an empty folder would, and can be tried and undone', async () => {
    const { fl, snapshot, everything } = await loweredTwice();
    expect((await fl(...LOWER)).stderr).toContain('Earlier runs left 3 files');
    const before = everything('out');
    const tried = JSON.parse((await fl(...LOWER, '--prune', '--dry-run', '--format', 'json')).stdout);
    expect(tried.deleted).toHaveLength(3);
    expect(everything('out')).toEqual(before);
    expect((await fl(...LOWER, '--prune')).stderr).toContain('delete  out/tug.prefab.json');
    expect(Object.keys(everything('out'))).not.toContain('out/.fl-unused');
    expect(snapshot('out')).toEqual(snapshot('fresh'));
    await fl('undo', 'out');
    expect(everything('out')).toEqual(before);
  });

  it("keeps the user's files, edited packages, and what those need", async () => {
    const { fl, write, text, snapshot } = await loweredTwice();
    const stranger = `artifacts/${createHash('sha256').update('mine').digest('hex')}.png`;
    const own = {
      'notes.txt': '',
      'artifacts/mine.glb': '',
      [stranger]: 'mine',
      'backup.prefab.json': text('out/raider.prefab.json'),
    };
    for (const [path, content] of Object.entries(own)) write(`out/${path}`, content);
    write('out/tug.prefab.json', text('out/tug.prefab.json').replace('1970', '2001').replace('{', '{ '));
    const { stdout } = await fl(...LOWER, '--prune', '--dry-run', '--format', 'json');
    // Only the first run's material, which no package names.
    expect(JSON.parse(stdout).deleted).toEqual([expect.stringMatching(/^out\/artifacts\/\w{64}\.json$/)]);
    const { stderr } = await fl(...LOWER, '--prune');
    for (const path of ['tug.prefab.json', 'backup.prefab.json', stranger])
      expect(stderr).toContain(`Kept out/${path}`);
    expect(Object.values(snapshot('out'))).toContain('mine');
    expect((await fl('check', 'out')).status).toBe(0);
  });

  it("keeps another entity's packages and artifacts, and deletes nothing for an entity with errors", async () => {
    const { fl, write, snapshot } = sandbox({ 'skiff.blend': skiff });
    await fl(...LOWER);
    const first = snapshot('out');
    write('dart.blend', exampleShip());
    expect((await fl('aetheria', 'lower', 'dart.blend', '-o', 'out', '--prune')).status).toBe(0);
    const both = snapshot('out');
    expect(both).toMatchObject(first);
    await fl('set', 'skiff.blend', `${SHARE}=0.7`, '--force');
    expect((await fl(...LOWER, '--prune')).status).toBe(1);
    expect(snapshot('out')).toEqual(both);
  });
});

it('checks packages with their artifacts, by folder or by file, and beside other files', async () => {
  const { fl, text, root, write } = sandbox({ 'out/skiff.blend': skiff });
  await fl('aetheria', 'lower', 'out/skiff.blend', '-o', 'out');
  const report = async (path) => JSON.parse((await fl('check', path, '--format', 'json')).stdout);
  expect(await report('out')).toMatchObject({ files: 3, unrecognised: 1, diagnostics: [] });
  const { Assets } = JSON.parse(text('out/tug.prefab.json'));
  const mesh = `out/${Assets.find(({ Role }) => Role === 'mesh').Metadata.path}`;
  expect(JSON.parse((await fl('info', mesh, '--format', 'json')).stdout).format).toBe('glb');
  expect(JSON.parse((await fl('convert', 'out/tug.prefab.json', '-')).stdout).format).toBe('aetheria-prefab');
  write(mesh, 'damaged');
  rmSync(join(root, 'out', Assets.find(({ Role }) => Role === 'texture').Metadata.path));
  const { diagnostics } = await report('out/tug.prefab.json');
  expect(diagnostics.map(({ code }) => code)).toEqual(['aetheria/prefab-artifact', 'aetheria/prefab-artifact']);
});

it('converts an entity to a model of one variant', async () => {
  const { fl, text } = sandbox({ 'skiff.blend': skiff });
  expect((await fl('convert', 'skiff.blend', 'first.glb')).status).toBe(0);
  expect((await fl('convert', 'skiff.blend', 'tug.glb', '--variant', 'tug')).status).toBe(0);
  expect([text('first.glb').includes('"Winch"'), text('tug.glb').includes('"Winch"')]).toEqual([false, true]);
  expect(await fl('convert', 'skiff.blend', 'tug.glb')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(await fl('convert', 'skiff.blend', 'x.glb', '--variant', 'barge')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('variant "barge" does not exist'),
  });
  await fl('set', 'skiff.blend', `${SHARE}=0.7`, '--force');
  expect(await fl('convert', 'skiff.blend', 'x.glb')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('aetheria/mass-sum'),
  });
});
