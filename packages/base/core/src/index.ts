export { type FrameOptions, formatDiagnostic } from './diagnostics/code-frame';
export type { Diagnostic, FileEdits, FileLocation, Fix, Related, Severity } from './diagnostics/diagnostic';
export type {
  Candidate,
  Document,
  DocumentBase,
  DocumentSymbol,
  EditOptions,
  Format,
  ParseOptions,
  ProjectSymbol,
  ProjectView,
  RenderOptions,
  SyntaxNode,
} from './document/document';
export { type DeepDraft, editDeep } from './document/edit-deep';
export type { Slot, Term } from './document/slot';
export type { Piece } from './document/syntax';
export { documentAt, hasFormat } from './document/typed-documents';
export { DEFAULT_LIMITS, type Limits } from './limits';
export { FileError, type FileTree, layeredTree, memoryTree, subtree } from './project/file-tree';
export type { Game } from './project/game';
export type { FileMove, NameChange, SymbolName } from './project/naming';
export { loadProject, type Project, type ProjectOptions, type Reference } from './project/project';
export type { Encoding } from './text/encodings';
export type { Position } from './text/lines';
export type { ByteEdit, Edit, Span, TextEdit } from './text/span';
export { clone } from './value/draft';
export { EditError } from './value/edit-error';
export { fromJson, type Json, toJson } from './value/json';
export { formatPath, type Path, valueAt } from './value/path';
export {
  DateTime,
  type Draft,
  equal,
  type Frozen,
  type Samples,
  type Scalar,
  type Unchecked,
  type Value,
  type ValueRecord,
} from './value/value';
