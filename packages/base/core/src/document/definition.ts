import type { Reporter } from '../diagnostics/findings';
import type { Schema } from '../schema/schema';
import type { Candidate, RenderOptions } from './document';
import type { Positions } from './positions';
import type { Slot } from './slot';
import type { Subject, SymbolPlan } from './subject';
import type { Reading, Syntax } from './syntax';

/** The parts of a format. */
export interface FormatDefinition<V, Resolved, Content extends string | Uint8Array, R extends Reading> {
  id: string;
  title: string;
  extensions: readonly string[];
  syntax: Syntax<Content, R>;
  /** Gives the checks of types, ranges and keys, and the symbols of fields that define or use a name. */
  schema?: Schema<V>;
  /** `id` and `name` by default. */
  idKeys?: readonly string[];
  /** What refers to its list items by position. */
  positions?: Positions<NoInfer<V>>;
  /** Asked only about files with one of the extensions, or with no name. By default the extension settles it. */
  detect?(file: Candidate): number;
  /** The rules that a schema cannot state. Not run when nothing could be read. */
  check?(subject: Subject<V, R>, report: Reporter<string, V>): void;
  /** The symbols that the schema does not give. */
  symbols?(subject: Subject<V, R>): Iterable<SymbolPlan>;
  /** Gives completion and hover for the words that the schema does not know. Elsewhere it gives `undefined`. */
  slotAt?(subject: Subject<V, R>, offset: number): Slot | undefined;
  resolve?(subject: Subject<V, R>): Resolved;
  counts?(subject: Subject<V, R>): Record<string, number>;
  render?(subject: Subject<V, R>, options: RenderOptions): string;
}

export type AnyDefinition = FormatDefinition<unknown, unknown, string | Uint8Array, Reading>;
