import type { Limits, Span, Value } from '@fl/core';
import {
  limitHint,
  lineEnd,
  nearest,
  type ReadContext,
  reportTooDeep,
  setKey,
  show,
  startsLine,
} from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import {
  type Alias,
  CST,
  isAlias,
  isMap,
  isScalar,
  type Pair,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Code } from './codes';
import { type Composed, compose } from './compose';
import { reportTooDense } from './density';
import { type Dialect, showHoles } from './dialect';
import { type Entry, isBlock, NO_ENTRIES, type Node, type Outline, type ScalarKind } from './nodes';
import { columnOf } from './printer';
import { coerce, resolveScalar } from './scalars';
import { SyntaxErrors } from './syntax-errors';

type Tokens = readonly CST.SourceToken[];
type Item = CST.CollectionItem;

const SCALAR_KINDS: Record<Scalar.Type, ScalarKind> = {
  PLAIN: 'plain',
  QUOTE_SINGLE: 'single-quoted',
  QUOTE_DOUBLE: 'double-quoted',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};
/** A long text weighs as much as many nodes, or a few aliases of it could still fill memory when written out. */
const CHARACTERS_PER_NODE = 256;
const MOST_SUGGESTIONS = 20;

class LimitExceeded extends Error {
  readonly limit: keyof Limits;
  readonly offset: number;

  constructor(limit: keyof Limits, offset: number) {
    super(limit);
    this.limit = limit;
    this.offset = offset;
  }
}

function leaf(kind: Node['kind'], start: number, end: number, value: Value): Node {
  return { kind, start, end, value, entries: NO_ENTRIES, target: undefined, size: 1, height: 0 };
}

/** The length without final white space. `trimEnd` would also take a no-break space, which is text in YAML. */
function filledLength(text: string): number {
  let length = text.length;
  while (/[ \t\r\n]/.test(text.charAt(length - 1))) length--;
  return length;
}

/** At the end of a file, the package takes an escaped quote for the closing one. */
function isClosed(quoted: string): boolean {
  const quote = quoted.charAt(0);
  return quoted
    .slice(1)
    .replace(quote === '"' ? /\\./gs : /''/g, '')
    .endsWith(quote);
}

function isSignificant({ type }: CST.SourceToken): boolean {
  return type !== 'space' && type !== 'newline' && type !== 'comment' && type !== 'comma';
}

/** Whether the package makes an item of these tokens. The others hold only comments and commas. */
function isItem({ start, sep, value }: Item): boolean {
  return value !== undefined || sep !== undefined || start.some(isSignificant);
}

/** Turns the package's documents into nodes with values, leaving out each entry that has a syntax error. */
class Outliner {
  readonly #text: string;
  readonly #options: Dialect;
  readonly #context: ReadContext<Code>;
  readonly #errors: SyntaxErrors;
  /** `undefined` while the anchored node is still being read. */
  readonly #anchors = new Map<string, Node | undefined>();
  readonly #aliases: Node[] = [];
  #expanded = 0;
  #depth = 0;
  #suggestions = 0;
  /** Something in the innermost block entry is wrong. */
  #isBroken = false;

  constructor(text: string, options: Dialect, context: ReadContext<Code>, errors: SyntaxErrors) {
    this.#text = text;
    this.#options = options;
    this.#context = context;
    this.#errors = errors;
  }

