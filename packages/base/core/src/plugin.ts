// How a game reaches the toolkit, the command and the language server. This entry point loads nothing else.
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
