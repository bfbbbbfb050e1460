import { EditError, type Path, type Value, type ValueRecord } from '@fl/core';
import { entriesOf, foldCase, indentAt, isRecord, startsLine } from '@fl/core/format';
import { type KeyPadding, paddingAfter, widthOf } from '@fl/core/internal';
import { isWord, spellToken, unquote } from '../tokens';
import { Kind } from './braces.generated';
import { type Entries, ROOT } from './entries';
import { childShape, ITEMS, occurrences, type Shape } from './shape';

/** An entry that is to be written. */
export interface NewEntry {
  name: string;
  value: Value;
  shape: Shape;
  path: Path;
}

/** The occurrences of one key of a record. */
export function newEntries(name: string, value: Value, parent: Shape, path: Path): NewEntry[] {
  const shape = childShape(parent, name);
  const all = shape.name === undefined || shape.repeats ? occurrences(value) : [value];
  return all.map((item, index) => ({
    name,
    value: item,
    shape,
    path: all === value ? [...path, name, index] : [...path, name],
  }));
}

export function isBlock({ value, shape }: NewEntry): boolean {
  return isRecord(value) && !shape.inline;
}

/** Prints entries the way that a file has them already. For an empty file, that is the game's usual style. */
export class Printer {
  readonly #entries: Entries;
  #firsts: Map<string, number> | undefined;

  constructor(entries: Entries) {
    this.#entries = entries;
  }

  /** The token for a value, in the manner of an old one. */
  token({ value, shape, path }: Omit<NewEntry, 'name'>, like: string): string {
    if (!shape.inline || !isRecord(value)) return spellToken(value, shape.type, like, path);
    return spellToken(shape.inline.print(value, like ? unquote(like) : undefined, path), 'text', '""', path);
  }

  /** An entry's lines. `siblings` are the old entries to take the style from, nearest first. */
  lines(entry: NewEntry, indent: string, siblings: readonly number[], width = 0): string[] {
    const { tree } = this.#entries;
    const { name, value, path } = entry;
    if (name === ITEMS && !isRecord(value)) return [indent + this.token(entry, '""')];
    if (!isWord(name)) throw new EditError(path, 'a key must be one word, without spaces, quotes, braces or //.');
    const signature = signatureOf(name, isBlock(entry));
    const twin = siblings.find((sibling) => this.#signature(sibling) === signature);
    const model = twin ?? this.#first(signature);
    const key = indent + (model === undefined || entry.shape.name === undefined ? name : tree.spelling(model + 1));
    if (isBlock(entry)) return this.#block(entry, key, indent, model);

    const modelToken = model === undefined ? '' : tree.spelling(this.#entries.value(model));
    // Another value's quotes are a matter of style, but its decimals are its own.
    const like = typeof value === 'number' ? modelToken.replace(/[^"]+/, '') : modelToken;
    const paddings = (twin === undefined ? siblings : [twin]).flatMap(
      (sibling) => this.#padding(sibling, indent) ?? [],
    );
    let usual = '\t';
    while (widthOf(key + usual) <= width) usual += '\t';
    const blanks = twin !== undefined && paddings[0] ? paddings[0].blanks : paddingAfter(key, paddings, usual);
    return [key + blanks + this.token(entry, like)];
  }

  /** The lines of a record's entries, with a blank line around each block. */
  record(value: ValueRecord, shape: Shape, path: Path, indent: string, siblings: readonly number[]): string[] {
    const all = entriesOf(value).flatMap(([name, child]) => newEntries(name, child, shape, path));
    const width = all.reduce(
      (most, entry) => (isBlock(entry) ? most : Math.max(most, widthOf(indent + entry.name))),
      0,
    );
    return all.flatMap((entry, index) => {
      const previous = all[index - 1];
      const gap = previous && (isBlock(previous) || isBlock(entry)) ? [''] : [];
      return [...gap, ...this.lines(entry, indent, siblings, width)];
    });
  }

  /** What the file adds to the indentation inside a block. */
  step(entry = this.#first('{')): string {
    const { tree } = this.#entries;
    const [child] = entry === undefined ? [] : this.#entries.of(this.#entries.value(entry));
    if (entry === undefined || child === undefined || !startsLine(tree.text, tree.start(child))) return '\t';
    const outer = indentAt(tree.text, tree.start(entry));
    const inner = indentAt(tree.text, tree.start(child));
    return (inner.startsWith(outer) && inner.slice(outer.length)) || '\t';
  }

  #block({ value, shape, path }: NewEntry, key: string, indent: string, twin: number | undefined): string[] {
    const { tree } = this.#entries;
    const model = twin ?? this.#first('{');
    const hasBraceOnSameLine = model !== undefined && !startsLine(tree.text, tree.start(this.#entries.value(model)));
    const siblings = twin === undefined ? [] : this.#entries.of(this.#entries.value(twin));
    const inside = this.record(value as ValueRecord, shape, path, indent + this.step(model), siblings);
    return [...(hasBraceOnSameLine ? [`${key} {`] : [key, `${indent}{`]), ...inside, `${indent}}`];
  }

  #padding(entry: number, indent: string): KeyPadding | undefined {
    const { tree } = this.#entries;
    if (this.#entries.key(entry) === undefined || this.#entries.block(entry) !== undefined) return undefined;
    const blanks = tree.text.slice(tree.end(entry + 1), tree.start(entry + 2));
    return /^[ \t]+$/.test(blanks) ? { key: indent + tree.spelling(entry + 1), blanks } : undefined;
  }

  #signature(entry: number): string | undefined {
    const key = this.#entries.key(entry);
    return key === undefined
      ? key
      : signatureOf(this.#entries.tree.spelling(key), this.#entries.block(entry) !== undefined);
  }

  /** The file's first entry with a signature. `{` alone stands for any block. */
  #first(signature: string): number | undefined {
    const { tree } = this.#entries;
    if (!this.#firsts) {
      this.#firsts = new Map();
      for (let node = tree.after(ROOT) - 1; node > ROOT; node--) {
        const found = tree.kind(node) === Kind.entry ? this.#signature(node) : undefined;
        if (found !== undefined) this.#firsts.set(found, node);
        if (found?.endsWith('{')) this.#firsts.set('{', node);
      }
    }
    return this.#firsts.get(signature);
  }
}

/** What two entries must share for one to be the other's model. */
function signatureOf(key: string, isBlock: boolean): string {
  return foldCase(key) + (isBlock ? '{' : '');
}
