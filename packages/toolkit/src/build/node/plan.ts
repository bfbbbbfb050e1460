import type { Document } from '@fl/core';
import { realPath } from '@fl/core/node/internal';
import type { ChangeSet } from '../../changes/change-set';
import { refuseMisnamedFolders } from '../../changes/node/output-path';
import { prefixOf, slashed } from '../../workspace/node/source';
import { packagingOf } from '../package';
import { releaseCache } from './cache';
import { listProject } from './folder';
import { type BuildHistory, readHistory } from './history';
import { type BuildReport, type MakeOptions, makeRelease } from './make';
import { type Output, planOutput, requireKindOfOutput } from './output';
import { type BuildSource, openBuildSource } from './source';

/** Options of `planBuild`. */
export interface BuildOptions extends MakeOptions {
  /** Replace files in the output that no build of this project made. */
  force?: boolean | undefined;
  /**
   * Any text that changes whenever the code of fl does, such as a hash of your lockfile. With it, a release is kept in
   * the user's cache folder, and used again while no input has changed.
   */
  codeVersion?: string | undefined;
}

/** A release that is made and checked, with nothing written yet. */
export interface BuildPlan extends ChangeSet, BuildReport {
  /** The archive, or the folder that contains the release. */
  output: string;
  /** The documents that `diagnostics` are in. There are none for a release from the cache. */
  documents: ReadonlyMap<string, Document>;
  /** For `rememberBuild`. */
  history: BuildHistory;
}

function foreignFileNotes({ path, foreignFiles: [first, ...others] }: Output): string[] {
  if (first === undefined) return [];
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return [`${path} also contains ${first}${more}, which this build did not make and does not delete.`];
}

/**
 * Plans what `fl build` would write: the release that players install, as a folder or as the archive that `output`
 * names. Rejects with a `RefusalError` if the result has errors, or if writing it would lose anything.
 * Write the plan with `createCommitter`, then pass it to `rememberBuild`.
 *
 * @example
 * ```js
 * import { planBuild } from '@fl/toolkit/node';
 *
 * const plan = await planBuild('test-corpus/sots', 'my-mod.zip');
 * console.log(plan.output, plan.files.includes('Weapons/bal_slug.weapon')); // → my-mod.zip true
 * ```
 */
export async function planBuild(project: string, output: string, options: BuildOptions = {}): Promise<BuildPlan> {
  const history = readHistory(project, output);
  const realOutput = realPath(output);
  const folder = await listProject(project, (real) => real === realOutput || history.files.has(real), options);
  const packaging = packagingOf(output, folder.release);
  const path = slashed(output);
  requireKindOfOutput(path, packaging !== 'folder');
  const probe = { path: packaging === 'folder' ? `${prefixOf(path)}file` : path, bytes: undefined };
  await refuseMisnamedFolders({ input: '', output, writes: [probe] }, options);

  const cache = releaseCache(folder, packaging, options);
  let source: BuildSource | undefined;
  const opened = async (): Promise<BuildSource> => {
    source ??= await openBuildSource({ ...folder, tree: cache.tree }, options);
    return source;
  };
  let release = await cache.get();
  if (!release) {
    release = await makeRelease(await opened(), packaging, options);
    await cache.put(release, (await opened()).workspace.settings);
  }

  const ships = async (file: string): Promise<boolean> => (await opened()).ships(file);
  const written = await planOutput(release.packaged, path, { root: folder.root, ships, history, force: options.force });
  return {
    ...release.report,
    notes: [...release.report.notes, ...foreignFileNotes(written)],
    documents: release.documents,
    writes: written.writes,
    bases: source?.workspace.bases,
    output: written.path,
    history: written.history,
  };
}
