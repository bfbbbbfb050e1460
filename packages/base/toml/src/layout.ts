import type { Path, Span } from '@fl/core';
import {
  type CommentStyle,
  endsLine,
  nextLineStart,
  type Place,
  type ReadContext,
  skipBlanks,
  type Tree,
} from '@fl/core/format';
import { groupBy, ownedLines, SILENT } from '@fl/core/internal';
import type { Code } from './codes';
import { TableReader } from './read';
import { readString } from './scalars';
import { Table } from './table';
import { Kind } from './toml.generated';

export const COMMENTS: CommentStyle = { markers: ['#'] };

const KIND_NAMES: Readonly<Record<number, string>> = {
  [Kind.basicString]: 'string',
  [Kind.literalString]: 'string',
  [Kind.multilineBasicString]: 'string',
  [Kind.multilineLiteralString]: 'string',
  [Kind.dateTime]: 'date-time',
  [Kind.inlineTable]: 'inline-table',
};

function cached<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as V;
}

/** Where things are in a TOML text. Everything here is worked out on first use, since most parses never ask. */
export class Layout {
  readonly tree: Tree;
  readonly root: Table;
  /** The pairs, headers and broken text at the top level. */
  readonly statements: readonly number[];
  readonly #ranks: Map<number, number>;
  readonly #reader: TableReader;
  readonly #pairsByKey = new Map<Table, Map<string, number[]>>();
  readonly #inlineTables = new Map<number, Table>();
  readonly #items = new Map<number, number[]>();

  constructor(tree: Tree, root: Table, context: ReadContext<Code>) {
    this.tree = tree;
    this.root = root;
    this.statements = tree.children(0).filter((node) => tree.kind(node) !== Kind.loneReturn);
    this.#ranks = new Map(this.statements.map((node, rank) => [node, rank]));
    this.#reader = new TableReader(tree, { ...context, report: SILENT });
  }

  /** Whether a statement is broken, as opposed to valid or only a repeat of a key. */
  isUnparsed(statement: number): boolean {
    return this.tree.kind(statement) === Kind.broken || this.#reader.isMalformed(statement);
  }

  /** Whether a statement opens a section, as a broken header does too. */
  isHeader(statement: number): boolean {
    return this.tree.text[this.tree.start(statement)] === '[';
  }

  valueNode(pair: number): number {
    let node = pair + 2;
    while (this.tree.after(node) < this.tree.after(pair)) node++;
    return node;
  }

