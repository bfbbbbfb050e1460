// What a bad line does in the game can depend on where the line is. A dialect's `review` corrects the report for that.
import type { Path, Severity, Span } from '@fl/core';
import type { Details, Place, Reporter, Tree } from '@fl/core/format';
import type { LineCode } from './code';

/** A line that is not part of the value. */
export interface UnreadLine {
  node: number;
  /** The line above it. */
  previous: number | undefined;
  /** The kind of line that starts with the same keyword, if any. */
  meantKind?: number | undefined;
}

/** A problem in a file of keyword lines, before it is reported. */
export interface LineProblem {
  severity: Severity;
  code: Parameters<Reporter<LineCode>[Severity]>[0];
  where: Span;
  /** What is wrong. */
  message: string;
  /** What the game does about it, as a sentence to follow the message. */
  outcome?: string | undefined;
  details?: Details | undefined;
  /** The line that the problem is about, if that line is not read. */
  unread?: UnreadLine | undefined;
  /** The keyword of the line that is missing. */
  missingKeyword?: string;
}

/** The file under review. */
export interface ReviewedFile {
  tree: Tree;
  /** Where a value is written. The first call reads the file a second time. */
  locate(path: Path): Place | undefined;
}

/** Called at a file's first problem. Its result corrects each problem, or returns `undefined` to drop it. */
export type Review = (file: ReviewedFile) => (problem: LineProblem) => LineProblem | undefined;
