import type fc from 'fast-check';
import type { Arbitraries } from '../properties';
import type { Draw } from './draw';
import { drawn } from './drawn';

/** A generated file without errors. */
export interface ValidFile<V = unknown> {
  bytes: Uint8Array;
  /** What the file says. It was made first, and does not come from a parser. */
  value: V;
  /** The name that it must have, with any folders. Without one, any name with the format's extension does. */
  path?: string | undefined;
}

/** What `/arbitraries` exports for each format, under the name that the package's main entry point has for it. */
export interface Generators<V = unknown> extends Arbitraries<V> {
  formatId: string;
  /** Files without errors, in varied layouts. */
  valid: fc.Arbitrary<ValidFile<V>>;
}

/** The generators of one format, or a module that exports those of several. */
export type GeneratorSource = Partial<Generators> | Readonly<Record<string, unknown>>;

/** Options of `validFiles`. */
export interface ValidFileOptions<V> {
  /** Names a file, if its format is recognised or checked by name. */
  path?: string | ((value: V, draw: Draw) => string) | undefined;
}

/** The files of valid values. `write` lays one out. Both the value and the layout shrink. */
export function validFiles<V>(
  values: fc.Arbitrary<V> | ((draw: Draw) => V),
  write: (value: V, draw: Draw) => Uint8Array | string,
  { path }: ValidFileOptions<V> = {},
): fc.Arbitrary<ValidFile<V>> {
  const fileOf = (value: V, draw: Draw): ValidFile<V> => {
    const written = write(value, draw);
    const bytes = typeof written === 'string' ? new TextEncoder().encode(written) : written;
    if (path === undefined) return { bytes, value };
    return { bytes, value, path: typeof path === 'string' ? path : path(value, draw) };
  };
  if (typeof values === 'function') return drawn((draw) => fileOf(values(draw), draw));
  return values.chain((value) => drawn((draw) => fileOf(value, draw)));
}

function hasArbitrary(source: unknown): source is Partial<Generators> {
  const { values, layouts, valid } = (source ?? {}) as Partial<Generators>;
  return [values, layouts, valid].some((arbitrary) => typeof arbitrary?.generate === 'function');
}

/** The generators for the format with this id, if `source` has any. */
export function generatorsIn(source: GeneratorSource, formatId: string): Partial<Generators> | undefined {
  const named = Object.values(source)
    .filter(hasArbitrary)
    .find((generators) => generators.formatId === formatId);
  return named ?? (hasArbitrary(source) ? source : undefined);
}
