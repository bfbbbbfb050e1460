// What a format is built from. Users of a format need none of it.
export { type Example, type ExampleFiles, type Explanation, Sample } from './diagnostics/explanation';
export type { Details, FixPlan, Reporter, Spot, Where } from './diagnostics/findings';
export { nearest } from './diagnostics/suggest';
export { bestFormat, Confidence, candidate } from './document/candidate';
export type { Conversion, ConversionContext, Converted } from './document/conversion';
export { defineFormat, type FormatWith, subjectOf } from './document/define-format';
export type { FormatDefinition } from './document/definition';
export { diagnose, locate } from './document/diagnose';
export type { PositionRule, Positions, PositionUse } from './document/positions';
export type { Subject, SymbolPlan } from './document/subject';
export {
  type Codec,
  type Decoded,
  type Place,
  type ReadContext,
  type Reading,
  rawBytes,
  type Syntax,
} from './document/syntax';
export { limitHint } from './limits';
export { staysInside } from './project/file-tree';
export { type Cause, fileDiagnostic, type LinkKind, type LinkProblem } from './project/game';
export type { Derived, Naming } from './project/naming';
export { replaceValue } from './syntax/columns';
export { type CommaList, spliceCommaList } from './syntax/comma-list';
export type { Entry, EntryBlock, Placement, PrintEntry } from './syntax/entry';
export { EntryEditor, type KeySyntax, type ListSyntax, type NewItem } from './syntax/entry-editor';
export { type EntrySyntaxDefinition, entrySyntax } from './syntax/entry-syntax';
export type { EntryGroup, EntryPair, EntryPrinting, KeyedEntry } from './syntax/entry-writer';
export type { KeyChange } from './syntax/key-plan';
export type { Arrival, Rearrangement } from './syntax/list-plan';
export type { CommentStyle } from './syntax/ownership';
export { spellNumber } from './syntax/spell-number';
export { type Lines, Splicer } from './syntax/splicer';
export { type Grammar, matchTree, parseTree, reportTooDeep, Tree } from './syntax/tree';
export { applyEdits, concatBytes } from './text/apply-edits';
export { foldCase } from './text/characters';
export { decode, encode, findUnencodable } from './text/encodings';
export {
  endsLine,
  indentAt,
  lineEnd,
  lineStart,
  nextLineStart,
  skipBlanks,
  skipBlanksBack,
  startsLine,
} from './text/lines';
export { typingHint } from './text/lookalikes';
export { type TextOptions, textCodec } from './text/text-codec';
export {
  type Change,
  diff,
  eachChange,
  isRearranged,
  type ListChange,
  type RecordChange,
  type Replacement,
} from './value/diff';
export { entriesOf, getKey, isList, isRecord, isSamples, type Sound, setKey, show } from './value/value';

// Released, and kept for the programs that import them.

export {
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  endOfLines,
  /** @deprecated Use `checkExample` of `@fl/testing`. */
  exampleTree,
  /** @deprecated Read the format's `idKeys`. */
  idOf,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  type KeyPadding,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  type LineList,
  /** @deprecated Use `position` of a document. */
  LineTable,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  type ListPlan,
  /** @deprecated Use `show`. */
  nameCharacter,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  ownedLines,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  paddingAfter,
  /** @deprecated Use the `text` of a `candidate`. */
  peekText,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  planList,
  /** @deprecated Use `lineStart`. */
  previousLineStart,
  /** @deprecated Use `show`, or `formatDiagnostic` of `@fl/core`. */
  printable,
  /** @deprecated Catch `EditError` of `@fl/core`. */
  ReadBackError,
  /** @deprecated Use `replaceValue`. */
  replaceCell,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  spliceLineList,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  startOfLines,
  /** @deprecated Use `entrySyntax` or `EntryEditor`. */
  trailingComment,
  /** @deprecated Use `position` of a document. */
  visualColumn,
  /** @deprecated Use `findUnencodable`. */
  whyUnencodable,
} from './internal';