  outline(documents: readonly Composed[]): Outline | undefined {
    const entries: Entry[] = [];
    for (const [index, { token, document }] of documents.entries()) {
      const isMarked = document.directives.docStart || documents[index - 1]?.document.directives.docEnd;
      this.#anchors.clear();
      const field = index === 0 ? this.#options.schema : undefined;
      const entry = this.#entry(token.start, token.offset, document.contents, field);
      if (!isBlock(entry.node) && this.#errors.claim(entry.end)) this.#isBroken = true;
      if (this.#isBroken || (index > 0 && !isMarked)) this.#errors.skip(entry);
      else if (entry.end > entry.start) entries.push(entry);
      this.#isBroken = false;
      this.#errors.noteGap(entry.end, documents[index + 1]?.token.offset ?? this.#text.length);
    }
    const unread = this.#errors.finish();
    const [first = this.#entry([], this.#text.length, null, undefined), second] = entries;
    if (entries.length === 0 && unread.length > 0) return undefined;
    const outline = { root: first, aliases: this.#aliases, unread };
    if (!second) return outline;
    if (!this.#options.schema) {
      const values = entries.map(({ node }) => node.value);
      const node = { ...leaf('stream', first.start, entries.at(-1)?.end ?? 0, values), entries };
      return { ...outline, root: { ...first, node } };
    }
    const extra = entries.slice(1).find(({ node }) => node.kind !== 'empty');
    if (extra) {
      const where = { start: extra.start, end: lineEnd(this.#text, extra.start) };
      this.#context.report.warning(
        'yaml/extra-document',
        where,
        'A second document starts here, but the game reads only the first.',
        {
          hint: 'Remove the "---" line, or move what follows it to a separate file.',
        },
      );
    }
    return outline;
  }

  /** `tokens` lead up to the value; `start` is for when none of them counts. */
  #entry(tokens: Tokens, fallback: number, source: ParsedNode | null, field: Field | undefined): Entry {
    let start: number | undefined;
    let indicator: number | undefined;
    let tag: Span | undefined;
    let lead = fallback;
    for (const token of tokens) {
      if (!isSignificant(token)) continue;
      start ??= token.offset;
      lead = token.offset + token.source.length;
      if (token.type === 'tag') tag = { start: token.offset, end: lead };
      else if (token.type !== 'anchor') indicator = lead;
    }
    const node = source ? this.#node(source, field) : leaf('empty', lead, lead, null);
    if (node.kind === 'empty') node.start = node.end = lead;
    return { start: start ?? node.start, end: node.end, name: '', key: undefined, indicator, lead, tag, node };
  }

  #node(source: ParsedNode, field: Field | undefined): Node {
    if (isAlias(source)) return this.#alias(source);
    const { anchor } = source;
    if (anchor) this.#anchors.set(anchor, undefined);
    const node = isScalar(source) ? this.#scalar(source, field) : this.#collection(source, field);
    if (anchor && !this.#anchors.get(anchor)) this.#anchors.set(anchor, node);
    return node;
  }

  #alias({ source: name, range: [start, end] }: Alias.Parsed): Node {
    const target = this.#anchors.get(name);
    if (!target) {
      const isCircular = this.#anchors.has(name);
      const near = this.#suggestions++ < MOST_SUGGESTIONS ? nearest(name, this.#anchors.keys()) : undefined;
      const problem = isCircular ? 'is inside the value that it refers to' : 'has no anchor before it';
      this.#context.report.error(
        'yaml/bad-alias',
        { start, end },
        `The alias ${show(`*${name}`)} ${problem}. The file will not load.`,
        {
          suggestion: isCircular ? undefined : near && `*${near}`,
          hint: 'Use an anchor that is complete before this line. If it is meant as text, put it in double quotes.',
        },
      );
      this.#isBroken = true;
      return leaf('empty', start, end, null);
    }
    const { limits } = this.#context;
    this.#expanded += target.size;
    if (this.#expanded > limits.aliasNodes) throw new LimitExceeded('aliasNodes', start);
    if (this.#depth + target.height > limits.nesting) throw new LimitExceeded('nesting', start);
    const node = { ...leaf('alias', start, end, target.value), target, size: target.size, height: target.height };
    this.#aliases.push(node);
    return node;
  }

  #textOf({ source }: Scalar.Parsed): string {
    return this.#options.holes ? showHoles(source) : source;
  }

  #scalar(source: Scalar.Parsed, field: Field | undefined): Node {
    const [start, end] = source.range;
    const kind = start === end ? 'empty' : SCALAR_KINDS[source.type ?? 'PLAIN'];
    const text = this.#textOf(source);
    const read = resolveScalar(text, kind === 'plain' || kind === 'empty', source.tag);
    const node = leaf(kind, start, end, field ? coerce(read, text, field) : read);
    node.size += Math.floor(text.length / CHARACTERS_PER_NODE);
    if (kind === 'literal' || kind === 'folded') node.end = this.#endOfBlockScalar(node);
    if (kind.endsWith('quoted') && !isClosed(this.#text.slice(start, end))) this.#unclosed(node, 'quote');
    else if (node.value !== read && kind.endsWith('quoted')) {
      const message = `${show(text)} is in quotes. The game reads it as ${show(node.value)}, but other YAML tools read it as text.`;
      this.#context.report.warning('yaml/quoted-value', { start, end }, message, {
        hint: 'Remove the quotes.',
        fix: { title: 'Remove the quotes', safe: true, edits: [{ start, end, text }] },
      });
    }
    return node;
  }

  #unclosed({ start, end }: Span, what: string): void {
    this.#errors.claim(start);
    this.#errors.report({ start, end: start + 1, cause: 'UNCLOSED', message: `This ${what} is never closed` });
    this.#errors.skip({ start, end: start + this.#text.slice(start, end).trimEnd().length });
    this.#isBroken = true;
  }

  /** The package lets a colon appear anywhere: with no key, as in `a: {}: 1`, or on a line below its key. */
  #requireColonInPlace({ start, key, indicator }: Entry, column: number): void {
    if (!key || indicator === undefined) return;
    const text = this.#text;
    const isLinedUp = (offset: number): boolean => startsLine(text, offset) && columnOf(text, offset) === column;
    const isBelow = indicator > lineEnd(text, key.end);
    if (isBelow ? isLinedUp(indicator - 1) : key.kind !== 'empty' || isLinedUp(start)) return;
    const message = 'This colon has no key before it, and its indentation is wrong';
    this.#errors.report({ start: indicator - 1, end: indicator, cause: 'COLON', message });
    this.#isBroken = true;
  }

