import * as ohm from 'ohm-js';
import { isNodeRule, readGrammar, rulesOf } from '../read-grammar';

/** A node as rule name, start and end. */
export type NodeSpan = [rule: string, start: number, end: number];

/** What a generated module exports as `grammar`. */
export interface CompiledGrammar {
  kinds: readonly string[];
  match(text: string, start: number, maxDepth: number, trace: boolean): Int32Array | { tooDeepAt: number } | undefined;
}

interface OhmNode {
  ruleName?: string;
  matchLength: number;
  children?: OhmNode[];
  childOffsets: number[];
}

// Ohm splits `(a b)*` into one list per factor, so its tree does not keep siblings in file order.
function inFileOrder(spans: NodeSpan[]): NodeSpan[] {
  return spans.sort((a, b) => a[1] - b[1] || b[2] - a[2] || a[0].localeCompare(b[0]));
}

/** The reference: the nodes that ohm-js finds in a text, or `undefined` when it does not match. */
export function interpreter(source: string): (text: string) => NodeSpan[] | undefined {
  const grammar = readGrammar(source);
  for (const { body } of Object.values(grammar.rules)) hideLookaheads(body);
  const isNode = (name: string): boolean => isNodeRule(rulesOf(grammar), name);
  return (text) => {
    const result = grammar.match(text);
    if (result.failed()) return undefined;
    const spans: NodeSpan[] = [];
    const visit = (node: OhmNode, start: number, outerStart: number): void => {
      if (node.ruleName && isNode(node.ruleName)) spans.push([node.ruleName, start, start + node.matchLength]);
      // The children of an iteration count their offsets from the rule around it.
      const base = node.ruleName ? start : outerStart;
      node.children?.forEach((child, index) => {
        visit(child, base + (node.childOffsets[index] ?? 0), base);
      });
    };
    visit((result as unknown as { _cst: OhmNode })._cst, 0, 0);
    return inFileOrder(spans);
  };
}

/** ohm-js keeps the nodes under `&x` in its tree, though they consume nothing. `~~x` matches the same and keeps none. */
function hideLookaheads(expression: object): void {
  const { Lookahead, Not } = ohm.pexprs as unknown as Record<'Lookahead' | 'Not', new (inner: unknown) => object>;
  const node = expression as Record<string, object | object[] | undefined>;
  for (const child of [node.expr, node.terms, node.factors, node.args].flat()) if (child) hideLookaheads(child);
  if (!(expression instanceof Lookahead)) return;
  Object.setPrototypeOf(node, Not.prototype);
  node.expr = new Not(node.expr);
}

/** The same answer from a generated parser. */
export function compiledSpans(grammar: CompiledGrammar, text: string): NodeSpan[] | undefined {
  const nodes = grammar.match(text, 0, Number.POSITIVE_INFINITY, false);
  if (!(nodes instanceof Int32Array)) return undefined;
  const spans: NodeSpan[] = [];
  for (let at = 0; at < nodes.length; at += 4) {
    const [kind = 0, start = 0, end = 0] = nodes.subarray(at, at + 3);
    spans.push([grammar.kinds[kind] ?? '', start, end]);
  }
  return inFileOrder(spans);
}
