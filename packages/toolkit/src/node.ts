export { type ArchivePlan, type ExtractOptions, planExtraction } from './archive/node/extract';
export { type PackOptions, planPacking } from './archive/node/pack';
export { rememberBuild } from './build/node/history';
export { type BuildOptions, type BuildPlan, planBuild } from './build/node/plan';
export { type CommitOptions, type Committer, createCommitter, saveFiles } from './changes/node/commit';
export type { Preview } from './changes/node/preview';
export { listUndoSteps, type UndoOptions, type UndoStep, undo } from './changes/node/undo';
export { type BaselineWrite, planBaselines } from './check/node/baseline';
export { type CheckOptions, type CheckResult, checkPaths } from './check/node/check';
export { type WatchReport, watchPaths } from './check/node/watch';
export { rememberApplied } from './convert/node/applied';
export { readCompanions } from './convert/node/companions';
export type { ConversionPlan, ConvertOptions } from './convert/node/conversion';
export { planConversion } from './convert/node/plan';
export { type DiffPathsOptions, diffForGit, diffPaths, releaseNotesFor } from './diff/node/compare';
export { type FixPlan, planFixes } from './fix/node';
export {
  type FrontlineOptions,
  type FrontlinePlan,
  type NewFrontlineOptions,
  type PaintingOptions,
  planFrontline,
  planPainting,
} from './frontline/node';
export {
  type GitSetupOptions,
  type MergePathOptions,
  type MergePlan,
  planGitSetup,
  planMerge,
} from './merge/node';
export { type NewProjectOptions, type NewProjectPlan, planNewProject } from './new/node';
export { loadPlugins } from './plugins/node';
export { columnsOfPaths, filesToEdit, getValues, tableOfPaths, type WhereOptions } from './query/node';
export type { NameOptions } from './refactor/node/projects';
export { prepareCopy, prepareRename, type Refactoring } from './refactor/node/refactor';
export { type NamePlace, type NameReport, reportName, reportUnused } from './refactor/node/refs';
export { type BuiltTexture, buildTextures } from './textures/node/build';
export type { TextureOptions } from './textures/node/masters';
export { openSatelliteEncoder, type SatelliteEncoder } from './textures/node/satellite';
export { expandGlobs } from './workspace/node/globs';
export { open, openWorkspace } from './workspace/node/open';
export type { OpenOptions } from './workspace/node/options';
export { findSource, openSource, parseSource, readDocument, type Source } from './workspace/node/source';
