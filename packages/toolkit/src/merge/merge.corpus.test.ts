import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { folderTree } from '@fl/core/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { corpus, hasCorpus } from '../../../../test-corpus.fixture';
import { mergeTrees } from '../index';
import { readComments, readFacts } from './independent-reader.fixture';

const FOLDERS = { base: 'sots-more/stock', ours: 'sots-more/hively', theirs: 'sots/bsots' };
const hasGit = spawnSync('git', ['--version']).status === 0;

describe.skipIf(!hasCorpus)('two real mods over the stock game', () => {
  const files = [];

  beforeAll(async () => {
    const trees = Object.fromEntries(
      Object.entries(FOLDERS).map(([name, folder]) => [name, folderTree(join(corpus, folder))]),
    );
    const merge = await mergeTrees(trees, { overlays: true, decide: () => 'ours' });
    const listings = await Promise.all(Object.values(trees).map((tree) => tree.list()));
    for (const file of listings[1].filter((path) => /\.(weapon|shipsection)$/i.test(path))) {
      const paths = listings.map((listing) => listing.find((path) => path.toLowerCase() === file.toLowerCase()));
      if (paths.includes(undefined)) continue;
      const versions = await Promise.all(Object.values(trees).map((tree, at) => tree.read(paths[at])));
      if (versions.slice(1).some((bytes) => Buffer.compare(bytes, versions[0]) === 0)) continue;
      const [base, ours, theirs, merged] = [...versions, merge.files.get(file)].map(readFacts);
      const keys = [...new Set([base, ours, theirs, merged].flatMap((facts) => [...facts.keys()]))];
      const disputed = keys.filter((key) => new Set([base, ours, theirs].map((facts) => facts.get(key))).size === 3);
      const onDisk = Object.values(FOLDERS).map((folder, at) => join(corpus, folder, paths[at]));
      const conflicts = merge.conflicts.filter((conflict) => conflict.file === file);
      files.push({
        file,
        onDisk,
        versions,
        bytes: merge.files.get(file),
        base,
        ours,
        theirs,
        merged,
        keys,
        disputed,
        conflicts,
      });
    }
  }, 600_000);

  test('an independent reader finds each value that only one side changed', () => {
    let confirmed = 0;
    for (const { file, base, ours, theirs, merged, keys, disputed, conflicts } of files) {
      // A block that one side removed and the other changed is in dispute as a whole.
      const blocks = conflicts
        .filter(({ base }) => typeof base === 'object')
        .map(({ path }) => `${path.replaceAll('.', '#1/')}#1/`);
      for (const key of keys.filter(
        (key) => !disputed.includes(key) && !blocks.some((block) => key.startsWith(block)),
      )) {
        const wanted = ours.get(key) === base.get(key) ? theirs.get(key) : ours.get(key);
        expect(merged.get(key), `${file} ${key}`).toBe(wanted);
        if (wanted !== base.get(key)) confirmed++;
      }
      expect(conflicts.length > 0 || disputed.length === 0, file).toBe(true);
    }
    expect(confirmed).toBe(986);
  });

  test('no new comment is dropped unreported', () => {
    for (const { file, versions, bytes } of files.filter(({ conflicts }) => conflicts.length === 0)) {
      const [base, ours, theirs, merged] = [...versions, bytes].map(readComments);
      expect(
        [...ours, ...theirs].filter((comment) => !base.has(comment) && !merged.has(comment)),
        file,
      ).toEqual([]);
    }
  });

  test('nine in ten of the files with no disputed value merge cleanly', () => {
    const undisputed = files.filter(({ disputed }) => disputed.length === 0);
    const clean = undisputed.filter(({ conflicts }) => conflicts.length === 0);
    expect([files.length, undisputed.length]).toEqual([77, 59]);
    expect(clean.length / undisputed.length).toBeGreaterThanOrEqual(0.9);
  });

  test.skipIf(!hasGit)('git’s line merge conflicts in them all', () => {
    const statuses = files.map(
      ({ onDisk: [base, ours, theirs] }) => spawnSync('git', ['merge-file', '-p', ours, base, theirs]).status,
    );
    expect(statuses.filter((conflicts) => conflicts === 0)).toEqual([]);
  });
});
