import type { Span } from '@fl/core';
import { foldCase, type Tree } from '@fl/core/format';
import { Kind } from './braces.generated';
import { childShape, ITEMS, type Shape } from './shape';

/** The file, as the block that holds its top-level entries. */
export const ROOT = 0;

/** The occurrences of one key in one block. */
export interface Group {
  /** The key in the value: as the schema writes it, or else as the file first writes it. */
  name: string;
  shape: Shape;
  entries: number[];
}

/** Navigates a brace file's tree. Entries and blocks are node numbers. */
export class Entries {
  readonly tree: Tree;
  readonly #groups = new Map<number, ReadonlyMap<string, Group>>();

  constructor(tree: Tree) {
    this.tree = tree;
  }

  /** The entries of a block, in file order. */
  of(block: number): number[] {
    const { tree } = this;
    const entries: number[] = [];
    for (let node = block + 1, end = tree.after(block); node < end; node = tree.after(node)) {
      if (tree.kind(node) === Kind.entry) entries.push(node);
    }
    return entries;
  }

  /** An entry's key. An item and a nameless block have none. */
  key(entry: number): number | undefined {
    return this.tree.after(entry + 1) < this.tree.after(entry) ? entry + 1 : undefined;
  }

  /** An entry's token or block. */
  value(entry: number): number {
    return this.key(entry) === undefined ? entry + 1 : entry + 2;
  }

  block(entry: number): number | undefined {
    const value = this.value(entry);
    return this.tree.kind(value) === Kind.body ? value : undefined;
  }

  closer(block: number): number | undefined {
    const { tree } = this;
    const last = tree.children(block).at(-1);
    return last !== undefined && tree.kind(last) === Kind.close ? last : undefined;
  }

  /** Whether it is a word with no value, which would pair with anything written after it. */
  isLoneWord(entry: number): boolean {
    return this.key(entry) === undefined && this.tree.kind(entry + 1) === Kind.word;
  }

  isUnclosed(entry: number): boolean {
    const block = this.block(entry);
    return block !== undefined && this.tree.end(block) === this.tree.text.length && this.closer(block) === undefined;
  }

  /** An entry's text. A block that is never closed ends with its last token, not with the file. */
  span(entry: number): Span {
    const { tree } = this;
    if (!this.isUnclosed(entry)) return tree.span(entry);
    const last = tree.after(entry) - 1;
    return { start: tree.start(entry), end: tree.kind(last) === Kind.body ? tree.start(last) + 1 : tree.end(last) };
  }

  /** The comments between an entry's key and its value. */
  innerComments(entry: number): string[] {
    const { tree } = this;
    const gap = tree.text.slice(tree.end(entry + 1), tree.start(this.value(entry)));
    return gap.match(/\/\/[^\r\n]*/g) ?? [];
  }

  /** The key as it is written; `undefined` for a nameless block, which is not in the value. */
  spelledKey(entry: number): string | undefined {
    const key = this.key(entry);
    if (key !== undefined) return this.tree.spelling(key);
    return this.block(entry) === undefined ? ITEMS : undefined;
  }

  /** A block's entries by folded key. */
  group(block: number, shape: Shape): ReadonlyMap<string, Group> {
    const groups = new Map<string, Group>();
    for (const entry of this.of(block)) {
      const key = this.spelledKey(entry);
      if (key === undefined) continue;
      const child = childShape(shape, key);
      const folded = child.name ?? foldCase(key);
      const group = groups.get(folded);
      if (group) group.entries.push(entry);
      else groups.set(folded, { name: child.name ?? key, shape: child, entries: [entry] });
    }
    return groups;
  }

  /** The occurrences of a key of the value. */
  find(block: number, shape: Shape, name: string): Group | undefined {
    const groups = this.#groups.get(block) ?? this.group(block, shape);
    this.#groups.set(block, groups);
    const group = groups.get(foldCase(name));
    return group?.name === name ? group : undefined;
  }
}

/** Whether a key's value is the list of its occurrences, and not just the last. */
export function isListed({ shape, entries }: Group): boolean {
  return shape.repeats || (shape.name === undefined && entries.length > 1);
}

/** The occurrence that counts. */
export function winner({ entries }: Group): number {
  return entries.at(-1) as number;
}
