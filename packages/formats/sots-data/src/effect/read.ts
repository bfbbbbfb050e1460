import type { Path, Span, Value, ValueRecord } from '@fl/core';
import { type Entry, type Place, type Reporter, show, type Tree } from '@fl/core/format';
import type { Code } from '../codes';
import { isQuoted, isUnterminated, isWord, readToken, reportUnterminated } from '../tokens';
import { Kind } from './effect.generated';

/** The first line of an effect that is text. */
export const HEADER = 'TXT';

/** Whether a text can be a key. The start of a comment cannot, and nor can the words around a block. */
export function isKey(text: string): boolean {
  return isWord(text) && text !== 'BEGIN' && text !== 'END';
}

/** A key with its value or its block. */
export interface EffectEntry extends Entry {
  key: Span;
  token?: Span;
  block?: Block;
}

/** The entries of the file, or those between a `BEGIN` and its `END`. */
export interface Block {
  /** Where its `BEGIN` or the header ends. */
  start: number | undefined;
  entries: EffectEntry[];
}

/** Finds the entries of a file, and reports the lines that are none. */
export class EffectReader {
  readonly unread: Span[] = [];
  readonly root: Block;
  readonly #tree: Tree;
  readonly #report: Reporter<Code>;

  constructor(tree: Tree, report: Reporter<Code>) {
    this.#tree = tree;
    this.#report = report;
    const nodes = tree.children(0);
    const [first] = nodes;
    const hasHeader = first !== undefined && tree.spelling(first) === HEADER;
    if (first !== undefined && !hasHeader) {
      const where = { start: tree.start(first), end: tree.start(first) + 1 };
      report.error(
        'sots/missing-header',
        where,
        `The effect does not start with the line ${HEADER}, which marks it as a text file.`,
        {
          hint: `Add ${HEADER} above this line.`,
        },
      );
    }
    this.root = hasHeader ? this.#block(nodes.slice(1), tree.end(first)) : this.#block(nodes, undefined);
  }

  #block(nodes: readonly number[], start: number | undefined): Block {
    const tree = this.#tree;
    const entries: EffectEntry[] = [];
    for (const node of nodes) {
      const kind = tree.kind(node);
      const entry = kind === Kind.entry ? this.#entry(node) : undefined;
      if (entry) entries.push(entry);
      else if (kind !== Kind.close) this.#skip(node);
    }
    return { start, entries };
  }

  #entry(node: number): EffectEntry | undefined {
    const tree = this.#tree;
    const [key = node, value, ...surplus] = tree.children(node);
    if (value === undefined || surplus.length > 0 || !isKey(tree.spelling(key))) return undefined;
    const entry = { ...tree.span(node), key: tree.span(key) };
    if (tree.kind(value) !== Kind.body) {
      this.#checkValue(value);
      return { ...entry, token: tree.span(value) };
    }
    const block = this.#block(tree.children(value), tree.start(value) + 'BEGIN'.length);
    if (tree.child(value, Kind.close) !== undefined) return { ...entry, block };
    const message = `The block of ${show(tree.spelling(key))} has no END, so it continues to the end of the file.`;
    this.#report.error('sots/unclosed-block', entry.key, message, {
      hint: 'Add the missing END, inside this block or after it.',
    });
    return { ...entry, block, unfinished: 'is missing its END' };
  }

  #checkValue(node: number): void {
    const spelling = this.#tree.spelling(node);
    const span = this.#tree.span(node);
    if (isUnterminated(spelling)) reportUnterminated(this.#report, span.start, span.end);
    if (isQuoted(spelling) || typeof readToken(spelling, 'unknown') !== 'string') return;
    this.#report.warning(
      'schema/wrong-type',
      span,
      `${show(spelling)} is not a number, TRUE, FALSE or text in quotes, so the game may read it incorrectly.`,
      {
        hint: 'Write numbers with a decimal point, and put text in double quotes.',
      },
    );
  }

  #skip(node: number): void {
    const tree = this.#tree;
    const span = tree.span(node);
    this.unread.push(span);
    if (tree.kind(node) === Kind.surplusEnd) {
      this.#report.error('sots/surplus-brace', span, 'This END has no matching BEGIN, so fl skipped it.', {
        hint: 'Delete it, or add the missing BEGIN.',
      });
    } else if (tree.kind(node) === Kind.body) {
      const where = { start: span.start, end: span.start + 'BEGIN'.length };
      this.#report.error('sots/nameless-block', where, 'This block has no key, so fl skipped its contents.', {
        hint: 'Write its key alone on the line above BEGIN.',
      });
    } else {
      this.#report.error(
        'sots/bad-row',
        span,
        'This line is neither a key with one value nor a key above a BEGIN, so fl skipped it.',
        {
          hint: 'Put quotes around a value that has spaces. If this is a comment, delete it: effects cannot have comments.',
        },
      );
    }
  }
}

export function entriesValue(text: string, { entries }: Block): Value[] {
  return entries.map(({ key, token, block }): ValueRecord => {
    const name = text.slice(key.start, key.end);
    if (block) return { key: name, entries: entriesValue(text, block) };
    return { key: name, value: readToken(text.slice(token?.start, token?.end), 'unknown') };
  });
}

/** Finds a path below a block, whose text is `span`. */
export function locate(block: Block, span: Span, [list = 'entries', index, ...below]: Path): Place | undefined {
  if (list !== 'entries') return undefined;
  if (index === undefined) return { kind: 'list', start: span.start, end: span.end };
  const entry = typeof index === 'number' ? block.entries[index] : undefined;
  if (!entry) return undefined;
  const [part, ...deeper] = below;
  if (part === undefined) return { kind: 'entry', start: entry.start, end: entry.end };
  if (part === 'entries') return entry.block && locate(entry.block, entry, below);
  if (deeper.length > 0) return undefined;
  if (part === 'key') return { kind: 'word', ...entry.key };
  return part === 'value' && entry.token ? { kind: 'token', ...entry.token } : undefined;
}
