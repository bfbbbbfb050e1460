import { type CharSet, union, without } from './char-set';
import type { Place } from './grammar-error';

/** The parsing expressions that remain once parameters and built-in rules are substituted away. */
export type Expression =
  | { type: 'chars'; set: CharSet; from?: string }
  | { type: 'non-ascii'; pattern: RegExp }
  | { type: 'end' }
  | { type: 'sequence'; parts: Expression[] }
  | { type: 'choice'; parts: Expression[] }
  | { type: 'repeat'; operator: '*' | '+' | '?'; part: Expression }
  | { type: 'peek'; wanted: boolean; part: Expression }
  | { type: 'call'; rule: Rule };

export interface Rule {
  /** The name in the grammar; instances of a parameterised rule share it. */
  name: string;
  /** Unique among the rules of one grammar. */
  id: string;
  place: Place;
  /** A rule with a description is recorded in the tree. Any other rule is a helper. */
  isNode: boolean;
  body: Expression;
}

export function partsOf(expression: Expression): Expression[] {
  if ('parts' in expression) return expression.parts;
  return 'part' in expression ? [expression.part] : [];
}

/** Builds a choice, folding one between single characters into a set. */
export function choice(parts: Expression[]): Expression {
  const sets = parts.flatMap((part) => (part.type === 'chars' ? [part.set] : []));
  return sets.length === parts.length ? { type: 'chars', set: union(...sets) } : { type: 'choice', parts };
}

/** Builds a sequence, folding `~"x" any` into a set. */
export function sequence(parts: Expression[]): Expression {
  const folded: Expression[] = [];
  for (const part of parts.toReversed()) {
    const next = folded[0];
    if (part.type === 'peek' && !part.wanted && part.part.type === 'chars' && next?.type === 'chars') {
      folded[0] = { type: 'chars', set: without(next.set, part.part.set) };
    } else folded.unshift(part);
  }
  return folded.length === 1 && folded[0] ? folded[0] : { type: 'sequence', parts: folded };
}
