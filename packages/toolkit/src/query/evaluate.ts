import type { Value } from '@fl/core';
import { isRecord } from '@fl/core/format';
import { decimalsOf, roundNumber, withoutNoise } from '@fl/core/internal';
import { fitsName } from '../workspace/globs';
import { functionNamed, itemsOf, type Result } from './functions';
import type { ArithmeticOperator, Call, Comparator, Expression, Reference } from './syntax';

/** Where an expression's names get their values. */
export interface Scope {
  read(reference: Reference): Result;
  /** Evaluates a call of anything that is not a function. */
  figure?(call: Call): Result;
  /** Called with a value that was there, and was not the one number that was needed. */
  onNotNumber?(value: Value): void;
}

export const isNumeric = (value: unknown): value is number | bigint =>
  typeof value === 'number' || typeof value === 'bigint';

/** Whether a condition holds. A value alone holds unless it is missing, false, 0 or empty. */
export function holds(result: Result): boolean {
  return itemsOf(result).some(Boolean);
}

let collator: Intl.Collator | undefined;

/** Orders text as people do, with `Mk2` before `Mk10`, and the same on every machine. */
export function compareText(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true, sensitivity: 'accent' });
  return collator.compare(a, b);
}

/** `NaN` for two values that have no order, so that no comparison of them holds. */
function order(a: Value, b: Value): number {
  if (isRecord(a) || isRecord(b)) return Number.NaN;
  if (!isNumeric(a) && !isNumeric(b)) return compareText(String(a), String(b));
  if (!isNumeric(a) || !isNumeric(b)) return Number.NaN;
  if (a < b) return -1;
  if (a > b) return 1;
  return a >= b ? 0 : Number.NaN;
}

function isSame(a: Value, b: Value): boolean {
  if (isRecord(a) || isRecord(b)) return false;
  // The right side of `=` is text, so the left value decides whether to compare numbers.
  if (typeof a === 'number' && typeof b === 'string') return b.trim() !== '' && a === Number(b);
  return String(a).toLowerCase() === String(b).toLowerCase();
}

function compare(operator: Comparator, left: Result, right: Result): boolean {
  const forAny = (test: (a: Value, b: Value) => boolean): boolean => {
    const others = itemsOf(right);
    return itemsOf(left).some((a) => others.some((b) => test(a, b)));
  };
  switch (operator) {
    case '=':
      return forAny(isSame);
    case '!=':
      return !compare('=', left, right);
    case '~':
      return forAny((a, pattern) => !isRecord(a) && fitsName(String(pattern), String(a)));
    case '!~':
      return !compare('~', left, right);
    case '<':
      return forAny((a, b) => order(a, b) < 0);
    case '<=':
      return forAny((a, b) => order(a, b) <= 0);
    case '>':
      return forAny((a, b) => order(a, b) > 0);
    case '>=':
      return forAny((a, b) => order(a, b) >= 0);
  }
}

/** A sum has no more decimals than its parts, so `100.1 - 100` is 0.1. */
function add(a: number, b: number): number {
  const sum = a + b;
  return Number.isFinite(sum) ? roundNumber(sum, Math.max(decimalsOf(a), decimalsOf(b))) : sum;
}

function calculate(operator: ArithmeticOperator, a: number, b: number): number {
  switch (operator) {
    case '+':
      return add(a, b);
    case '-':
      return add(a, -b);
    case '*':
      return a * b;
    case '/':
      return a / b;
  }
}

/** Evaluates an expression. What depends on a missing value, or divides by zero, is missing too. */
export function evaluate(expression: Expression, scope: Scope): Result {
  function toNumber(result: Result): number | undefined {
    const [first, ...others] = itemsOf(result);
    if (first === undefined) return undefined;
    if (isNumeric(first) && others.length === 0) return Number(first);
    scope.onNotNumber?.(others.length > 0 ? [first, ...others] : first);
    return undefined;
  }

  /** Floating-point error would make `0.1 * 3 <= 0.3` false. */
  const tidied = (node: Expression): Result => {
    const result = visit(node);
    const isStored = node.kind === 'reference' || node.kind === 'literal';
    return typeof result === 'number' && !isStored ? withoutNoise(result) : result;
  };

  function visit(node: Expression): Result {
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'reference':
        return scope.read(node);
      case 'call': {
        const known = functionNamed(node.name);
        return known ? known.apply(node.args.map(visit), toNumber) : scope.figure?.(node);
      }
      case 'not':
        return !holds(visit(node.operand));
      case 'and':
        return node.operands.every((operand) => holds(visit(operand)));
      case 'or':
        return node.operands.some((operand) => holds(visit(operand)));
      case 'comparison':
        return compare(node.operator, tidied(node.left), tidied(node.right));
      case 'negative': {
        const number = toNumber(visit(node.operand));
        return number === undefined ? undefined : 0 - number;
      }
      case 'arithmetic': {
        const left = toNumber(visit(node.left));
        const right = toNumber(visit(node.right));
        if (left === undefined || right === undefined) return undefined;
        const result = calculate(node.operator, left, right);
        return Number.isFinite(result) ? result : undefined;
      }
    }
  }

  return tidied(expression);
}

/** The paths and figures that an expression names, outside the brackets of its paths. */
export function namesIn(expression: Expression): (Reference | Call)[] {
  switch (expression.kind) {
    case 'literal':
      return [];
    case 'reference':
      return [expression];
    case 'call':
      return functionNamed(expression.name) ? expression.args.flatMap(namesIn) : [expression];
    case 'not':
    case 'negative':
      return namesIn(expression.operand);
    case 'and':
    case 'or':
      return expression.operands.flatMap(namesIn);
    default:
      return [...namesIn(expression.left), ...namesIn(expression.right)];
  }
}
