// What only fl's own packages use. No promise covers it.
export { allDiagnostics } from './document/unabridged';
export { describeLength, describeRange, describeType } from './schema/navigate';
export { byteOrderMark } from './text/byte-order-mark';
export { findMergeConflicts } from './text/merge-conflicts';
