export type { ChangedFile, ChangeSet, FileChange } from './changes/change-set';
export { unifiedDiff } from './changes/patch';
export { toGithubAnnotation, toSarif } from './check/annotations';
export { fromJsonDocument, type JsonDocument, toJsonDocument, type WriteBackOptions } from './convert/json-document';
export { describeDifference } from './diff/describe';
export type { Difference, FileDifference, PixelChanges } from './diff/difference';
export { diffDocuments } from './diff/documents';
export { type DiffOptions, diffTrees } from './diff/trees';
export { RefusalError, UsageError } from './errors';
export { allCodes, describeCode, type Explained, explain, jsonSchema } from './explain';
export { applyFixes, type FixOptions, type FixResult, type HeldFix } from './fix/fix';
export { describeDocument, describeWorkspace, type Info, render } from './info/summary';
export { allPlugins, type PluginOptions } from './plugins/plugins';
export { type CopyOptions, planCopy } from './refactor/copy';
export type { Mention } from './refactor/mentions';
export { findNames, findReferences, type NameQuery, type Occurrences } from './refactor/names';
export type { NewFile, RefactorOptions, RefactorPlan } from './refactor/plan';
export { planRename } from './refactor/rename';
export { findUnused, type Unused } from './refactor/unused';
export { allFormats, type DetectOptions, detect, findFormat, parse } from './registry';
export { getValue } from './set/get';
export { type SetRequest, type SetResult, setValues } from './set/set';
export { type CellChange, fromSheet, type SheetOptions } from './sheet/from-sheet';
export { toSheet } from './sheet/to-sheet';
export type { Surroundings } from './workspace/silencing/settings';
export type { Silenced } from './workspace/silencing/silence';
export { openWorkingCopy, type WorkingCopy } from './workspace/working-copy';
export {
  loadDetectedProject as loadProject,
  loadWorkspace,
  type MountedProject,
  type Workspace,
  type WorkspaceOptions,
} from './workspace/workspace';
