import type { Value } from '@fl/core';
import type { Side } from './versions';

/** Two changes that cannot both be made. A version is `undefined` if it does not have the item. */
export interface Conflict {
  /** Stable across merges of the same files, whatever is decided. Use it as the key for stored decisions. */
  id: string;
  file: string;
  /** What conflicts: a value, the order of a list, a comment, lines of text, an entire file, or a file's name. */
  kind: 'value' | 'order' | 'comment' | 'lines' | 'file' | 'name';
  /** A value path such as `tech[name=WEP_Laser].threat`, or `line 12` of the base. Empty for the file as a whole. */
  path: string;
  /** The path with rows named by their cells, as in `rows[small tiny].health`, where it has only their indexes. */
  label?: string | undefined;
  base: Value | undefined;
  ours: Value | undefined;
  theirs: Value | undefined;
  /** Why it is a conflict, where the three versions do not show that. */
  reason?: string | undefined;
  /** The side that `decide` chose. Without one, the conflict is open. */
  choice?: Side | undefined;
}

/**
 * Chooses a side for a conflict, or returns `undefined` to leave it open. It may also be called for a conflict that is
 * not in the result.
 */
export type Decide = (conflict: Conflict) => Side | undefined;

export type Dispute = Omit<Conflict, 'id' | 'file' | 'choice'>;

/** Returns the side to take in a conflict. `subject` identifies the conflict each time that it comes up. */
export type Choose = (subject: unknown, describe: () => Dispute) => Side;

/** The conflicts of one file. The caller is asked about each one only once. */
export class Conflicts {
  readonly #file: string;
  readonly #decide: Decide | undefined;
  readonly #bySubject = new Map<unknown, Conflict>();
  readonly #namesakes = new Map<string, number>();

  constructor(file: string, decide: Decide | undefined) {
    this.#file = file;
    this.#decide = decide;
  }

  get all(): Conflict[] {
    return [...this.#bySubject.values()];
  }

  get areSettled(): boolean {
    return this.all.every(({ choice }) => choice !== undefined);
  }

  /** Follows the caller's decisions, and takes `fallback` in the open conflicts. */
  chooser(fallback: Side): Choose {
    return (subject, describe) => (this.#bySubject.get(subject) ?? this.#raise(subject, describe())).choice ?? fallback;
  }

  #raise(subject: unknown, dispute: Dispute): Conflict {
    const name = `${this.#file}:${dispute.kind}:${dispute.path}`;
    const rank = this.#namesakes.get(name) ?? 0;
    this.#namesakes.set(name, rank + 1);
    const open = { id: rank === 0 ? name : `${name}:${rank}`, file: this.#file, ...dispute };
    const choice = this.#decide?.(open);
    const conflict = choice === 'ours' || choice === 'theirs' ? { ...open, choice } : open;
    this.#bySubject.set(subject, conflict);
    return conflict;
  }
}

/** The result of merging one file. */
export interface MergedFile {
  /** With markers around the open conflicts. `undefined` if the file is deleted. */
  bytes: Uint8Array | undefined;
  /** With our side of each open conflict, so that it can be checked. */
  unmarked: Uint8Array | undefined;
  conflicts: Conflict[];
  notes: string[];
}

/** A file that needed no merging. */
export function asItIs(bytes: Uint8Array | undefined, conflicts: Conflict[] = []): MergedFile {
  return { bytes, unmarked: bytes, conflicts, notes: [] };
}
