import * as ohm from 'ohm-js';
import { GrammarError, type Place } from './grammar-error';

interface Interval {
  startIdx: number;
  sourceString: string;
}

/** The fields of ohm-js's expression classes, which its typings leave out. */
export interface OhmExpression {
  obj: string;
  from: string;
  to: string;
  pattern: RegExp;
  terms: OhmExpression[];
  factors: OhmExpression[];
  expr: OhmExpression;
  operator: '*' | '+' | '?';
  ruleName: string;
  args: OhmExpression[];
  substituteParams(actuals: OhmExpression[]): OhmExpression;
}

export interface OhmRule {
  body: OhmExpression;
  formals: string[];
  description?: string;
  source: Interval;
}

/** A grammar's rules by name. The built-in ones are inherited properties. */
export type OhmRules = Record<string, OhmRule>;

export const START_OF_FILE: Place = { line: 1, column: 1 };

export function placeOf({ sourceString, startIdx }: Interval): Place {
  const before = sourceString.slice(0, startIdx);
  return { line: before.split('\n').length, column: startIdx - before.lastIndexOf('\n') };
}

/** Has ohm-js parse and check a grammar. */
export function readGrammar(source: string): ohm.Grammar {
  try {
    return ohm.grammar(source.replace(/^\ufeff/, ''));
  } catch (error) {
    const { message, shortMessage, interval } = error as Error & { shortMessage?: string; interval?: Interval };
    throw new GrammarError(shortMessage ?? message, interval ? placeOf(interval) : START_OF_FILE);
  }
}

export function rulesOf(grammar: ohm.Grammar): OhmRules {
  return grammar.rules as unknown as OhmRules;
}

/** Whether the grammar gave this rule a description. A built-in rule's description stays when it is overridden. */
export function isNodeRule(rules: OhmRules, name: string): boolean {
  return !(name in Object.getPrototypeOf(rules)) && Boolean(rules[name]?.description);
}

/** Whether a rule skips spaces before each thing that it matches. */
export function isSyntactic(name: string): boolean {
  return name.charAt(0) === name.charAt(0).toUpperCase();
}

export function isA(expression: OhmExpression, type: keyof typeof ohm.pexprs): boolean {
  const candidate: unknown = ohm.pexprs[type];
  return typeof candidate === 'function' ? expression instanceof candidate : candidate === expression;
}
