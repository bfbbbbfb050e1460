// How a game reaches the toolkit, the command and the language server. This entry point loads next to nothing.
export type { Column, ColumnParameter, Row } from './plugin/column';
export {
  type ArchiveReader,
  type ArchiveTree,
  type Deferred,
  definePlugin,
  type LazyFormat,
  type LazyGame,
  type Plugin,
  type PluginDefinition,
} from './plugin/define-plugin';
export { displayNameAt } from './plugin/display-name';
export type {
  PreparedRelease,
  Release,
  ReleaseArchive,
  ReleaseFiles,
  ReleaseTexture,
  ReleaseTools,
} from './plugin/release';
export type { NextStep, Sample, SampleProject, SampleRequest } from './plugin/sample';
