import { basename, relative, resolve } from 'node:path';
import { staysInside } from '@fl/core/format';
import { realPath } from '@fl/core/node/internal';
import type { NextStep } from '@fl/core/plugin';
import { isHidden } from '../build/private-files';
import type { ChangeSet } from '../changes/change-set';
import { RefusalError, UsageError } from '../errors';
import type { OpenOptions } from '../workspace/node/options';
import { descend, prefixOf, slashed } from '../workspace/node/source';
import { openGivenBases } from '../workspace/node/surroundings';
import { CONFIG_NAME } from '../workspace/paths';
import { findSample, projectName } from './samples';
import { settingsFile } from './settings-file';

/** Options of `planNewProject`. Each `base` is written into the project's `fl.toml`. */
export type NewProjectOptions = Pick<OpenOptions, 'base' | 'limits' | 'plugins'>;

/** A new project, with nothing written yet. */
export interface NewProjectPlan extends ChangeSet {
  /** What it is, in a few words. */
  title: string;
  nextSteps: readonly NextStep[];
}

/** Hidden files are allowed, such as those of a new git repository. */
async function requireEmpty(folder: string, options: NewProjectOptions): Promise<void> {
  const { source, rest } = await descend(folder, options);
  if (source.bytes || source.inside)
    throw new UsageError(`${source.path} is a file, or is inside an archive. Name a new folder.`);
  const taken = rest.length === 0 && (await source.tree?.list())?.find((path) => !isHidden(path));
  if (taken) throw new RefusalError(`${folder} is not empty: it contains ${taken}. Name a new folder.`);
}

/**
 * Plans the files that `fl new` would make. `game` is the id of one of `allSamples`. Rejects with a `RefusalError`
 * for a folder that has files.
 *
 * @example
 * ```js
 * import { planNewProject } from '@fl/toolkit/node';
 *
 * const { writes } = await planNewProject('fighters-legacy', 'new-pack');
 * console.log(writes.some(({ path }) => path === 'new-pack/manifest.toml')); // → true
 * ```
 */
export async function planNewProject(
  game: string,
  folder: string,
  options: NewProjectOptions = {},
): Promise<NewProjectPlan> {
  const sample = await findSample(game, options);
  if (folder === '' || folder === '-') throw new UsageError('Name a folder for the new project.');
  await requireEmpty(folder, options);
  const bases = (await openGivenBases(options)).map(({ path = '' }) => slashed(relative(realPath(folder), path)));
  const name = projectName(basename(resolve(folder)));
  const { files, nextSteps = [] } = sample.create({ name, hasBase: bases.length > 0 });

  const writes = Object.entries({ ...files, [CONFIG_NAME]: settingsFile(bases) }).map(([path, contents]) => {
    if (!staysInside(path))
      throw new UsageError(`The sample ${game} has the file ${path}, which is outside its folder.`);
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    return { path: prefixOf(slashed(folder)) + path, bytes, expected: 'absent' as const };
  });
  return {
    writes,
    title: sample.title,
    nextSteps: [
      ...nextSteps,
      { purpose: 'Check it after each change.', command: ['check', '.'] },
      { purpose: 'Build the release that players install.', command: ['build', '.', '-o', `dist/${name}.zip`] },
    ],
  };
}
