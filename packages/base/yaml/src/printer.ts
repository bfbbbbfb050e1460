import type { Path, Value } from '@fl/core';
import { entriesOf, isList, isRecord, lineStart, skipBlanks } from '@fl/core/format';
import { fieldAt } from '@fl/core/schema';
import { type Dialect, hideHoles } from './dialect';
import { type Entry, entryAt, isBlock, isFlow, isMap, type Node } from './nodes';
import { blockScalar, canBeBare, canBePlain, quote, spellLiteral } from './spell';

/** A list of scalars stays on one line up to this length. */
const LONGEST_INLINE = 80;
/** YAML wants a `?` before a key of more than 1024 characters. */
const LONGEST_KEY = 1000;

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function indented(lines: readonly string[], width: number): string[] {
  const indent = ' '.repeat(width);
  return lines.map((line) => line && indent + line);
}

export function isFilled(value: Value): boolean {
  return isList(value) ? value.length > 0 : isRecord(value) && entriesOf(value).length > 0;
}

/** The old item that a new one takes after: the one in its place, or else the last. */
function itemLike(like: Node | undefined, index: number): Entry | undefined {
  return like && entryAt(like, Math.min(index, like.entries.length - 1));
}

/** How far a file indents a mapping or a sequence under its key, going by the first that it has. */
function firstIndent(text: string, node: Node, kind: Node['kind']): number | undefined {
  if (!isBlock(node)) return undefined;
  for (const { start, node: child } of node.entries) {
    if (isMap(node) && child.kind === kind) return columnOf(text, child.start) - columnOf(text, start);
    const found = firstIndent(text, child, kind);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Prints new values. `like` is always an old node to take the style from, where there is one. */
export class Printer {
  readonly #text: string;
  readonly #options: Dialect;
  readonly #mapIndent: number;
  readonly #sequenceIndent: number;

  /** `root` is that of the file being edited. */
  constructor(options: Dialect, text = '', root?: Node) {
    this.#text = text;
    this.#options = options;
    const map = root && firstIndent(text, root, 'block-map');
    const sequence = root && firstIndent(text, root, 'block-sequence');
    this.#mapIndent = map || sequence || 2;
    this.#sequenceIndent = sequence ?? this.#mapIndent;
  }

  #canBePlain(text: string, inFlow: boolean): boolean {
    return canBePlain(this.#options.holes ? hideHoles(text) : text, inFlow);
  }

  /** With `isSuccessor`, the value takes the very place of `like`, and keeps its quotes whatever they were for. */
  inline(value: Value, path: Path, like: Node | undefined, inFlow: boolean, isSuccessor = false): string {
    if (isList(value) || isRecord(value)) return this.#flow(value, path, like);
    const old = like?.value;
    if (typeof value !== 'string') {
      const spelling =
        like?.kind === 'plain' && typeof old === typeof value ? this.#text.slice(like.start, like.end) : '';
      // yaml-cpp cannot read `68.00` as a whole number, so there the old decimals are not kept.
      const { schema } = this.#options;
      const losesDecimals = spelling.includes('.') && schema && fieldAt(schema, path)?.type === 'integer';
      return spellLiteral(value, losesDecimals ? '' : spelling, path);
    }
    const prefersQuotes =
      like?.kind.endsWith('quoted') && typeof old === 'string' && (isSuccessor || this.#canBePlain(old, inFlow));
    return !prefersQuotes && this.#canBePlain(value, inFlow) ? value : quote(value, like?.kind === 'single-quoted');
  }

  #flow(value: Value, path: Path, like: Node | undefined): string {
    const parts = isList(value)
      ? value.map((item, index) => this.inline(item, [...path, index], itemLike(like, index)?.node, true))
      : entriesOf(value as never).map(([key, item]) => this.flowEntry(key, item, path, like && entryAt(like, key)));
    const isPadded =
      like?.kind === (isList(value) ? 'flow-sequence' : 'flow-map') && like.entries.length > 0
        ? this.#text[like.start + 1] === ' '
        : !isList(value);
    const padding = isPadded && parts.length > 0 ? ' ' : '';
    return isList(value) ? `[${padding}${parts.join(', ')}${padding}]` : `{${padding}${parts.join(', ')}${padding}}`;
  }

  #key(name: string, like: Node | undefined, inFlow: boolean): string {
    if (like?.kind.endsWith('quoted') && canBePlain(String(like.value), inFlow))
      return quote(name, like.kind === 'single-quoted');
    // A format's keys are read as text, so its `on` needs no quotes; and no reader in use takes `y` for a flag.
    const mayBeFlag = this.#options.schema !== undefined || name.length === 1 || like?.value === name;
    return (mayBeFlag ? canBeBare : canBePlain)(name, inFlow) ? name : quote(name);
  }

  /** A key that takes the place of another; `undefined` when that takes more than its spelling. */
  keyInPlaceOf({ key, start }: Entry, name: string, inFlow: boolean): string | undefined {
    if (key?.start !== start || !/^plain$|quoted$/.test(key.kind)) return undefined;
    const spelling = key.kind === 'plain' ? this.#key(name, key, inFlow) : quote(name, key.kind === 'single-quoted');
    return spelling.length > LONGEST_KEY ? undefined : spelling;
  }

  /** `key: value`, to go between braces. */
  flowEntry(name: string, value: Value, parent: Path, like: Entry | undefined, keyLike = like?.key): string {
    const key = this.#key(name, keyLike, true);
    return `${key.length > LONGEST_KEY ? '? ' : ''}${key}: ${this.inline(value, [...parent, name], like?.node, true)}`;
  }

  /** Whether a value goes on lines of its own, where it could. */
  wantsLines(value: Value, path: Path, like: Node | undefined): boolean {
    if (!isFilled(value)) return false;
    if (like && like.entries.length > 0 && isMap(like) === isRecord(value)) return !isFlow(like);
    const fits = (): boolean => this.#flow(value, path, undefined).length <= LONGEST_INLINE;
    if (isRecord(value)) return !this.#options.inlineKeys?.includes(String(path.at(-1)));
    return !isList(value) || path.length === 0 || value.length > LONGEST_INLINE || value.some(isFilled) || !fits();
  }

  /** The lines of a collection, not indented. */
  block(value: Value, path: Path, like: Node | undefined): string[] {
    return isList(value)
      ? value.flatMap((item, index) => this.item(item, [...path, index], itemLike(like, index)))
      : entriesOf(value as never).flatMap(([key, item]) => this.entry(key, item, path, like && entryAt(like, key)));
  }

  /** How far a collection is indented under its key. */
  indentOf(value: Value): number {
    return isList(value) ? this.#sequenceIndent : this.#mapIndent;
  }

  /** What follows a `:` or `-`, when that is not a block collection. */
  #tail(value: Value, path: Path, like: Node | undefined): string[] {
    // In an existing file, a comment further down might become part of a block scalar.
    const isProse = typeof value === 'string' && this.#text === '' && value.includes('\n');
    const block = isProse ? blockScalar(value, '|') : undefined;
    return block ? [block.header, ...indented(block.lines, this.#mapIndent)] : [this.inline(value, path, like, false)];
  }

  /** The lines of one item of a block sequence. */
  item(value: Value, path: Path, like: Entry | undefined): string[] {
    const gap = like?.indicator === undefined ? 1 : skipBlanks(this.#text, like.indicator) - like.indicator;
    const dash = '-'.padEnd(1 + Math.max(1, gap));
    if (!this.wantsLines(value, path, like?.node)) {
      const [first, ...rest] = this.#tail(value, path, like?.node);
      return [dash + first, ...rest];
    }
    const [first, ...rest] = this.block(value, path, like?.node);
    return [dash + first, ...indented(rest, dash.length)];
  }

  /** The lines of one entry of a block mapping. `pad` gives the blanks after the key and its colon. */
  entry(
    name: string,
    value: Value,
    parent: Path,
    like: Entry | undefined,
    keyLike = like?.key,
    pad?: (key: string) => string,
  ): string[] {
    const path = [...parent, name];
    const key = this.#key(name, keyLike, false);
    const isLong = key.length > LONGEST_KEY;
    const above = isLong ? [`? ${key}`] : [];
    const head = isLong ? ':' : `${key}:`;
    if (this.wantsLines(value, path, like?.node))
      return [...above, head, ...indented(this.block(value, path, like?.node), this.indentOf(value))];
    const [first, ...rest] = this.#tail(value, path, like?.node);
    return [...above, head + (pad?.(head) ?? ' ') + first, ...rest];
  }

  /** The lines of a whole document. */
  document(value: Value): string[] {
    return isFilled(value) ? this.block(value, [], undefined) : [this.inline(value, [], undefined, false)];
  }
}
