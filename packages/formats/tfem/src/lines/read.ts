import type { Path, Value } from '@fl/core';
import type { Tree } from '@fl/core/format';
import type { LineReader } from './cells';
import { declaredBy, kindAt, lastLineOfKind, nextLine, placeholdersOf } from './counted';
import type { Dialect } from './dialect';
import { type Block, isBlock, isListPart, type Line, type List, openerOf } from './layout';
import { isSuperseded, lastLine, type PlacedBlock, type PlacedList } from './placed';
import type { StructureReporter } from './problems';

interface OpenBlock {
  block: Block;
  placed: PlacedBlock;
  value: Record<string, Value>;
  path: Path;
  /** The furthest of its parts that has been seen. */
  furthest: number;
  hasStray: boolean;
  /** The part that a placeholder line replaces. */
  replaced?: Line;
}

interface OpenList {
  list: List;
  placed: PlacedList;
  values: Value[];
  path: Path;
  isClosed: boolean;
  /** The item index of each placeholder line. */
  placeholders?: Map<number, number>;
}

/** A line that the game reads as an empty line of another kind. `path` is where that would be in the value. */
export interface Placeholder {
  node: number;
  path: Path;
}

/** How much of a file to gather. */
export interface Reach {
  /** The line to stop at. */
  end?: number;
  /** Skips the lines that interrupt a list, where the game does. */
  followsCounts?: boolean;
}

const headOf = (part: Line | List): Line => (isListPart(part) ? part.header : part);

/**
 * Gathers lines into records and lists. Each line goes to the innermost open one that has room for it, so structure
 * follows the keywords and a wrong count misleads nothing.
 */
export class Gatherer {
  readonly root: OpenBlock;
  /** The records and lists that lost a line, by their paths joined with dots. */
  readonly damaged = new Set<string>();
  readonly placeholders: Placeholder[] = [];
  /** Whether `followsCounts` made a difference. */
  hasInterruptions = false;
  readonly #followsCounts: boolean;
  readonly #tree: Tree;
  readonly #dialect: Dialect;
  readonly #readers: readonly (LineReader | undefined)[];
  readonly #problems: StructureReporter;
  readonly #open: (OpenBlock | OpenList)[] = [];
  #previous: number | undefined;
  /** The kinds of line that the unreadable lines were meant to be. */
  readonly #strayKinds = new Set<number>();

  constructor(
    tree: Tree,
    dialect: Dialect,
    block: Block,
    readers: readonly (LineReader | undefined)[],
    problems: StructureReporter,
    { end = tree.after(0), followsCounts = false }: Reach = {},
  ) {
    this.#followsCounts = followsCounts;
    this.#tree = tree;
    this.#dialect = dialect;
    this.#readers = readers;
    this.#problems = problems;
    this.root = this.#openBlock(block, 0, []);
    for (let node = 1; node < end; node = tree.after(node)) {
      const kind = tree.kind(node);
      if (kind === dialect.kinds.ignored) {
        problems.ignored(node);
        continue;
      }
      if (!this.#placeholder(node, kind)) {
        if (kind === dialect.kinds.stray) this.#stray(node);
        else this.#line(node, kind);
      }
      this.#previous = node;
    }
    this.#closeDownTo(0);
  }

  /** Handles a line at a place where the game accepts any line. */
  #placeholder(node: number, kind: number): boolean {
    const open = this.#open.at(-1) as OpenBlock | OpenList;
    const isStray = kind === this.#dialect.kinds.stray;
    let outcome: string | undefined;
    if ('list' in open) {
      const position = open.placeholders?.get(node);
      if (position === undefined) return false;
      outcome = `The game reads it as item ${position} of ${open.list.header.keyword}, ${openerOf(open.list).ifReplaced}`;
      this.placeholders.push({ node, path: [...open.path, position] });
      this.damaged.add(open.path.join('.'));
      open.placed.skipped++;
    } else {
      const { block, furthest } = open;
      const part = block.parts[furthest + 1];
      if (!isStray || !part || isListPart(part) || part.ifReplaced === undefined) return false;
      const next = kindAt(this.#tree, nextLine(this.#tree, node, this.#dialect));
      if (next === undefined || block.partOf[next] !== furthest + 2) return false;
      outcome = `The game reads it as the ${part.keyword} line, ${part.ifReplaced}`;
      this.placeholders.push({ node, path: [...open.path, ...part.keys] });
      open.replaced = part;
    }
    if (isStray) this.#problems.stray(node, this.#previous, ['warning', outcome]);
    else this.#problems.misplaced(node, this.#previous, ['warning', outcome]);
    return true;
  }

