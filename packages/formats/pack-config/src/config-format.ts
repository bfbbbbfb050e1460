import type { Candidate } from '@fl/core';
import { defineFormat, type FormatWith, type Reporter, type Subject, type SymbolPlan } from '@fl/core/format';
import type { Resolved, Schema } from '@fl/core/schema';
import type { Code as SharedCode } from '@fl/fighters-common/codes';
import { tomlSyntax } from '@fl/toml';
import type { Code } from './codes';

/** One of a pack's small TOML formats. */
export type ConfigFormat<V, Filled = Resolved<V>> = FormatWith<'stringify' | 'resolve' | 'counts', V, Filled>;

interface Parts<V> {
  id: string;
  title: string;
  schema: Schema<V>;
  detect(file: Candidate): number;
  check?(subject: Subject<V>, report: Reporter<Code | SharedCode, V>): void;
  counts(subject: Subject<V>): Record<string, number>;
  symbols?(subject: Subject<V>): Iterable<SymbolPlan>;
  resolve?(subject: Subject<V>): Resolved<V>;
}

export function configFormat<V, Filled>(parts: Parts<V>): ConfigFormat<V, Filled> {
  const format: ConfigFormat<V> = defineFormat({
    extensions: ['.toml'],
    syntax: tomlSyntax(parts.schema),
    resolve: parts.schema.resolve,
    ...parts,
  });
  return format as ConfigFormat<V, Filled>;
}