  /** After an explicit key, the package takes a colon in the same column to open a mapping inside the value. */
  #requireIndented({ kind, start, entries }: Node, column: number): void {
    if (kind !== 'block-map' || entries[0]?.key?.kind !== 'empty' || columnOf(this.#text, start) > column) return;
    this.#errors.report({ start, end: start + 1, cause: 'COLON', message: 'This colon has no key before it' });
    this.#isBroken = true;
  }

  /** The end of its last line. Blank lines after that are its own only when `+` keeps them. */
  #endOfBlockScalar({ start, end, value }: Node): number {
    const spelling = this.#text.slice(start, end);
    const endsInBlanks = /[ \t]\n?$/.test(String(value).slice(-2));
    if (endsInBlanks || /^.\d?\+/.test(spelling)) return end - (/\r?\n$/.exec(spelling.slice(-2))?.[0].length ?? 0);
    return Math.min(end, lineEnd(this.#text, start + filledLength(spelling)));
  }

  /** A key as text. An alias of a scalar gives that scalar, and a collection gives its source text. */
  #nameOf(key: ParsedNode, { start, end, target }: Node): string {
    if (isScalar(key)) return this.#textOf(key);
    return target?.entries === NO_ENTRIES ? String(target.value ?? '') : this.#text.slice(start, end);
  }

  #pair({ key, value, srcToken }: Pair<ParsedNode, ParsedNode | null>, parent: Field | undefined): Entry {
    const { start: before = [], sep = [] } = srcToken ?? {};
    const named = this.#entry(before, key.range[0], key, undefined);
    const name = this.#nameOf(key, named.node);
    const entry = this.#entry(sep, named.end, value, parent && childField(parent, name));
    // Items that are out of line come back as one enormous key, whose error the entry before may have claimed.
    if (isBlock(named.node) && named.indicator === undefined) this.#isBroken = true;
    // The package silently drops a value that follows a `?` key with no colon before it.
    const dropped = value || named.indicator === undefined ? undefined : srcToken?.value;
    if (dropped) {
      entry.end = dropped.offset + filledLength(CST.stringify(dropped));
      const message = 'This value has no colon before it';
      this.#errors.report({ start: dropped.offset, end: entry.end, cause: 'BAD_INDENT', message });
      this.#isBroken = true;
    }
    const isBare = named.end === named.start && entry.indicator !== undefined;
    entry.start = isBare ? entry.start : named.start;
    entry.name = name;
    entry.key = named.node;
    return entry;
  }

