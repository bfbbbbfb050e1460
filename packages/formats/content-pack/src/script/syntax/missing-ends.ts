import type { Span } from '@fl/core';
import type { Tree } from '@fl/core/format';
import { Kind } from '../lua.generated';
import type { Problem } from '../problem';
import { isToken, tokenBefore } from '../tokens';
import type { Lines } from './lines';

const WITH_BLOCKS = new Set<number>([
  Kind.ifStatement,
  Kind.numericFor,
  Kind.genericFor,
  Kind.whileLoop,
  Kind.repeatLoop,
  Kind.doBlock,
  Kind.body,
]);

/** A block that is missing its `end`. */
export interface MissingEnd {
  problem: Problem;
  /** The range of the block as it is written. */
  extent: Span;
  /** Where the parser noticed. */
  noticedAt: number;
  /** Whether the indentation shows that the `end` is missing there. */
  isShown: boolean;
}

interface Suspect {
  node: number;
  /** The first part of it that is indented as if the block had ended. */
  outdent: number;
}

/**
 * The token that opens a block. A function's body does not include the word `function`, which comes before its name.
 */
function openerOf(tree: Tree, node: number): number {
  if (tree.kind(node) !== Kind.body) return node + 1;
  let token = tokenBefore(tree, node);
  while (token !== undefined && tree.spelling(token) !== 'function') token = tokenBefore(tree, token);
  return token ?? node;
}

function outdentIn(tree: Tree, lines: Lines, node: number): number | undefined {
  const opening = tree.start(openerOf(tree, node));
  const depth = lines.indentation(opening).length;
  const depthOf = (part: number): number =>
    lines.isFirst(tree.start(part)) ? lines.indentation(tree.start(part)).length : Number.POSITIVE_INFINITY;
  for (const part of tree.children(node)) {
    if (tree.kind(part) === Kind.keyword && depthOf(part) < depth) return part;
    if (tree.kind(part) !== Kind.block) continue;
    // Labels are often set to the left, and a block that was never indented shows nothing.
    const statements = tree.children(part).filter((statement) => tree.kind(statement) !== Kind.label);
    const first = statements.findIndex((statement) => depthOf(statement) <= depth);
    if (first > 0) return statements[first];
  }
  return undefined;
}

/** The `else` of an `else if` on one line, which opens a second block where `elseif` opens none. */
function elseIfIn(tree: Tree, lines: Lines, node: number): number | undefined {
  return tree.children(node).find((part) => {
    if (!isToken(tree, part) || tree.spelling(part) !== 'else' || tree.after(part + 1) === part + 2) return false;
    return tree.kind(part + 2) === Kind.ifStatement && lines.areOnOneLine(tree.start(part), tree.start(part + 2));
  });
}

function problemFor(tree: Tree, lines: Lines, node: number, outdent: number | undefined): Problem {
  const opener = openerOf(tree, node);
  const isRepeat = tree.kind(node) === Kind.repeatLoop;
  const closer = isRepeat ? '"until" and a condition' : '"end"';
  const problem: Problem = {
    code: 'script/missing-end',
    span: tree.span(opener),
    message: `This "${tree.spelling(opener)}" has no ${isRepeat ? '"until"' : '"end"'}, so the script does not load.`,
  };
  const elseIf = elseIfIn(tree, lines, node);
  if (elseIf !== undefined) {
    const where = { start: tree.start(elseIf), end: tree.end(elseIf + 3) };
    return {
      ...problem,
      hint: 'Write "elseif" as one word. "else if" opens a second block, which needs its own "end".',
      related: [{ where, message: 'The second block starts here.' }],
    };
  }
  if (outdent === undefined) return { ...problem, hint: `Add ${closer} after its last statement.` };

  const before = tree.start(outdent);
  const hint = `Add ${closer} before line ${lines.numberAt(before)}. The indentation suggests that the block ends there.`;
  if (isRepeat) return { ...problem, hint };
  const start = before - lines.indentation(before).length;
  const text = `${lines.indentation(tree.start(opener))}end${lines.ending}`;
  return { ...problem, hint, fix: { title: 'Add "end"', safe: false, edits: [{ start, end: start, text }] } };
}

/**
 * Finds the blocks that are missing an `end`. Such a block takes the `end` of the block around it, and so on outward,
 * so the parser only notices at the outermost block. The real cause is the first block whose indentation shows that it
 * ended earlier.
 */
export function findMissingEnds(tree: Tree, lines: Lines): MissingEnd[] {
  const blocks: number[] = [];
  for (let node = 1; node < tree.after(0); node++) if (WITH_BLOCKS.has(tree.kind(node))) blocks.push(node);
  const isOpen = (node: number): boolean => tree.child(node, Kind.missingEnd) !== undefined;
  if (!blocks.some(isOpen)) return [];

  const found: MissingEnd[] = [];
  const suspects: Suspect[] = [];
  const innermostFirst = blocks.sort((a, b) => tree.after(a) - tree.after(b) || b - a);
  for (const node of innermostFirst) {
    const outdent = outdentIn(tree, lines, node);
    if (outdent !== undefined) suspects.push({ node, outdent });
    if (!isOpen(node)) continue;
    const inside = suspects.splice(suspects.findLastIndex((suspect) => suspect.node < node) + 1);
    const [first] = inside.toSorted((a, b) => a.outdent - b.outdent);
    const blamed = first?.node ?? node;
    // The blocks around the blamed one only looked wrong because of it.
    for (const other of inside) if (other.node > blamed || tree.after(other.node) <= blamed) suspects.push(other);
    found.push({
      problem: problemFor(tree, lines, blamed, first?.outdent),
      extent: tree.span(blamed),
      noticedAt: tree.end(node),
      isShown: first !== undefined,
    });
  }
  return found;
}
