import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Cause, Game } from './game';
import type { ProjectFile } from './project-file';
import type { Snapshot } from './snapshot';

/** What checking a project finds. */
export interface Outcome {
  readonly diagnostics: readonly Diagnostic[];
  readonly causes: readonly Cause[];
}

/** Gives the result of one file's checks, or of the game's checks of the whole project. `work` runs them. */
export type RunCheck = (owner: ProjectFile | Game, work: () => readonly Diagnostic[]) => readonly Diagnostic[];

/** Wraps the two slow steps of checking a project, to answer them from what earlier runs found. */
export interface Recall {
  /** After `alsoRead`: whether the files that are read at first are all as an earlier run found them. */
  readonly isUnchanged: boolean;
  alsoRead(files: readonly ProjectFile[], work: () => readonly string[]): readonly string[];
  outcome(files: readonly ProjectFile[], snapshot: Snapshot, work: (runCheck: RunCheck) => Outcome): Outcome;
}
