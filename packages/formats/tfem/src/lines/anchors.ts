import type { Path } from '@fl/core';
import type { Gathered, Layout } from './gather';
import { type Block, isBlock, isListPart, type Line, type List } from './layout';
import type { PlacedBlock, PlacedList } from './placed';

/** The last step of the path to where a list or a record ends. */
export const END = 'end';

/** A line that the game reads, by a name that it also has in a fresh file of the same value. */
export class Anchor {
  readonly node: number;
  /** `undefined` for a placeholder: a line that the game reads in place of this one. */
  readonly line: Line | undefined;
  /** The outermost list or record that it is the last line of. */
  ends?: Path;
  /** The list that it is the last line of, which has no its closer. */
  unclosed?: { path: Path; closer: Line };
  /** The list that it is the header of. `printed` is how many items a fresh file has. */
  counts?: { list: List; found: number; printed: number };
  readonly #owner: Path;
  readonly #step: string | number | undefined;

  constructor(node: number, line: Line | undefined, owner: Path, step?: string | number) {
    this.node = node;
    this.line = line;
    this.#owner = owner;
    this.#step = step;
  }

  /** Its first key, its list for a header, or its position for an item. Few of a level's lines are ever asked. */
  get path(): Path {
    return this.#step === undefined ? this.#owner : [...this.#owner, this.#step];
  }
}

/** Every line that the game reads, in no set order. */
export function anchorsOf({ dialect, block: root }: Layout, { loaded }: Gathered): Anchor[] {
  const anchors = loaded.placeholders.map(({ node, path }) => new Anchor(node, undefined, path));
  const placeholders = new Map(anchors.map((anchor) => [anchor.path.join('.'), anchor]));

  /** Each of these returns the last line. */
  function addList(list: List, placed: PlacedList, path: Path): Anchor | undefined {
    const header = placed.header === undefined ? undefined : new Anchor(placed.header, list.header, path);
    if (header) anchors.push(header);
    let last = header;
    let position = 0;
    let found = placed.items.length;
    const skipPlaceholders = (): void => {
      while (placeholders.size > 0 && placeholders.has([...path, position].join('.'))) {
        last = placeholders.get([...path, position++].join('.'));
        found++;
      }
    };
    for (const item of placed.items) {
      skipPlaceholders();
      if (!isBlock(list.item)) {
        last = new Anchor(item as number, list.item, path, position++);
        anchors.push(last);
        continue;
      }
      // The game skips an item whose first line it cannot read, and all that belongs to it.
      if (dialect.skipsUnknownLines && (item as PlacedBlock).parts[0] === undefined) continue;
      const itemPath = [...path, position++];
      last = addBlock(list.item, item as PlacedBlock, itemPath);
      if (last) last.ends = itemPath;
    }
    skipPlaceholders();
    if (list.closer) return addCloser(list.closer, placed, path, last);
    if (header) header.counts = { list, found, printed: position };
    if (last) last.ends ??= path;
    return last;
  }

  function addCloser(closer: Line, placed: PlacedList, path: Path, last: Anchor | undefined): Anchor | undefined {
    if (last && placed.last === last.node) {
      last.unclosed = { path, closer };
      return last;
    }
    const anchor = new Anchor(placed.last, closer, path, END);
    anchors.push(anchor);
    return anchor;
  }

  function addBlock(block: Block, placed: PlacedBlock, path: Path): Anchor | undefined {
    let last: Anchor | undefined;
    for (const [index, part] of block.parts.entries()) {
      const found = placed.parts[index];
      if (found === undefined) continue;
      if (isListPart(part)) last = addList(part, found as PlacedList, [...path, part.key]) ?? last;
      else {
        last = new Anchor(found as number, part, path, part.keys[0]);
        anchors.push(last);
      }
    }
    return last;
  }

  addBlock(root, loaded.root.placed, []);
  return anchors;
}
