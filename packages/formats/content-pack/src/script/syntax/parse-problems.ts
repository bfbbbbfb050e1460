import type { Span } from '@fl/core';
import { nearest, show, type Tree } from '@fl/core/format';
import { Kind } from '../lua.generated';
import type { Problem } from '../problem';
import { childrenOfKind, codeSpan, isCall, tokenBefore, tokenFrom } from '../tokens';
import type { Lines } from './lines';

const EXPECTED = new Map<number, string>([
  [Kind.missingExpression, 'a value'],
  [Kind.missingName, 'a name'],
  [Kind.missingArguments, 'arguments in parentheses'],
  [Kind.missingThen, '"then"'],
  [Kind.missingDo, '"do"'],
  [Kind.missingIn, '"in" or "="'],
  [Kind.missingAssign, '"="'],
  [Kind.missingComma, '","'],
  [Kind.missingSeparator, '"," or "}"'],
  [Kind.missingColons, '"::"'],
  [Kind.missingGreater, '">"'],
  [Kind.missingOpen, '"("'],
  [Kind.missingClose, '")"'],
  [Kind.missingBracket, '"]"'],
  [Kind.missingBrace, '"}"'],
]);

/** Syntax from other languages. Each pattern starts one character before the token at which the parser stopped. */
const FOREIGN_SYNTAX: readonly [RegExp, string][] = [
  [/^.!=/s, 'Write ~= for "not equal".'],
  [/^.!/s, 'Write "not" instead of !.'],
  [/^&&/, 'Write "and" instead of &&.'],
  [/^\|\|/, 'Write "or" instead of ||.'],
  [/^.([-+*/]=|\.\.=|\+\+)/s, 'Write x = x + 1. Lua has no += or ++.'],
  [/^(.\/[/*]|\/\*|.#)/s, 'Start a comment with --.'],
  [/^.>=/s, 'Put a space between > and =.'],
];
const STATEMENT_WORDS = 'break else elseif end for function goto local repeat return then until while'.split(' ');

function foreignSyntaxHint({ text }: Tree, offset: number): string | undefined {
  const around = (text[offset - 1] ?? ' ') + text.slice(offset, offset + 3);
  return FOREIGN_SYNTAX.find(([pattern]) => pattern.test(around))?.[1];
}

function syntaxProblem(span: Span, what: string, hint: string | undefined): Problem {
  return { code: 'script/syntax', span, message: `${what}, so the script does not load.`, hint };
}

function missingProblem(tree: Tree, lines: Lines, node: number, expected: string): Problem {
  const last = tokenBefore(tree, node) ?? node;
  const next = tokenFrom(tree, node);
  if (next === undefined || !lines.areOnOneLine(tree.end(last), tree.start(next)))
    return syntaxProblem(
      tree.span(last),
      `Lua expects ${expected} after ${show(tree.spelling(last))}`,
      `Add ${expected}.`,
    );
  const found = tree.spelling(next);
  const isCondition = tree.kind(node) === Kind.missingThen || tree.kind(node) === Kind.missingDo;
  const hint =
    isCondition && found === '=' ? 'To compare two values, write ==.' : foreignSyntaxHint(tree, tree.start(next));
  return syntaxProblem(
    tree.span(next),
    `Lua expects ${expected} here, but finds ${show(found)}`,
    hint ?? `Add ${expected} here, or correct the code before it.`,
  );
}

function strayProblem(tree: Tree, node: number): Problem {
  const span = codeSpan(tree, node);
  const token = tree.spelling(node + 1);
  if (token === 'end')
    return syntaxProblem(
      span,
      'This "end" has no block to close',
      'Remove it, or remove an earlier "end" that came too soon.',
    );
  const hint = foreignSyntaxHint(tree, span.start) ?? 'Remove it, or add what is missing before it.';
  return syntaxProblem(span, `Lua does not expect ${show(token)} here`, hint);
}

function lastStepOf(tree: Tree, chain: number): number {
  return tree.children(chain).findLast((step) => tree.kind(step) !== Kind.unclosedComment) ?? chain;
}

function isAssignable(tree: Tree, chain: number): boolean {
  const last = lastStepOf(tree, chain);
  return !isCall(tree, last) && tree.kind(last) !== Kind.parentheses;
}

/** Whether a `callOrAssignment` is neither. */
export function isUnfinished(tree: Tree, statement: number): boolean {
  const parts = tree.children(statement);
  if (parts.length === 1) return !isCall(tree, lastStepOf(tree, statement + 1));
  return !parts.some((part) => tree.kind(part) === Kind.symbol && tree.spelling(part) === '=');
}

function statementProblem(tree: Tree, statement: number): Problem | undefined {
  if (!isUnfinished(tree, statement)) {
    const isAssignment = tree.after(statement + 1) < tree.after(statement);
    const targets = isAssignment ? childrenOfKind(tree, statement, Kind.chain) : [];
    const target = targets.find((chain) => !isAssignable(tree, chain));
    if (target === undefined) return undefined;
    const hint = 'Put a variable or a table field before the "=".';
    return syntaxProblem(codeSpan(tree, target), 'This expression cannot be assigned to', hint);
  }
  const span = codeSpan(tree, statement);
  const written = tree.text.slice(span.start, span.end);
  const suggestion = written === 'elif' ? 'elseif' : nearest(written, STATEMENT_WORDS);
  const foreignHint =
    written === 'continue'
      ? 'Use goto with a label at the end of the loop. Lua has no "continue".'
      : foreignSyntaxHint(tree, tree.end(statement));
  const problem = syntaxProblem(span, 'This is neither a call nor an assignment', foreignHint);
  if (foreignHint) return problem;
  return suggestion
    ? { ...problem, suggestion }
    : { ...problem, hint: 'Add "= value" or "(arguments)", or remove it.' };
}

/** The first statement after a `return` in its block. */
export function afterReturnProblem(tree: Tree, statement: number): Problem {
  const hint = 'Remove the code after the return. To leave a function early, write: do return end';
  return syntaxProblem(
    tree.span(tokenFrom(tree, statement) ?? statement),
    'A "return" must be the last statement in its block',
    hint,
  );
}

/** The problem that a node of the grammar's recovery rules stands for. A missing `end` is left to `findMissingEnds`. */
export function parseProblem(tree: Tree, lines: Lines, node: number): Problem | undefined {
  const kind = tree.kind(node);
  if (kind === Kind.callOrAssignment) return statementProblem(tree, node);
  if (kind === Kind.stray) return strayProblem(tree, node);
  if (kind === Kind.keywordAsName) {
    const word = tree.spelling(node + 1);
    const hint = `Choose another name. For a field of a table, ["${word}"] also works.`;
    return syntaxProblem(tree.span(node + 1), `"${word}" is a keyword and cannot be a name`, hint);
  }
  const expected = EXPECTED.get(kind);
  return expected === undefined ? undefined : missingProblem(tree, lines, node, expected);
}
