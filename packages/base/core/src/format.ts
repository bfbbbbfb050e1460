// What a format is built from. Users of a format need none of it.
export { type Example, type ExampleFiles, type Explanation, exampleTree, Sample } from './diagnostics/explanation';
export type { Details, FixPlan, Reporter, Spot, Where } from './diagnostics/findings';
export { nearest } from './diagnostics/suggest';
export { bestFormat, Confidence, candidate } from './document/candidate';
export type { Conversion, ConversionContext, Converted } from './document/conversion';
export { defineFormat, type FormatWith, subjectOf } from './document/define-format';
export type { FormatDefinition } from './document/definition';
export { diagnose, locate } from './document/diagnose';
export { ReadBackError } from './document/refusal';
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
export { fileDiagnostic, type LinkKind, type LinkProblem } from './project/game';
export type { Derived, Naming } from './project/naming';
export { type KeyPadding, paddingAfter, replaceCell, replaceValue } from './syntax/columns';
export { type CommaList, spliceCommaList } from './syntax/comma-list';
export type { Entry, EntryBlock, Placement, PrintEntry } from './syntax/entry';
export { EntryEditor, type KeySyntax, type ListSyntax } from './syntax/entry-editor';
export { type EntrySyntaxDefinition, entrySyntax } from './syntax/entry-syntax';
export type { EntryGroup, EntryPair, EntryPrinting, KeyedEntry } from './syntax/entry-writer';
export type { KeyChange } from './syntax/key-plan';
export { type LineList, spliceLineList } from './syntax/line-list';
export { type Arrival, type ListPlan, planList, type Rearrangement } from './syntax/list-plan';
export { type CommentStyle, endOfLines, ownedLines, startOfLines, trailingComment } from './syntax/ownership';
export { spellNumber } from './syntax/spell-number';
export { type Lines, Splicer } from './syntax/splicer';
export { type Grammar, matchTree, parseTree, reportTooDeep, Tree } from './syntax/tree';
export { applyEdits, concatBytes } from './text/apply-edits';
export { foldCase, nameCharacter, printable } from './text/characters';
export { decode, encode, findUnencodable } from './text/encodings';
export {
  endsLine,
  indentAt,
  LineTable,
  lineEnd,
  lineStart,
  nextLineStart,
  previousLineStart,
  skipBlanks,
  skipBlanksBack,
  startsLine,
  visualColumn,
} from './text/lines';
export { typingHint } from './text/lookalikes';
export { peekText, type TextOptions, textCodec, whyUnencodable } from './text/text-codec';
export {
  type Change,
  diff,
  eachChange,
  isRearranged,
  type ListChange,
  type RecordChange,
  type Replacement,
} from './value/diff';
export { idOf } from './value/match-items';
export { entriesOf, getKey, isList, isRecord, isSamples, type Sound, setKey, show } from './value/value';
