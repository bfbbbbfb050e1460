import { type CharSet, EVERY_CHAR, NON_ASCII, union, without } from './char-set';
import { type Expression, partsOf, type Rule } from './expression';
import { GrammarError } from './grammar-error';

function callsIn(expression: Expression): Rule[] {
  return expression.type === 'call' ? [expression.rule] : partsOf(expression).flatMap(callsIn);
}

function closure(start: Rule[], next: (rule: Rule) => Rule[]): Set<Rule> {
  const seen = new Set(start);
  for (const rule of seen) for (const callee of next(rule)) seen.add(callee);
  return seen;
}

function reachableFrom(expression: Expression): Set<Rule> {
  return closure(callsIn(expression), (rule) => callsIn(rule.body));
}

export function isRecursive(rule: Rule): boolean {
  return reachableFrom(rule.body).has(rule);
}

/** Whether matching may add a node to the tree. */
export function recordsNodes(expression: Expression): boolean {
  return expression.type !== 'peek' && [...reachableFrom(expression)].some((rule) => rule.isNode);
}

/** Whether it may succeed without consuming anything. */
export function isNullable(expression: Expression, entered: Rule[] = []): boolean {
  switch (expression.type) {
    case 'chars':
    case 'non-ascii':
      return false;
    case 'sequence':
      return expression.parts.every((part) => isNullable(part, entered));
    case 'choice':
      return expression.parts.some((part) => isNullable(part, entered));
    case 'repeat':
      return expression.operator !== '+' || isNullable(expression.part, entered);
    case 'call':
      return !entered.includes(expression.rule) && isNullable(expression.rule.body, [...entered, expression.rule]);
    default:
      return true;
  }
}

export function canFail(expression: Expression, entered: Rule[] = []): boolean {
  switch (expression.type) {
    case 'sequence':
      return expression.parts.some((part) => canFail(part, entered));
    case 'choice':
      return expression.parts.every((part) => canFail(part, entered));
    case 'repeat':
      return expression.operator === '+' && canFail(expression.part, entered);
    case 'call':
      return entered.includes(expression.rule) || canFail(expression.rule.body, [...entered, expression.rule]);
    default:
      return true;
  }
}

/** The parts that may be tried before anything is consumed. */
function leadingParts(expression: Expression): Expression[] {
  if (expression.type !== 'sequence') return partsOf(expression);
  const firstSolid = expression.parts.findIndex((part) => !isNullable(part));
  return firstSolid < 0 ? expression.parts : expression.parts.slice(0, firstSolid + 1);
}

function leadingCalls(expression: Expression): Rule[] {
  return expression.type === 'call' ? [expression.rule] : leadingParts(expression).flatMap(leadingCalls);
}

function consumedFirst(expression: Expression): CharSet {
  if (expression.type === 'chars') return expression.set;
  if (expression.type === 'non-ascii') return NON_ASCII;
  if (expression.type === 'call') return consumedFirst(expression.rule.body);
  return expression.type === 'peek' ? [] : union(...leadingParts(expression).map(consumedFirst));
}

/** The characters that a match can start with, so that a choice can skip alternatives that cannot match. */
export function firstChars(expression: Expression): CharSet {
  if (expression.type === 'end') return [];
  if (expression.type === 'call') return firstChars(expression.rule.body);
  if (expression.type === 'choice') return union(...expression.parts.map(firstChars));
  return isNullable(expression) ? EVERY_CHAR : consumedFirst(expression);
}

/** The characters that it matches alone, whatever follows them, so that a loop can run over them with no other test. */
export function certainChars(expression: Expression): CharSet {
  switch (expression.type) {
    case 'chars':
      return expression.set;
    case 'call':
      return certainChars(expression.rule.body);
    case 'choice':
      return union(
        ...expression.parts.map((part, index) =>
          without(certainChars(part), union(...expression.parts.slice(0, index).map(firstChars))),
        ),
      );
    case 'sequence': {
      const guards = expression.parts.slice(0, -1);
      const last = expression.parts.at(-1);
      const barred = guards.map((part) => (part.type === 'peek' && !part.wanted ? firstChars(part.part) : EVERY_CHAR));
      const open = without(EVERY_CHAR, union(...barred));
      return last && open.length > 0 ? without(certainChars(last), union(...barred)) : [];
    }
    default:
      return [];
  }
}

function throwsAwayRecursion(expression: Expression, rule: Rule): boolean {
  const recurses = (part: Expression): boolean => reachableFrom(part).has(rule);
  if (expression.type === 'peek' && recurses(expression.part)) return true;
  if (expression.type === 'sequence') {
    const first = expression.parts.findIndex(recurses);
    if (first >= 0 && expression.parts.slice(first + 1).some((part) => canFail(part))) return true;
  }
  return partsOf(expression).some((part) => throwsAwayRecursion(part, rule));
}

/** ohm-js refuses this itself, unless the repeated part is an argument. */
function repeatsNothing(expression: Expression): boolean {
  if (expression.type === 'repeat' && expression.operator !== '?' && isNullable(expression.part)) return true;
  return partsOf(expression).some(repeatsNothing);
}

/** Refuses the shapes on which a parser without a memo table would take exponential time, or never end. */
export function refuseUnsafeRules(rules: Rule[]): void {
  for (const rule of rules) {
    if (closure(leadingCalls(rule.body), (callee) => leadingCalls(callee.body)).has(rule)) {
      throw new GrammarError(
        `Rule ${rule.name} uses left recursion, which is not supported. Write it with * or +.`,
        rule.place,
      );
    }
  }
  for (const rule of rules) {
    if (throwsAwayRecursion(rule.body, rule)) {
      throw new GrammarError(
        `Rule ${rule.name} can backtrack after recursing, which may take exponential time. ` +
          'Make what follows the recursion optional, and report its absence when reading the tree.',
        rule.place,
      );
    }
    if (repeatsNothing(rule.body)) {
      throw new GrammarError(
        `Rule ${rule.name} repeats something that can match no text, so it would never end. Make that part consume a character.`,
        rule.place,
      );
    }
  }
}
