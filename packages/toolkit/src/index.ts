export type { LeftOut } from './build/select';
export type { ChangedFile, ChangeSet, FileChange } from './changes/change-set';
export { unifiedDiff } from './changes/patch';
export { toGithubAnnotation, toSarif } from './check/annotations';
export { fromJsonDocument, type JsonDocument, toJsonDocument, type WriteBackOptions } from './convert/json-document';
export { describeDifference } from './diff/describe';
export type { Difference, FileDifference, PixelChanges } from './diff/difference';
export { diffDocuments } from './diff/documents';
export type { DiffFilter } from './diff/filter';
export { type NotesOptions, releaseNotes, type Version } from './diff/release-notes';
export { type FolderSummary, summariseDiff } from './diff/summary';
export { type DiffOptions, diffTrees } from './diff/trees';
export { RefusalError, UsageError } from './errors';
export { allCodes, describeCode, type Explained, explain, jsonSchema } from './explain';
export { applyFixes, type FixOptions, type FixResult, type HeldFix } from './fix/fix';
export { type FrontlineTheater, findFrontlineTheater } from './frontline/theater';
export { describeDocument, describeWorkspace, type Info, render } from './info/summary';
export type { Conflict, Decide } from './merge/conflicts';
export { type Merge, type MergeOptions, mergeTrees } from './merge/index';
export type { Side, Versions } from './merge/versions';
export { allPlugins, type PluginOptions } from './plugins/plugins';
export type { TableQuery } from './query/parse-query';
export { printTable, tableToJson } from './query/print';
export {
  type ColumnInfo,
  listColumns,
  queryTable,
  type Table,
  type TableCell,
  type TableRow,
  type TableSource,
} from './query/table';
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
export type { UnsavedFile } from './workspace/buffers';
export { loadDetectedProject as loadProject, loadWorkspace, open } from './workspace/open';
export type { WorkspaceOptions } from './workspace/options';
export type { Surroundings } from './workspace/settings';
export type { Silenced } from './workspace/silencing/silence';

export { openWorkingCopy, type WorkingCopy } from './workspace/working-copy';
export type { MountedProject, Workspace } from './workspace/workspace';
