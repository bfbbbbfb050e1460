import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { makeFolder } from './make-folder';

function temporaryFolder() {
  const root = fs.mkdtempSync(join(tmpdir(), 'fl-test-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  return root;
}

it('makes and names the missing folders', () => {
  const root = temporaryFolder();
  const made = [];
  makeFolder(join(root, 'a/b'), { onMade: (folder) => made.push(folder) });
  expect(made).toEqual([join(root, 'a'), join(root, 'a/b')]);
  expect(fs.statSync(join(root, 'a/b')).isDirectory()).toBe(true);
});

it.runIf(process.platform === 'linux')('fails in a deleted folder, where Node would try for ever', () => {
  const root = temporaryFolder();
  const handle = fs.openSync(root, 'r');
  onTestFinished(() => fs.closeSync(handle));
  fs.rmdirSync(root);
  expect(() => makeFolder(`/proc/self/fd/${handle}/a/b`)).toThrow('ENOENT');
});
