import type { Span } from '@fl/core';
import type { Tree } from '@fl/core/format';
import { Kind } from './lua.generated';

const TOKEN_KINDS = new Set<number>([
  Kind.name,
  Kind.keyword,
  Kind.symbol,
  Kind.number,
  Kind.badNumber,
  Kind.string,
  Kind.unclosedString,
  Kind.longString,
  Kind.unclosedLong,
]);

/** Whether a node is one token. Comments are not. */
export function isToken(tree: Tree, node: number): boolean {
  return TOKEN_KINDS.has(tree.kind(node));
}

/** The nodes of all tokens, in file order. */
export function tokensOf(tree: Tree): number[] {
  const tokens: number[] = [];
  for (let node = 1; node < tree.after(0); node++) if (isToken(tree, node)) tokens.push(node);
  return tokens;
}

/** The first token at or after a node. */
export function tokenFrom(tree: Tree, node: number): number | undefined {
  for (let next = node; next < tree.after(0); next++) if (isToken(tree, next)) return next;
  return undefined;
}

/** The last token before a node. */
export function tokenBefore(tree: Tree, node: number): number | undefined {
  for (let last = node - 1; last > 0; last--) if (isToken(tree, last)) return last;
  return undefined;
}

/** A node without the blanks and comments that follow it. */
export function codeSpan(tree: Tree, node: number): Span {
  const start = tree.start(node);
  return { start, end: Math.max(start, tree.end(tokenBefore(tree, tree.after(node)) ?? node)) };
}

export function childrenOfKind(tree: Tree, node: number, kind: number): number[] {
  return tree.children(node).filter((child) => tree.kind(child) === kind);
}

/** The one operand of an expression that has no operator. */
export function soleOperand(tree: Tree, expression: number | undefined): number | undefined {
  if (expression === undefined) return undefined;
  return tree.after(expression + 1) === tree.after(expression) ? expression + 1 : undefined;
}

/** A string as it is written between its quotes. */
export interface Literal extends Span {
  text: string;
}

/** What a string token holds, unless that differs from how it is written. */
export function literalAt(tree: Tree, node: number | undefined): Literal | undefined {
  if (node === undefined) return undefined;
  const kind = tree.kind(node);
  if (kind !== Kind.string && kind !== Kind.longString) return undefined;
  const spelling = tree.spelling(node);
  const quote = kind === Kind.string ? 1 : spelling.indexOf('[', 1) + 1;
  const text = spelling.slice(quote, -quote);
  if (/[\r\n]/.test(text) || (kind === Kind.string && text.includes('\\'))) return undefined;
  return { text, start: tree.start(node) + quote, end: tree.end(node) - quote };
}

/** The key of a member, an index or a table's field, where it is written out. */
export function keyOf(tree: Tree, node: number): Literal | undefined {
  const kind = tree.kind(node);
  if (kind === Kind.indexedField) return keyOf(tree, node + 1);
  if (kind === Kind.index) return literalAt(tree, soleOperand(tree, tree.child(node, Kind.expression)));
  const isNamed = kind === Kind.member || kind === Kind.methodName || kind === Kind.namedField;
  const name = isNamed ? tree.child(node, Kind.name) : undefined;
  return name === undefined ? undefined : nameAt(tree, name);
}

export function nameAt(tree: Tree, name: number): Literal {
  return { text: tree.spelling(name), ...tree.span(name) };
}

export function isCall(tree: Tree, step: number | undefined): boolean {
  return step !== undefined && (tree.kind(step) === Kind.arguments || tree.kind(step) === Kind.methodCall);
}
