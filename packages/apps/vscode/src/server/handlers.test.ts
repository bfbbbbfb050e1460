import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { createArchive } from '@fl/archive';
import { EditorSession } from '@fl/toolkit/node/editor';
import { expect, onTestFinished, test } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { archiveHandlers } from './archives';
import { commandHandlers } from './commands';
import { pictureHandlers } from './pictures';

/** The handlers on a copy of some samples. A path from there stands for a URI. */
function serverOn(...names) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'fl-handlers-')));
  for (const name of names) cpSync(join(samples, name), join(root, name), { recursive: true });
  const session = new EditorSession({ encodingOf: () => 'windows-1252' });
  onTestFinished(() => {
    session.close();
    rmSync(root, { recursive: true });
  });
  const pathOf = (uri) => join(root, uri);
  const uriOf = (path) => relative(root, path).replaceAll('\\', '/');
  const context = { session, plugins: [], pathOf, uriOf, warn() {} };
  return {
    ...archiveHandlers(context),
    ...commandHandlers(context),
    ...pictureHandlers(context),
    session,
    pathOf,
    read: (uri) => readFileSync(pathOf(uri), 'latin1'),
    codes: async (uri) => (await session.open(pathOf(uri))).diagnostics.map(({ code }) => code),
  };
}

test('an entry is checked and drawn with its archive, saved alone, and undone', async () => {
  const gob = 'force-engine/depot.gob';
  const server = serverOn(gob);
  const before = server.read(gob);
  const uri = `${gob}/DEPOT.INF`;
  const text = atob(await server.readEntry({ uri }));
  const level = await server.readEntry({ uri: `${gob}/DEPOT.LEV` });
  server.session.setBuffer(server.pathOf(uri), text);
  expect(await server.codes(uri)).toEqual([]);
  const edited = text.replace('client: lift', 'client: lyft');
  server.session.setBuffer(server.pathOf(uri), edited);
  expect(await server.codes(uri)).toHaveLength(1);
  expect(await server.draw({ uri, view: {} })).toContain('data-file="DEPOT.O"');
  const source = { file: 'DEPOT.O', path: ['objects', 0] };
  expect(await server.findSource({ uri, source })).toMatchObject({
    uri: `${gob}/DEPOT.O`,
    range: { start: { line: 20 } },
  });

  await server.changeEntries({ command: 'save', writes: [{ uri, base64: btoa(edited) }] });
  expect(atob(await server.readEntry({ uri }))).toBe(edited);
  expect(await server.readEntry({ uri: `${gob}/DEPOT.LEV` })).toBe(level);
  expect(await server.codes(uri)).toHaveLength(1);
  await server.changeEntries({ command: 'move', moves: [{ from: uri, to: `${gob}/OTHER.INF` }] });
  expect(await server.listEntries({ uri: gob })).toContain('OTHER.INF');
  for (const command of ['move', 'save'])
    expect((await server.undo({ uri: gob, dryRun: false })).summary).toContain(command);
  expect(server.read(gob)).toBe(before);
});

test('a level in a folder of a zip is one project, and what is no archive is refused', async () => {
  const server = serverOn();
  const read = (name) => readFileSync(join(samples, 'force-engine/depot', name));
  const files = ['DEPOT.LEV', 'DEPOT.INF', 'DEPOT.O'].map((name) => [`level/${name}`, read(name)]);
  writeFileSync(server.pathOf('a.zip'), createArchive('zip', new Map(files)));
  const uri = 'a.zip/level/DEPOT.INF';
  server.session.setBuffer(server.pathOf(uri), String(read('DEPOT.INF')).replace('client: lift', 'client: lyft'));
  expect(await server.codes(uri)).toHaveLength(1);
  writeFileSync(server.pathOf('b.gob'), 'text');
  await expect(server.listEntries({ uri: 'b.gob' })).rejects.toThrow('not a GOB');
});

test('a binary file is drawn from the disk, and a part of it is shown as JSON', async () => {
  const uri = 'aetheria/skiff.blend';
  const server = serverOn(uri);
  expect(await server.draw({ uri, view: {} })).toContain('data-path');
  expect((await server.findSource({ uri, source: { path: ['objects', 0] } })).json).toContain('"matrixWorld"');
});

test('a workspace is checked, fixed and given bases', async () => {
  const server = serverOn('sots', 'sots-tables', 'force-engine/depot.gob');
  const spare = 'sots/Weapons/spare.weapon';
  cpSync(server.pathOf('sots/Weapons/bal_slug.weapon'), server.pathOf(spare));
  expect((await server.check({ uris: ['sots'] })).files.map(({ uri }) => uri)).toContain(spare);
  expect((await server.fix({ uri: 'sots', dryRun: true })).diff).toContain('spare.weapon');
  expect(server.read('sots/Weapons/_weapons.txt')).not.toContain('spare.weapon');
  await server.fix({ uri: 'sots', dryRun: false });
  expect(server.read('sots/Weapons/_weapons.txt')).toContain('spare.weapon');

  await server.addBase({ uri: spare, base: 'sots-tables' });
  const config = await server.addBase({ uri: spare, base: 'force-engine/depot.gob' });
  expect([config, server.read(config)]).toEqual([
    'sots/fl.toml',
    expect.stringContaining('base = ["../force-engine/depot.gob", "../sots-tables"]'),
  ]);
  await expect(server.addBase({ uri: spare, base: '' })).rejects.toThrow('contains the project itself');
});

test("the first accent gets no warning when the editor has the game's encoding", async () => {
  const server = serverOn('sots');
  const uri = 'sots/Weapons/bal_slug.weapon';
  server.session.setBuffer(server.pathOf(uri), `// café\r\n${server.read(uri)}`);
  expect(await server.codes(uri)).toEqual([]);
});
