import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { EditorSession } from '../../editor/node/session';
import { slashed } from './identity';
import { open } from './open';

function twoMods() {
  const root = slashed(realpathSync.native(mkdtempSync(join(tmpdir(), 'fl-open-'))));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['base', 'one', 'two']) cpSync(`${samples}/sots`, `${root}/${name}`, { recursive: true });
  writeFileSync(`${root}/fl.toml`, 'version = 1\nbase = ["base"]\ntypo = 1\n');
  return root;
}

const SLUG = 'Weapons/bal_slug.weapon';

it('gives one workspace for paths in several projects, with what they share once', async () => {
  const root = twoMods();
  const workspace = await open([`${root}/one/${SLUG}`, `${root}/two`]);
  expect(workspace.named).toEqual([`${root}/one/${SLUG}`, `${root}/two`]);
  expect(workspace.projects.map(({ prefix }) => prefix)).toEqual([`${root}/one/`, `${root}/two/`]);
  expect(workspace.bases).toEqual([`${root}/base`]);
  expect([...workspace.settings.configs.keys()]).toEqual([`${root}/fl.toml`]);
  expect(workspace.diagnostics.filter(({ file }) => file === `${root}/fl.toml`)).toHaveLength(1);
});

it('holds edits as buffers until they are saved or dropped', async () => {
  const root = twoMods();
  const path = `${root}/two/${SLUG}`;
  const saved = await open([`${root}/one`, `${root}/two`]);
  const edited = saved.withText(path, 'weapon {');
  const bytes = await edited.read(path);
  expect(await edited.toWrite()).toEqual(new Map([[path, bytes]]));
  expect(edited.buffers.get(path).savedDocument).toBe(saved.documents.get(path));
  expect(edited.without(path).documents.get(path).text).toBe(saved.documents.get(path).text);
  expect([saved, edited.without(path), edited.withSaved(path, bytes)].map(({ buffers }) => buffers.size)).toEqual([
    0, 0, 0,
  ]);
  await expect(saved.with(path, undefined).read(path)).rejects.toThrow('no such file');
});

it.skipIf(process.platform === 'win32')('answers an editor by the path that it opened a file with', async () => {
  const root = twoMods();
  symlinkSync('one/Weapons', `${root}/guns`);
  const path = `${root}/guns/bal_slug.weapon`;
  const session = new EditorSession();
  onTestFinished(() => session.close());
  session.setBuffer(path, `${readFileSync(path, 'latin1')}\n}`);
  expect((await session.open(path)).project.game.id).not.toBe('folder');
  const files = [...(await session.problems()).keys()];
  expect(files).toContain(path);
  expect(files).not.toContain(`${root}/one/${SLUG}`);
});
