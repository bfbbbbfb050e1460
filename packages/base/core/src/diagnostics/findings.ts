import type { Edit } from '../text/span';
import type { Path } from '../value/path';
import type { Draft } from '../value/value';
import type { FileEdits, Related, Severity } from './diagnostic';

/** Where a problem is, before that is turned into a line and column. */
export interface Spot {
  /** A value. If it is not in the file, the nearest enclosing value is used. */
  path?: Path | undefined;
  /** Points at the key, not the value. */
  key?: boolean | undefined;
  /** Offsets inside the string at `path`. */
  within?: readonly [start: number, end: number] | undefined;
  /** Offsets in the document, which win over `path`. */
  start?: number | undefined;
  end?: number | undefined;
  /** A pixel, entry or object, in a binary format. */
  location?: string | undefined;
}

/** The place of a problem: the path of a value, or a `Spot`. */
export type Where = Path | Spot;

/** A fix as a rule describes it. Its edits are computed when they are first needed. */
export interface FixPlan<V = unknown> {
  title: string;
  safe: boolean;
  /** Replaces the key, the part of a string, or the scalar that the problem points at. */
  replacement?: string;
  edits?: readonly Edit[];
  /** A change to the value, as for `edit`. */
  recipe?: (draft: Draft<V>) => void;
  /** May throw an `EditError`. */
  elsewhere?: () => readonly FileEdits[];
}

/** What a problem can carry besides its message. */
export interface Details<V = unknown> {
  hint?: string | undefined;
  /** A likely correction. It gives the hint "Did you mean …?" and a fix that is offered, but never applied automatically. */
  suggestion?: string | undefined;
  /** The name that nothing defines, which the user may declare to be defined elsewhere. */
  unresolved?: string | undefined;
  related?: readonly (Related | { where: Where; message: string })[] | undefined;
  fix?: FixPlan<V> | undefined;
  /** For a syntax: the file is misread because of this, so its other problems are not reported until this is fixed. */
  hidesOthers?: boolean | undefined;
}

/** The codes that core explains, which every format may report. */
export type CoreCode = keyof typeof import('../codes').codes;

/** Receives the problems that a check finds. `Code` is the format's own codes, so that reporting one with no explanation does not compile. */
export type Reporter<Code extends string = never, V = unknown> = Record<
  Severity,
  (code: Code | CoreCode, where: Where, message: string, details?: Details<V>) => void
>;

export interface Finding extends Details {
  code: string;
  severity: Severity;
  where: Where;
  message: string;
}

/** Collects problems, keeping up to a limit of each severity so that a flood of notes never hides an error. */
export class Findings {
  readonly kept: Finding[] = [];
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, info: 0 };
  /** Those that hide the others. A flood of their effects must not push them past the limit. */
  readonly causes: Finding[] = [];
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  reporter<Code extends string, V>(): Reporter<Code, V> {
    const add = (severity: Severity) => (code: string, where: Where, message: string, details?: Details<V>) => {
      if (details?.hidesOthers) this.causes.push({ ...(details as Details), code, severity, where, message });
      if (this.counts[severity]++ < this.#limit)
        this.kept.push({ ...(details as Details), code, severity, where, message });
    };
    return { error: add('error'), warning: add('warning'), info: add('info') };
  }

  /** A copy to add more to. */
  fork(): Findings {
    const copy = new Findings(this.#limit);
    for (const finding of this.kept) copy.kept.push(finding);
    for (const cause of this.causes) copy.causes.push(cause);
    Object.assign(copy.counts, this.counts);
    return copy;
  }

  /** A copy with only the problems that hide the others. */
  onlyCauses(): Findings {
    const copy = new Findings(this.#limit);
    const report = copy.reporter<string, unknown>();
    for (const { code, severity, where, message, ...details } of this.causes)
      report[severity](code, where, message, details);
    return copy;
  }
}

/** Reports nothing, for reading a text a second time. */
export const SILENT: Reporter<string> = { error() {}, warning() {}, info() {} };
