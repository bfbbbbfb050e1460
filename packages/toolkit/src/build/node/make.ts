import type { Diagnostic, Document, FileMove } from '@fl/core';
import type { PreparedRelease, ReleaseFiles, ReleaseTools } from '@fl/core/plugin';
import { RefusalError } from '../../errors';
import { buildTextures } from '../../textures/node/build';
import type { OpenOptions } from '../../workspace/node/options';
import type { Workspace } from '../../workspace/workspace';
import { type Package, type Packaging, packageRelease, requirePortable } from '../package';
import { type LeftOut, selectFiles } from '../select';
import type { BuildSource } from './source';

/** The options that a release depends on. */
export interface MakeOptions extends Pick<OpenOptions, 'base' | 'baseline' | 'limits' | 'plugins' | 'onProgress'> {
  /** Refuse a result with warnings too. */
  strict?: boolean | undefined;
  /** `false` encodes every texture again, and keeps none in the user's cache folder. */
  cache?: boolean | undefined;
  /** Called as textures are encoded. */
  onTextureProgress?: ((done: number, total: number) => void) | undefined;
}

/** The report on a release, as plain data. */
export interface BuildReport {
  /** The files that players get. These paths, and those in `made` and `leftOut`, are relative to the project. */
  files: string[];
  made: readonly FileMove[];
  leftOut: LeftOut[];
  /** The warnings and notes of the result, each at its file in the project. */
  diagnostics: Diagnostic[];
  notes: string[];
}

/** A release that is checked and packed. */
export interface MadeRelease {
  packaged: Package;
  report: BuildReport;
  documents: ReadonlyMap<string, Document>;
  /** Whether a texture could not be encoded. The result may change once the encoder is installed. */
  hasFallback: boolean;
}

const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

function refuseFor(problems: readonly Diagnostic[], { documents, settings }: Workspace, message: string): void {
  const [first] = problems;
  if (first) throw new RefusalError(message, problems, documents.get(first.file) ?? settings.configAt(first.file));
}

/** Reads the files to ship, and lets the game's plug-in generate the rest. */
async function assemble(source: BuildSource, tools: ReleaseTools): Promise<PreparedRelease & { leftOut: LeftOut[] }> {
  const { workspace, release } = source;
  const { settings } = workspace;
  const faults = [...settings.configs.values()].flatMap(({ document }) => document.diagnostics.filter(isError));
  refuseFor(faults, workspace, 'fl.toml has errors, so fl cannot tell which files to ship. Nothing was written.');
  const { shipped, leftOut } = selectFiles({ ...source, settings });
  if (!shipped.some(source.ships))
    throw new RefusalError(
      'There is nothing to build: the project has no file that the game loads, or fl.toml excludes them all.',
    );

  const files = new Map<string, Uint8Array>();
  for (const path of shipped) files.set(path, await source.read(path));
  const prepared = (await release.prepare?.(files, tools)) ?? { files };
  const sources = new Set(prepared.made?.map(({ from }) => from));
  const made = new Set(prepared.made?.map(({ to }) => to));
  for (const path of shipped) {
    const isKept = prepared.files.has(path) && !made.has(path);
    if (!isKept && !sources.has(path)) leftOut.push({ path, reason: 'replaced' });
  }
  return { ...prepared, leftOut };
}

async function check(source: BuildSource, files: ReleaseFiles, { strict }: MakeOptions) {
  const result = await source.check(files);
  // A rule that silences a problem in a left-out file is still in use in the project.
  const diagnostics = result.diagnostics.filter(({ code }) => code !== 'silence/unused');
  refuseFor(diagnostics.filter(isError), result, 'The release would have errors, so nothing was written.');
  const warnings = strict ? diagnostics.filter(({ severity }) => severity === 'warning') : [];
  refuseFor(warnings, result, 'The release would have warnings and --strict is set, so nothing was written.');
  const silenced = result.silenced.filter(({ diagnostic }) => isError(diagnostic)).length;
  const notes =
    silenced > 0 ? [`Errors in the release that are silenced by fl.toml, a baseline or a comment: ${silenced}.`] : [];
  return { diagnostics, documents: result.documents, notes };
}

/** Selects, prepares, checks and packs. Rejects with a `RefusalError` if the result has errors. */
export async function makeRelease(
  source: BuildSource,
  packaging: Packaging,
  options: MakeOptions,
): Promise<MadeRelease> {
  let hasFallback = false;
  const {
    files,
    made = [],
    notes = [],
    leftOut,
  } = await assemble(source, {
    async buildTextures(tree) {
      const { limits, cache, onTextureProgress } = options;
      const textures = await buildTextures(tree, { limits, cache, onProgress: onTextureProgress });
      hasFallback ||= textures.some(({ outcome }) => outcome === 'png');
      return textures;
    },
  });
  requirePortable(files.keys());
  const checked = await check(source, files, options);
  const packaged = await packageRelease(files, source.release, packaging);
  const noRoom = new Set('bytes' in packaged ? packaged.noRoom : []);
  for (const path of noRoom) leftOut.push({ path, reason: 'no-room' });
  const report = {
    files: [...files.keys()].filter((path) => !noRoom.has(path)).sort(),
    made,
    leftOut: leftOut.sort((a, b) => (a.path < b.path ? -1 : 1)),
    // Fixes apply to the project and not to the release, so only fl check offers them.
    diagnostics: checked.diagnostics.map(({ fix: _fix, ...rest }) => rest),
    notes: [...notes, ...checked.notes],
  };
  return { packaged, report, documents: checked.documents, hasFallback };
}
