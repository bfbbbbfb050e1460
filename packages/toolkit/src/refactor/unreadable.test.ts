import { FileError, memoryTree } from '@fl/core';
import { expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { loadProject } from '../index';
import { planCopy } from './copy';
import { readFolder } from './projects.fixture';
import { planRename } from './rename';

const STRINGS = 'Locale/EN/Strings.csv';

function withLockedStrings() {
  const tree = memoryTree(readFolder(`${samples}/sots`));
  const locked = new FileError(STRINGS, 'another program has it open.');
  return loadProject({
    list: () => tree.list(),
    read: (path) => (path === STRINGS ? Promise.reject(locked) : tree.read(path)),
  });
}

it.each([planRename, planCopy])('$name needs force to leave out a file that cannot be read', async (plan) => {
  const project = await withLockedStrings();
  const attempt = async (force) => plan(project, { kind: 'tech', name: 'WEP_Slug' }, 'WEP_Rail', { force });
  await expect(attempt(false)).rejects.toMatchObject({ diagnostics: [{ code: 'file/unreadable', file: STRINGS }] });
  expect((await attempt(true)).edits).not.toEqual([]);
});
