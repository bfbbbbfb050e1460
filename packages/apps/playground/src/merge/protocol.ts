// What passes between the merge view and its worker.
import type { Conflict, Merge, Side, Versions } from '@fl/toolkit';
import type { Problem } from '../protocol';

export type Version = keyof Versions<unknown>;

/** The side that the user took, by the id of each conflict. */
export type Choices = ReadonlyMap<string, Side>;

/** A conflict in words. A version that does not have the value is `undefined`. */
export interface ShownConflict extends Pick<Conflict, 'id' | 'file' | 'reason'>, Versions<string | undefined> {
  subject: string;
}

/** The result of a merge. Its files stay in the worker. */
export interface MergeReport {
  fileCount: number;
  conflicts: ShownConflict[];
  notes: Merge['notes'];
  problems: Pick<Problem, 'severity' | 'file' | 'line' | 'message' | 'code'>[];
  /** Signs that the wrong things were merged, or in the wrong way. */
  cautions: string[];
}

export const LABELS: Versions<string> = { base: 'Base', ours: 'Ours', theirs: 'Theirs' };
export const VERSIONS: readonly Version[] = ['base', 'ours', 'theirs'];