  #item({ start }: Item, source: ParsedNode, parent: Field | undefined): Entry {
    // The tokens before a pair are its key's, not its own.
    const tokens = isMap(source) && !source.srcToken ? [] : start;
    return this.#entry(tokens, source.range[0], source, parent && childField(parent, 0));
  }

  #collection(source: YAMLMap.Parsed | YAMLSeq.Parsed, field: Field | undefined): Node {
    const [start, end] = source.range;
    if (++this.#depth > this.#context.limits.nesting) throw new LimitExceeded('nesting', start);
    const token = source.srcToken;
    const inBlock = !source.flow;
    const inMap = isMap(source);
    const style = inBlock ? 'block' : 'flow';
    const shape = inMap ? 'map' : 'sequence';
    const kind = token ? (`${style}-${shape}` as const) : 'pair';
    const node = leaf(kind, start, end, null);
    if (token?.type === 'flow-collection' && token.end[0]?.source !== (inMap ? '}' : ']')) {
      this.#unclosed(node, 'bracket');
    }

    const wasBroken = this.#isBroken;
    const items = inMap ? [] : ((token?.items ?? []) as Item[]).filter(isItem);
    const entries: Entry[] = [];
    let column = 0;
    for (let index = 0; index < source.items.length; index++) {
      const child = source.items[index];
      if (inBlock) this.#isBroken = this.#errors.arePending && this.#errors.claim(this.#valueStart(child, inMap));
      const entry = inMap
        ? this.#pair(child as Pair<ParsedNode, ParsedNode | null>, field)
        : this.#item(items[index] ?? { start: [] }, child as ParsedNode, field);
      if (inBlock && index > 0) this.#errors.noteGap(node.end, entry.start);
      if (inBlock || kind === 'pair') {
        if (index === 0) node.start = entry.start;
        node.end = entry.end;
      }
      if (inBlock && index === 0) column = columnOf(this.#text, entry.start);
      if (inBlock && index > 0 && !this.#isBroken) this.#requireColonInPlace(entry, column);
      if (inBlock && !this.#isBroken) this.#requireIndented(entry.node, column);
      if (inBlock && this.#errors.arePending && this.#errors.claim(lineEnd(this.#text, entry.end) + 1))
        this.#isBroken = true;
      if (inBlock && this.#isBroken) this.#errors.skip(entry);
      else entries.push(entry);
      node.size += entry.node.size;
      node.height = Math.max(node.height, entry.node.height);
    }
    if (inBlock) this.#isBroken = wasBroken || (entries.length === 0 && this.#depth > 1);
    this.#depth--;
    node.height++;
    node.entries = entries;
    node.value = inMap ? this.#record(entries) : entries.map((entry) => entry.node.value);
    return node;
  }

  /** Errors up to here are an entry's own, and not those of the entries inside it. */
  #valueStart(child: unknown, inMap: boolean): number {
    const { key, value } = child as Pair<ParsedNode, ParsedNode | null>;
    return (inMap ? (value ?? key) : (child as ParsedNode)).range[0];
  }

  #record(entries: readonly Entry[]): Value {
    const record = {};
    let firsts: Map<string, Entry> | undefined;
    for (const entry of entries) {
      const { name, key = entry, node } = entry;
      if (!Object.hasOwn(record, name)) {
        setKey(record, name, node.value);
        continue;
      }
      firsts ??= new Map(entries.map((other) => [other.name, other] as const).reverse());
      const first = firsts.get(name)?.key ?? key;
      this.#context.report.error(
        'yaml/duplicate-key',
        { start: key.start, end: key.end },
        `The key ${show(name)} appears twice in this group. A YAML reader may use either value, or reject the file.`,
        {
          hint: 'Remove one of them. If this is meant to start a new list item, put "- " before it.',
          related: [{ where: { start: first.start, end: first.end }, message: 'fl uses this one.' }],
        },
      );
    }
    return record;
  }
}

/** Reads a text into nodes. Gives `undefined` after reporting why nothing can be read. */
export function outlineOf(text: string, options: Dialect, context: ReadContext<Code>): Outline | undefined {
  const { limits, report } = context;
  if (reportTooDense(text, context)) return undefined;
  try {
    const stream = compose(text, limits.nesting);
    if ('tooDeepAt' in stream) throw new LimitExceeded('nesting', stream.tooDeepAt);
    return new Outliner(text, options, context, new SyntaxErrors(text, stream.errors, report)).outline(
      stream.documents,
    );
  } catch (error) {
    // Under a nesting limit that was raised very far, the call stack is the limit.
    if (error instanceof RangeError) reportTooDeep(context, 0);
    else if (!(error instanceof LimitExceeded)) throw error;
    else if (error.limit === 'nesting') reportTooDeep(context, error.offset);
    else {
      const message = 'This alias makes the file expand to too many values, so fl did not read it.';
      report.error('limit/exceeded', { start: error.offset, end: error.offset + 1 }, message, {
        hint: limitHint(error.limit, limits),
      });
    }
    return undefined;
  }
}
