import type { Span } from '@fl/core';
import { nearest, show, type Tree } from '@fl/core/format';
import type { Fault } from '../fault';
import { Kind } from '../lua.generated';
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

/** What other languages write, as it looks from one character before the token that the parser stopped at. */
const HABITS: readonly [RegExp, string][] = [
  [/^.!=/s, 'Lua writes "not equal" as ~=.'],
  [/^.!/s, 'Lua writes ! as "not".'],
  [/^&&/, 'Lua writes && as "and".'],
  [/^\|\|/, 'Lua writes || as "or".'],
  [/^.([-+*/]=|\.\.=|\+\+)/s, 'Lua has no += or ++. Write x = x + 1.'],
  [/^(.\/[/*]|\/\*|.#)/s, 'A comment in Lua starts with --.'],
  [/^.>=/s, 'Put a space between > and =.'],
];
const STATEMENT_WORDS = 'break else elseif end for function goto local repeat return then until while'.split(' ');

function habitAt({ text }: Tree, offset: number): string | undefined {
  const around = (text[offset - 1] ?? ' ') + text.slice(offset, offset + 3);
  return HABITS.find(([pattern]) => pattern.test(around))?.[1];
}

function syntaxFault(span: Span, what: string, hint: string | undefined): Fault {
  return { code: 'script/syntax', span, message: `${what}, so the script does not load.`, hint };
}

function missingFault(tree: Tree, lines: Lines, node: number, expected: string): Fault {
  const last = tokenBefore(tree, node) ?? node;
  const next = tokenFrom(tree, node);
  if (next === undefined || !lines.areOnOneLine(tree.end(last), tree.start(next)))
    return syntaxFault(tree.span(last), `Lua expects ${expected} after ${show(tree.spelling(last))}`, 'Add it.');
  const found = tree.spelling(next);
  const isCondition = tree.kind(node) === Kind.missingThen || tree.kind(node) === Kind.missingDo;
  const hint = isCondition && found === '=' ? 'To compare two values, write ==.' : habitAt(tree, tree.start(next));
  return syntaxFault(tree.span(next), `Lua expects ${expected} here and finds ${show(found)}`, hint);
}

function strayFault(tree: Tree, node: number): Fault {
  const span = codeSpan(tree, node);
  const token = tree.spelling(node + 1);
  if (token === 'end')
    return syntaxFault(span, 'This "end" closes nothing', 'Remove it, or an earlier "end" that came too soon.');
  const hint = habitAt(tree, span.start) ?? 'Remove it, or add what is missing before it.';
  return syntaxFault(span, `Lua does not expect ${show(token)} here`, hint);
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

function statementFault(tree: Tree, statement: number): Fault | undefined {
  if (!isUnfinished(tree, statement)) {
    const isAssignment = tree.after(statement + 1) < tree.after(statement);
    const targets = isAssignment ? childrenOfKind(tree, statement, Kind.chain) : [];
    const target = targets.find((chain) => !isAssignable(tree, chain));
    if (target === undefined) return undefined;
    const hint = 'Only a variable or a field of a table can stand before "=".';
    return syntaxFault(codeSpan(tree, target), 'This cannot be given a value', hint);
  }
  const span = codeSpan(tree, statement);
  const written = tree.text.slice(span.start, span.end);
  const suggestion = written === 'elif' ? 'elseif' : nearest(written, STATEMENT_WORDS);
  const habit =
    written === 'continue'
      ? 'Lua has no "continue". Use goto, with a label at the end of the loop.'
      : habitAt(tree, tree.end(statement));
  const fault = syntaxFault(span, 'This is neither a call nor an assignment', habit);
  if (habit) return fault;
  return suggestion ? { ...fault, suggestion } : { ...fault, hint: 'Add "= value" or "(arguments)", or remove it.' };
}

/** The first statement after a `return` in its block. */
export function afterReturnFault(tree: Tree, statement: number): Fault {
  const hint = 'Remove the code after the return. To leave a function early, write: do return end';
  return syntaxFault(tree.span(tokenFrom(tree, statement) ?? statement), 'A "return" must be last in its block', hint);
}

/** The fault that a node of the grammar's recovery rules stands for. A missing `end` is left to `findMissingEnds`. */
export function parseFault(tree: Tree, lines: Lines, node: number): Fault | undefined {
  const kind = tree.kind(node);
  if (kind === Kind.callOrAssignment) return statementFault(tree, node);
  if (kind === Kind.stray) return strayFault(tree, node);
  if (kind === Kind.keywordAsName) {
    const word = tree.spelling(node + 1);
    const hint = `Choose another name. For a field of a table, ["${word}"] also works.`;
    return syntaxFault(tree.span(node + 1), `"${word}" is a keyword and cannot be a name`, hint);
  }
  const expected = EXPECTED.get(kind);
  return expected === undefined ? undefined : missingFault(tree, lines, node, expected);
}
