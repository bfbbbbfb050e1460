// The functions that an expression may call.
import type { Value } from '@fl/core';
import { isList } from '@fl/core/format';
import { isDecimals, roundTo } from './round';

/** What an expression gives. `undefined` is a value that is not there. */
export type Result = Value | undefined;

/** Returns the one number that a result holds, if it does. */
type ToNumber = (result: Result) => number | undefined;

interface QueryFunction {
  /** How it is called, for messages. */
  usage: string;
  least: number;
  most: number;
  apply(args: readonly Result[], toNumber: ToNumber): Result;
}

/** The values in a result, with lists at any depth opened. */
export function itemsOf(result: Result): Value[] {
  if (result === undefined) return [];
  return isList(result) ? result.flatMap(itemsOf) : [result];
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

function aggregate(name: string, combine: (numbers: number[]) => number): QueryFunction {
  return {
    usage: `${name}(VALUES, …)`,
    least: 1,
    most: Infinity,
    apply(args, toNumber) {
      const numbers = args.flatMap(itemsOf).map(toNumber);
      const isUsable = numbers.length > 0 && numbers.every((number) => number !== undefined);
      return isUsable ? combine(numbers) : undefined;
    },
  };
}

function countOf([result]: readonly Result[]): number {
  if (result === undefined) return 0;
  return isList(result) ? result.length : 1;
}

const FUNCTIONS: Readonly<Record<string, QueryFunction>> = {
  abs: {
    usage: 'abs(NUMBER)',
    least: 1,
    most: 1,
    apply([value], toNumber) {
      const number = toNumber(value);
      return number === undefined ? undefined : Math.abs(number);
    },
  },
  avg: aggregate('avg', (numbers) => total(numbers) / numbers.length),
  count: { usage: 'count(PATH)', least: 1, most: 1, apply: countOf },
  default: {
    usage: 'default(PATH, VALUE)',
    least: 2,
    most: Infinity,
    apply: (args) => args.find((value) => value !== undefined),
  },
  has: { usage: 'has(PATH)', least: 1, most: 1, apply: ([value]) => value !== undefined },
  max: aggregate('max', (numbers) => numbers.reduce((a, b) => Math.max(a, b))),
  min: aggregate('min', (numbers) => numbers.reduce((a, b) => Math.min(a, b))),
  round: {
    usage: 'round(NUMBER) or round(NUMBER, DECIMALS)',
    least: 1,
    most: 2,
    apply([value, digits = 0], toNumber) {
      const number = toNumber(value);
      const decimals = toNumber(digits) ?? Number.NaN;
      return number !== undefined && isDecimals(decimals) ? roundTo(number, decimals) : undefined;
    },
  },
  sum: aggregate('sum', total),
};

export const FUNCTION_NAMES = /* @__PURE__ */ Object.keys(FUNCTIONS);

export function functionNamed(name: string): QueryFunction | undefined {
  return Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined;
}

/** What is wrong with calling a function with this many arguments, if anything. */
export function checkArguments(name: string, count: number): string | undefined {
  const found = functionNamed(name);
  return found && (count < found.least || count > found.most) ? `${name} must be written as ${found.usage}` : undefined;
}