  #line(node: number, kind: number): void {
    const depth = this.#open.findLastIndex((open) => {
      if ('list' in open)
        return !open.isClosed && (kind === openerOf(open.list).kind || kind === open.list.closer?.kind);
      const index = open.block.partOf[kind];
      // An item that lost its opening line must not take that of the next.
      return index !== undefined && open.placed.parts[index] === undefined && (index > 0 || open === this.root);
    });
    const open = this.#open[depth];
    if (!open) {
      if (!this.#openHeadless(node, kind)) this.#problems.misplaced(node, this.#previous);
      return;
    }
    if (depth === 0 && this.#followsCounts && (this.#isMidList() || this.#isAboveHeader(node, kind))) {
      this.hasInterruptions = true;
      this.#problems.misplaced(node, this.#previous);
      return;
    }
    this.#closeDownTo(depth + 1);
    if ('list' in open) this.#addItem(open, node, kind);
    else this.#addPart(open, node, kind);
    for (const { placed } of this.#open) placed.last = node;
  }

  #isMidList(): boolean {
    const outer = this.#open[1];
    const inner = this.#open.at(-1);
    if (!outer || !('list' in outer) || !outer.list.isUninterrupted || outer.placed.header === undefined) return false;
    const isInLastItem = inner !== undefined && 'list' in inner && inner.list.closer !== undefined && !inner.isClosed;
    return isInLastItem || outer.values.length < declaredBy(this.#tree, outer.placed.header);
  }

  /** A game that skips lines looks for a list's items only below its header. */
  #isAboveHeader(node: number, kind: number): boolean {
    const { parts, partOf } = this.root.block;
    const part = parts[partOf[kind] as number] as Line | List;
    if (!this.#dialect.skipsUnknownLines || !isListPart(part) || kind === part.header.kind) return false;
    return (lastLineOfKind(this.#tree, part.header.kind) ?? 0) > node;
  }

  /** Opens an item whose first line is lost, given its second, so that its lines do not land in the item above. */
  #openHeadless(node: number, kind: number): boolean {
    const depth = this.#open.findLastIndex((open) => 'block' in open && open.block.partOf[kind] === 1);
    const owner = this.#open[depth - 1];
    const above = this.#open[depth];
    if (this.#dialect.skipsUnknownLines || !owner || !('list' in owner) || !above || !('block' in above)) return false;
    if (above.furthest < above.block.parts.length - 1) return false;
    this.#closeDownTo(depth);
    const item = this.#openItem(owner, above.block, node);
    this.#problems.missing(openerOf(owner.list), above.placed.last);
    item.hasStray = true;
    this.#line(node, kind);
    return true;
  }

  #stray(node: number): void {
    const meant = this.#problems.stray(node, this.#previous);
    if (!meant && this.#dialect.skipsUnknownLines) return;
    if (meant) this.#strayKinds.add(meant.kind);
    // A broken opening line still opens an item, so that the lines below do not land in the item above.
    const depth = this.#open.findLastIndex((open) => 'list' in open && openerOf(open.list) === meant);
    const owner = this.#open[depth];
    // If that is only a warning, the value must stay complete, and the line may be a note.
    if (owner && 'list' in owner && isBlock(owner.list.item) && this.#dialect.severity !== 'warning') {
      this.#closeDownTo(depth + 1);
      this.#openItem(owner, owner.list.item, node);
    }
    for (const open of this.#open.toReversed()) {
      this.damaged.add(open.path.join('.'));
      if ('list' in open) open.placed.skipped++;
      else {
        open.hasStray = true;
        return;
      }
    }
  }

  #openBlock(block: Block, node: number, path: Path): OpenBlock {
    const placed = { parts: block.parts.map(() => undefined), first: node, last: node };
    const open = { block, placed, value: {}, path, furthest: 0, hasStray: false };
    this.#open.push(open);
    return open;
  }

  #openItem(open: OpenList, block: Block, node: number): OpenBlock {
    const item = this.#openBlock(block, node, [...open.path, open.values.length]);
    open.values.push(item.value);
    open.placed.items.push(item.placed);
    return item;
  }

  #addItem(open: OpenList, node: number, kind: number): void {
    const { item, closer } = open.list;
    if (kind === closer?.kind) open.isClosed = true;
    else if (isBlock(item)) this.#addPart(this.#openItem(open, item, node), node, kind);
    else {
      open.values.push(this.#readers[kind]?.(this.#tree, node, this.#problems.overflow) as Value);
      open.placed.items.push(node);
    }
  }

  #addPart(open: OpenBlock, node: number, kind: number): void {
    const { parts, partOf } = open.block;
    const index = partOf[kind] as number;
    const part = parts[index] as Line | List;
    if (index < open.furthest)
      this.#problems.outOfOrder(node, headOf(part), headOf(parts[open.furthest] as Line | List));
    open.furthest = index;
    if (!isListPart(part)) {
      if (index === 0 && open === this.root) this.#problems.checkOpening(node, part);
      open.placed.parts[index] = node;
      this.#readers[kind]?.(this.#tree, node, this.#problems.overflow, open.value);
      return;
    }
    const header = kind === part.header.kind ? node : undefined;
    const placed = { header, items: [], skipped: 0, first: node, last: node };
    const list: OpenList = { list: part, placed, values: [], path: [...open.path, part.key], isClosed: false };
    if (header === undefined && !this.#mayBeStray(open, part.header))
      this.#problems.missing(part.header, open.placed.last || undefined);
    open.placed.parts[index] = placed;
    open.value[part.key] = list.values;
    this.#open.push(list);
    if (header === undefined) {
      this.#addItem(list, node, kind);
      return;
    }
    if (part.atMargin) this.#problems.checkHeader(node, part);
    if (openerOf(part).ifReplaced)
      list.placeholders = placeholdersOf(this.#tree, this.#dialect, open.block, part, header);
  }

  #closeDownTo(depth: number): void {
    while (this.#open.length > depth) {
      const open = this.#open.pop() as OpenBlock | OpenList;
      if (!('list' in open)) this.#closeBlock(open);
      else if (!open.list.closer) this.#problems.checkCount(open.list, open.placed, open.values);
      else if (!open.isClosed) this.#problems.unclosed(open.list.closer, open.placed.last);
    }
  }

  /**
   * Whether a missing line may be an unreadable one, which has its own report. A game that skips unreadable lines gets
   * only a warning for most of them, and a warning must not hide that the file has no header.
   */
  #mayBeStray(open: OpenBlock, { kind }: Line): boolean {
    if (open === this.root && this.#dialect.skipsUnknownLines) return this.#strayKinds.has(kind);
    return open.hasStray;
  }

  #closeBlock(open: OpenBlock): void {
    const { block, placed, value, path, replaced } = open;
    let previous: number | undefined;
    for (let index = 0; index < block.parts.length; index++) {
      const part = block.parts[index] as Line | List;
      const found = placed.parts[index];
      if (found !== undefined) previous = lastLine(found);
      else if (!(isListPart(part) && part.closer)) {
        if (isListPart(part)) value[part.key] = [];
        if (part.optional || part === replaced || isSuperseded(block, placed, index)) continue;
        this.damaged.add(path.join('.'));
        if (path.length === 0 && index === 0 && this.#dialect.severity === 'warning')
          this.#problems.missingVersion(headOf(part));
        else if (!this.#mayBeStray(open, headOf(part))) this.#problems.missing(headOf(part), previous);
      }
    }
  }
}
