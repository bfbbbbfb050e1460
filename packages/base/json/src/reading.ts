import { EditError, type Path, type Piece, type Span, type TextEdit, toJson, type Value } from '@fl/core';
import {
  type Change,
  eachChange,
  isRearranged,
  type Place,
  parseTree,
  type ReadContext,
  type Reading,
  type Tree,
} from '@fl/core/format';
import { grammar, Kind } from './json.generated';

/** The words that a format has for what goes wrong in its JSON. */
export interface JsonOptions {
  /** Reports where the text first stops being JSON. */
  onFault(offset: number): void;
  /** Why nothing can be added, removed or moved, and what to do instead. */
  refusal: string;
}

/** Where the text first stops being JSON. */
function findFault(tree: Tree): number {
  let fault = tree.text.length;
  for (let node = 0; node < tree.after(0); node++) {
    const kind = tree.kind(node);
    const isOpen =
      (kind === Kind.object && tree.child(node, Kind.closeBrace) === undefined) ||
      (kind === Kind.array && tree.child(node, Kind.closeBracket) === undefined) ||
      (kind === Kind.member && tree.children(node).length < 2);
    if (isOpen) fault = Math.min(fault, tree.end(node));
    else if (kind === Kind.rest) fault = Math.min(fault, tree.start(node));
  }
  // JSON has no syntax outside ASCII, so such a character that comes next is the error, even on a later line.
  return fault + (/^[ \t\r\n,]*(?=[^\0-\x7f])/.exec(tree.text.slice(fault, fault + 200))?.[0].length ?? 0);
}

/** Whether a list or record keeps all its entries, in their order. */
function keepsStructure(change: Change): boolean {
  if (change.kind === 'list') return !isRearranged(change);
  return change.kind === 'record' && change.added.length + change.removed.length === 0;
}

/** Valid JSON. A value can be replaced in place; nothing can be added, removed or moved. */
export class JsonReading implements Reading {
  readonly value: Value;
  readonly unread: readonly Span[] = [];
  readonly #tree: Tree;
  readonly #refusal: string;
  readonly #children = new Map<number, Map<string | number, number>>();

  constructor(tree: Tree, value: Value, refusal: string) {
    this.#refusal = refusal;
    this.#tree = tree;
    this.value = value;
  }

  /** An object's members by key, the last of a key winning, or an array's items by index. */
  #childrenOf(node: number): Map<string | number, number> {
    const tree = this.#tree;
    let children = this.#children.get(node);
    if (!children) {
      const parts = tree.children(node).slice(0, -1);
      const isObject = tree.kind(node) === Kind.object;
      children = new Map(parts.map((part, index) => [isObject ? JSON.parse(tree.spelling(part + 1)) : index, part]));
      this.#children.set(node, children);
    }
    return children;
  }

  locate(path: Path): Place | undefined {
    const tree = this.#tree;
    let node = 1;
    let key: Span | undefined;
    for (const step of path) {
      const child = this.#childrenOf(node).get(step);
      if (child === undefined) return undefined;
      const isMember = tree.kind(child) === Kind.member;
      key = isMember ? tree.span(child + 1) : undefined;
      node = isMember ? tree.after(child + 1) : child;
    }
    return { kind: tree.kindName(node), ...tree.span(node), key };
  }

  pieces(): Iterable<Piece> {
    return this.#tree.pieces();
  }

  write(root: Change): TextEdit[] {
    const edits: TextEdit[] = [];
    for (const change of eachChange(root)) {
      const place = change.kind === 'replace' && this.locate(change.path);
      if (place) edits.push({ start: place.start, end: place.end, text: JSON.stringify(toJson(change.after)) });
      else if (!keepsStructure(change)) throw new EditError(change.path, this.#refusal);
    }
    return edits;
  }
}

/** Reads JSON. Gives `undefined` for text that is none, or that passes a limit. */
export function readJson(
  text: string,
  context: ReadContext,
  { onFault, refusal }: JsonOptions,
): JsonReading | undefined {
  const tree = parseTree(grammar, text, context);
  if (!tree) return undefined;
  try {
    return new JsonReading(tree, JSON.parse(text), refusal);
  } catch {
    onFault(findFault(tree));
    return undefined;
  }
}