  /** The pairs of a table with this key. The first is the one that counts. */
  pairsNamed(table: Table, key: string): readonly number[] {
    const keyOf = (pair: number): string => readString(this.tree, this.valueNode(pair) - 1, SILENT) ?? '';
    const byKey = cached(this.#pairsByKey, table, () => groupBy(table.pairs, keyOf));
    return byKey.get(key) ?? [];
  }

  /** The pairs that give a key its value, in file order: its own, or those that dot their way through it. */
  pairsUnder(table: Table, key: string): readonly number[] {
    const child = table.tables?.get(key);
    const dotted = child instanceof Table && child.origin === 'dotted' ? this.pairsOf(child) : [];
    return [...dotted, ...this.pairsNamed(table, key)];
  }

  /** A table's own pairs and those of its dotted tables, in file order. */
  pairsOf(table: Table): number[] {
    const dotted = [...(table.tables?.values() ?? [])].filter(
      (child) => child instanceof Table && child.origin === 'dotted',
    );
    return [...table.pairs, ...dotted.flatMap((child) => this.pairsOf(child as Table))].sort((a, b) => a - b);
  }

  /** Each place where a key of the table at `path` is written. */
  keySpans(table: Table, key: string, path: Path): Span[] {
    const depth = path.filter((step) => typeof step === 'string').length;
    const inPairs = this.pairsUnder(table, key).map((pair) => pair + 1 + table.depth);
    const inHeaders = this.headersOf(table.tables?.get(key) ?? []).map((header) => header + 1 + depth);
    return [...inPairs, ...inHeaders].map((node) => this.tree.span(node));
  }

  /** The headers of tables and of all tables below them, in file order. */
  headersOf(tables: Table | Table[]): number[] {
    const all = [tables].flat().flatMap((table) => [...table.descendants()]);
    return all.flatMap(({ origin, node }) => (origin === 'header' ? node : [])).sort((a, b) => a - b);
  }

  inlineTable(node: number): Table {
    return cached(this.#inlineTables, node, () => this.#reader.inlineTable(node) as Table);
  }

  items(array: number): readonly number[] {
    return cached(this.#items, array, () =>
      this.tree.children(array).filter((node) => this.tree.kind(node) !== Kind.loneReturn),
    );
  }

  /** A header and the statements under it; for -1, those before the first header. */
  section(header: number): number[] {
    const { statements } = this;
    const first = this.#ranks.get(header) ?? 0;
    let end = header < 0 ? 0 : first + 1;
    while (end < statements.length && !this.isHeader(statements[end] as number)) end++;
    return statements.slice(first, end);
  }

  statementBefore(statement: number): number | undefined {
    return this.statements[(this.#ranks.get(statement) ?? 0) - 1];
  }

  /** The whole lines of a statement, with its comments. */
  linesOf(statement: number): Span {
    const previous = this.statementBefore(statement);
    const span = this.tree.span(statement);
    return ownedLines(this.tree.text, span, previous === undefined ? 0 : this.tree.end(previous), COMMENTS) ?? span;
  }

  /** Where a section's lines end. Comments directly below its last line are its own, unless a header follows them. */
  endOfSection(header: number): number {
    const { text } = this.tree;
    const last = this.section(header).at(-1);
    if (last === undefined) return 0;
    const { end } = this.linesOf(last);
    let at = end;
    while (text[skipBlanks(text, at)] === '#') at = nextLineStart(text, at);
    return endsLine(text, at) ? at : end;
  }

  /** An item of an array of tables, or of an inline array. */
  #itemAt(parent: Table | Table[] | number, index: number): Table | number | undefined {
    if (Array.isArray(parent)) return parent[index];
    const isArray = typeof parent === 'number' && this.tree.kind(parent) === Kind.array;
    return isArray ? this.items(parent)[index] : undefined;
  }

  locate(path: Path): Place | undefined {
    const { tree } = this;
    let at: Table | Table[] | number | undefined = this.root;
    let key: Span | undefined;
    for (const step of path) {
      if (typeof at === 'number' && tree.kind(at) === Kind.inlineTable) at = this.inlineTable(at);
      key = undefined;
      if (typeof step === 'number') {
        at = this.#itemAt(at, step);
      } else if (at instanceof Table && !at.tables?.has(step)) {
        const [pair]: readonly number[] = this.pairsNamed(at, step);
        at = pair === undefined ? undefined : this.valueNode(pair);
        key = at === undefined ? undefined : tree.span(at - 1);
      } else at = at instanceof Table ? at.tables?.get(step) : undefined;
      if (at === undefined) return undefined;
    }
    if (typeof at === 'number') return { kind: KIND_NAMES[tree.kind(at)] ?? tree.kindName(at), ...tree.span(at), key };
    if (at === this.root) return { kind: 'table', ...tree.span(0) };

    const first = [at].flat()[0] as Table;
    const headers = this.headersOf(at);
    const nodes = [
      ...(first.origin === 'dotted' ? this.pairsOf(first) : []),
      ...headers.slice(0, 1),
      ...headers.slice(-1).flatMap((header) => this.section(header)),
    ];
    const start = tree.start(nodes[0] ?? first.key);
    const end = tree.end(nodes.at(-1) ?? first.key);
    return { kind: Array.isArray(at) ? 'array-of-tables' : 'table', start, end, key: tree.span(first.key) };
  }
}
