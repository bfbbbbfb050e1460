import type { Span, Value } from '@fl/core';

export type ScalarKind = 'plain' | 'single-quoted' | 'double-quoted' | 'literal' | 'folded' | 'empty';
/** A `pair` is a mapping without braces inside a flow sequence: `[a: 1]`. */
export type CollectionKind = 'block-map' | 'flow-map' | 'pair' | 'block-sequence' | 'flow-sequence' | 'stream';

/** A value and where it is written. The span leaves out its anchor and tag. */
export interface Node extends Span {
  kind: ScalarKind | CollectionKind | 'alias';
  value: Value;
  /** Empty unless it is a collection. Entries that could not be parsed are not here. */
  entries: readonly Entry[];
  /** What an alias stands for. */
  target: Node | undefined;
  /** How many nodes it comes to, and how many levels, once its aliases are expanded. */
  size: number;
  height: number;
}

/** The slot that holds a node: a key with its value, an item with its dash, or a document. */
export interface Entry extends Span {
  /** Its key; empty outside a mapping. */
  name: string;
  key: Node | undefined;
  /** Just past the `:`, `-` or `---`, if there is one. */
  indicator: number | undefined;
  /** Just past the indicator, anchor and tag: where a missing value would go. */
  lead: number;
  tag: Span | undefined;
  node: Node;
}

/** A whole file. */
export interface Outline {
  root: Entry;
  aliases: readonly Node[];
  unread: readonly Span[];
}

export const NO_ENTRIES: readonly Entry[] = [];

export function isBlock({ kind }: Node): boolean {
  return kind === 'block-map' || kind === 'block-sequence';
}

export function isFlow({ kind }: Node): boolean {
  return kind === 'flow-map' || kind === 'flow-sequence' || kind === 'pair';
}

export function isMap({ kind }: Node): boolean {
  return kind === 'block-map' || kind === 'flow-map' || kind === 'pair';
}

export function isBlockScalar({ kind }: Node): boolean {
  return kind === 'literal' || kind === 'folded';
}

const LONGEST_SEARCH = 16;
const indexes = new WeakMap<Node, Map<string, Entry>>();

/** The entry for a key or index. Of a repeated key, the first. */
export function entryAt(node: Node, step: string | number): Entry | undefined {
  if (isMap(node) !== (typeof step === 'string')) return undefined;
  if (typeof step === 'number') return node.entries[step];
  if (node.entries.length <= LONGEST_SEARCH) return node.entries.find(({ name }) => name === step);
  if (!indexes.has(node))
    indexes.set(node, new Map(node.entries.map((entry) => [entry.name, entry] as const).reverse()));
  return indexes.get(node)?.get(step);
}
