import type { Diagnostic, Document, FileMove } from '@fl/core';
import { realPath } from '@fl/core/node/internal';
import type { PreparedRelease, ReleaseFiles } from '@fl/core/plugin';
import type { ChangeSet } from '../../changes/change-set';
import { refuseMisnamedFolders } from '../../changes/node/output-path';
import { RefusalError } from '../../errors';
import { buildTextures } from '../../textures/node/build';
import type { OpenOptions } from '../../workspace/node/options';
import { prefixOf, slashed } from '../../workspace/node/source';
import type { Workspace } from '../../workspace/workspace';
import { packageRelease, packagingOf, requirePortable } from '../package';
import { type LeftOut, selectFiles } from '../select';
import { type BuildHistory, readHistory } from './history';
import { planOutput, requireKindOfOutput } from './output';
import { type BuildSource, openBuildSource } from './source';

/** Options of `planBuild`. */
export interface BuildOptions extends Pick<OpenOptions, 'base' | 'baseline' | 'limits' | 'plugins' | 'onProgress'> {
  /** Refuse a result with warnings too. */
  strict?: boolean | undefined;
  /** Replace files in the output that no build of this project made. */
  force?: boolean | undefined;
  /** Called as textures are encoded. */
  onTextureProgress?: ((done: number, total: number) => void) | undefined;
}

/** A release that is made and checked, with nothing written yet. */
export interface BuildPlan extends ChangeSet {
  /** The archive, or the folder that holds the release. */
  output: string;
  /** What players get. These paths, and those of the next two, are from the top of the project. */
  files: string[];
  made: readonly FileMove[];
  leftOut: LeftOut[];
  /** The warnings and notes of the result, each at its file in the project. */
  diagnostics: Diagnostic[];
  /** The documents that those are in. */
  documents: ReadonlyMap<string, Document>;
  notes: string[];
  /** For `rememberBuild`. */
  history: BuildHistory;
}

const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

function refuseFor(problems: readonly Diagnostic[], { documents, settings }: Workspace, message: string): void {
  const [first] = problems;
  if (first) throw new RefusalError(message, problems, documents.get(first.file) ?? settings.configAt(first.file));
}

/** Reads the files that ship, and has the game make the rest. */
async function assemble(source: BuildSource, options: BuildOptions): Promise<PreparedRelease & { leftOut: LeftOut[] }> {
  const { workspace, release } = source;
  const { settings } = workspace;
  const faults = [...settings.configs.values()].flatMap(({ document }) => document.diagnostics.filter(isError));
  refuseFor(faults, workspace, 'fl.toml has errors, so it is not certain what is to be shipped. Nothing was written.');
  const { shipped, leftOut } = selectFiles({ ...source, settings });
  if (!shipped.some(source.ships))
    throw new RefusalError(
      'There is nothing to build: the project has no file that the game loads, or all are excluded.',
    );

  const files = new Map<string, Uint8Array>();
  for (const path of shipped) files.set(path, await source.read(path));
  const textureOptions = { limits: options.limits, onProgress: options.onTextureProgress };
  const prepared = (await release.prepare?.(files, {
    buildTextures: (tree) => buildTextures(tree, textureOptions),
  })) ?? { files };
  const sources = new Set(prepared.made?.map(({ from }) => from));
  const made = new Set(prepared.made?.map(({ to }) => to));
  for (const path of shipped) {
    const isKept = prepared.files.has(path) && !made.has(path);
    if (!isKept && !sources.has(path)) leftOut.push({ path, reason: 'replaced' });
  }
  return { ...prepared, leftOut };
}

async function check(source: BuildSource, files: ReleaseFiles, { strict }: BuildOptions) {
  const result = await source.check(files);
  // What silences a problem of a file that is left out is not unused in the project.
  const diagnostics = result.diagnostics.filter(({ code }) => code !== 'silence/unused');
  refuseFor(diagnostics.filter(isError), result, 'The release would have errors, so nothing was written.');
  const warnings = strict ? diagnostics.filter(({ severity }) => severity === 'warning') : [];
  refuseFor(warnings, result, 'The release would have warnings, which --strict refuses, so nothing was written.');
  const silenced = result.silenced.filter(({ diagnostic }) => isError(diagnostic)).length;
  const notes =
    silenced > 0 ? [`The release has errors that fl.toml, a baseline or a comment silences: ${silenced}.`] : [];
  return { diagnostics, documents: result.documents, notes };
}

/**
 * Works out what `fl build` would write: what players install, as a folder or as the archive that `output` names.
 * Rejects with a `RefusalError` if the result has errors, or if writing it would lose anything.
 *
 * @example
 * const { plan } = await createCommitter().commit(() => planBuild('my-pack', 'dist/my-pack.zip'));
 * rememberBuild(plan);
 */
export async function planBuild(project: string, output: string, options: BuildOptions = {}): Promise<BuildPlan> {
  const history = readHistory(project, output);
  const realOutput = realPath(output);
  const source = await openBuildSource(project, (real) => real === realOutput || history.files.has(real), options);
  const packaging = packagingOf(output, source.release);
  const path = slashed(output);
  requireKindOfOutput(path, packaging !== 'folder');
  const probe = { path: packaging === 'folder' ? `${prefixOf(path)}file` : path, bytes: undefined };
  await refuseMisnamedFolders({ input: '', output, writes: [probe] }, options);

  const { files, made = [], notes = [], leftOut } = await assemble(source, options);
  requirePortable(files.keys());
  const checked = await check(source, files, options);
  const packaged = await packageRelease(files, source.release, packaging);
  const noRoom = new Set('bytes' in packaged ? packaged.noRoom : []);
  for (const file of noRoom) leftOut.push({ path: file, reason: 'no-room' });

  const written = await planOutput(packaged, path, { source, history, force: options.force });
  const [stranger, ...others] = written.strangers;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  const kept =
    stranger === undefined ? [] : [`${written.path} also has ${stranger}${more}, from no build. It is kept.`];
  return {
    writes: written.writes,
    bases: source.workspace.bases,
    output: written.path,
    files: [...files.keys()].filter((file) => !noRoom.has(file)).sort(),
    made,
    leftOut: leftOut.sort((a, b) => (a.path < b.path ? -1 : 1)),
    diagnostics: checked.diagnostics,
    documents: checked.documents,
    notes: [...notes, ...checked.notes, ...kept],
    history: written.history,
  };
}
