import type { Piece, ReadContext } from '../document/syntax';
import { DEFAULT_LIMITS, limitHint } from '../limits';
import type { Span } from '../text/span';

/** What a module generated from an `.ohm` file exports as `grammar`. */
export interface Grammar {
  kinds: readonly string[];
  match(text: string, start: number, maxDepth: number, trace: boolean): Int32Array | { tooDeepAt: number } | undefined;
}

/**
 * The nodes that a grammar found in a text: one for each match of a rule with a description. A node is its index in
 * preorder, so the root is 0, a node's first child is `node + 1`, and its children end at `after(node)`.
 */
export class Tree {
  readonly text: string;
  readonly #nodes: Int32Array;
  readonly #grammar: Grammar;

  constructor(grammar: Grammar, text: string, nodes: Int32Array) {
    this.#grammar = grammar;
    this.text = text;
    this.#nodes = nodes;
  }

  /** One of the generated module's `Kind`. */
  kind(node: number): number {
    return this.#nodes[node << 2] as number;
  }

  kindName(node: number): string {
    return this.#grammar.kinds[this.kind(node)] ?? '';
  }

  start(node: number): number {
    return this.#nodes[(node << 2) + 1] as number;
  }

  end(node: number): number {
    return this.#nodes[(node << 2) + 2] as number;
  }

  /** The first node past this one and its descendants: its next sibling, if it has one. */
  after(node: number): number {
    return this.#nodes[(node << 2) + 3] as number;
  }

  span(node: number): Span {
    return { start: this.start(node), end: this.end(node) };
  }

  spelling(node: number): string {
    return this.text.slice(this.start(node), this.end(node));
  }

  /** A hot loop does better to step with `after`. */
  children(node: number): number[] {
    const children: number[] = [];
    for (let child = node + 1, end = this.after(node); child < end; child = this.after(child)) children.push(child);
    return children;
  }

  /** The first child of a kind. */
  child(node: number, kind: number): number | undefined {
    for (let child = node + 1, end = this.after(node); child < end; child = this.after(child)) {
      if (this.kind(child) === kind) return child;
    }
    return undefined;
  }

  /** Parses again, recording the trivia and punctuation too, and gives what the parser consumed. */
  *pieces(): Generator<Piece> {
    const nodes = this.#grammar.match(this.text, this.kind(0), Number.POSITIVE_INFINITY, true);
    if (!(nodes instanceof Int32Array)) return;
    const traced = new Tree(this.#grammar, this.text, nodes);
    for (let node = 0; node < traced.after(0); node++) {
      const isLeaf = traced.after(node) === node + 1;
      if (isLeaf && traced.end(node) > traced.start(node)) yield { kind: traced.kindName(node), ...traced.span(node) };
    }
  }
}

/** Reports a value that nests deeper than the limit. */
export function reportTooDeep({ limits, report }: ReadContext, offset: number): void {
  const message = 'The file is nested too deeply here, so fl did not read it.';
  report.error('limit/exceeded', { start: offset, end: offset + 1 }, message, { hint: limitHint('nesting', limits) });
}

/** Parses a file with a grammar that accepts every text. Gives `undefined` after reporting one that nests too deeply. */
export function parseTree(grammar: Grammar, text: string, context: ReadContext): Tree | undefined {
  const nodes = grammar.match(text, 0, context.limits.nesting, false);
  if (nodes instanceof Int32Array) return new Tree(grammar, text, nodes);
  if (!nodes) throw new Error(`The grammar of ${grammar.kinds[0]} has no recovery rule for this input.`);
  reportTooDeep(context, Math.min(nodes.tooDeepAt, text.length - 1));
  return undefined;
}

/** Parses a whole string of a small language, from the rule `start`. Gives `undefined` when it does not match. */
export function matchTree(grammar: Grammar, text: string, start = 0): Tree | undefined {
  const nodes = grammar.match(text, start, DEFAULT_LIMITS.nesting, false);
  return nodes instanceof Int32Array ? new Tree(grammar, text, nodes) : undefined;
}
