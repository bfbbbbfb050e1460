import type { Edit, Span } from '../text/span';
import type { Path } from '../value/path';

/** `error`: the game rejects it or silently does the wrong thing. `warning`: probably a mistake. */
export type Severity = 'error' | 'warning' | 'info';

/** A place in a file. Lines and columns count from 1; a binary format gives `location` instead. */
export interface FileLocation extends Span {
  file: string;
  line?: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
  /** A pixel, entry or object, in a binary format. */
  location?: string;
}

/** Another place that is relevant to a diagnostic. */
export interface Related extends FileLocation {
  message: string;
}

/** Edits to one file of a project. A file that does not exist is made from them. */
export interface FileEdits {
  file: string;
  edits: readonly Edit[];
}

/** A way to fix a problem. */
export interface Fix {
  title: string;
  /** There is only one right answer, so it may be applied automatically. A guess is never safe. */
  safe: boolean;
  /** For `apply` on the diagnostic's document. With `elsewhere`, empty when the change cannot be written. */
  readonly edits: readonly Edit[];
  /** Edits to other files, which belong with `edits`. */
  readonly elsewhere: readonly FileEdits[];
}

/** One problem in one file. */
export interface Diagnostic extends FileLocation {
  /** Stable and readable, such as `weapon/range-conflict`. */
  code: string;
  severity: Severity;
  message: string;
  /** Where in the value; empty for a problem of syntax or of the whole file. */
  path: Path;
  hint?: string;
  /** The name that nothing defines, when that is the problem. */
  unresolved?: string;
  related?: readonly Related[];
  fix?: Fix;
}
