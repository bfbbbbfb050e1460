// What only fl's own packages use. No promise covers it.

export { bisect } from './bisect';
export { exampleTree } from './diagnostics/explanation';
export { SILENT } from './diagnostics/findings';
export { commentSpans } from './document/comments';
export { ReadBackError } from './document/refusal';
export { allDiagnostics, hiddenDiagnostics, isMisread } from './document/unabridged';
export { limitsWith } from './limits';
export { isWindowsName } from './project/file-tree';
export { describeLength, describeRange, describeType } from './schema/navigate';
export { type KeyPadding, nearestFirst, paddingAfter, paddingOf, replaceCell, widthOf } from './syntax/columns';
export { appending, renameKeys } from './syntax/key-plan';
export { type LineList, spliceLineList } from './syntax/line-list';
export { type ListPlan, planList } from './syntax/list-plan';
export { endOfLines, ownedLines, startOfLines, trailingComment } from './syntax/ownership';
export { asListChange, asRecordChange, requireList, requireRecord } from './syntax/refusals';
export { byteOrderMark } from './text/byte-order-mark';
export { nameCharacter, printable } from './text/characters';
export { endLines, LineTable, previousLineStart, visualColumn } from './text/lines';
export { findMergeConflicts } from './text/merge-conflicts';
export { shortenMessage } from './text/shorten-message';
export { peekText, whyUnencodable } from './text/text-codec';
export { settle } from './value/draft';
export { fingerprint, idOf, matchItems, partsOfIdKey } from './value/match-items';
export { decimalsOf, roundNumber, withoutNoise } from './value/round-number';
export { similarity } from './value/similarity';
