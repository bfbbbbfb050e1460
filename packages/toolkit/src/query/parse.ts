import { matchTree, show, type Tree } from '@fl/core/format';
import { UsageError } from '../errors';
import { hasTooManyAlternatives, MOST_ALTERNATIVES } from '../workspace/globs';
import { checkArguments, functionNamed } from './functions';
import { grammar, Kind } from './query.generated';
import type {
  ArithmeticOperator,
  Assignment,
  Comparator,
  Expression,
  QueryColumn,
  Selector,
  SortKey,
  Step,
} from './syntax';

/** No file nests this deep, and following a path takes time quadratic in its length. */
const MOST_STEPS = 1000;
/** A chain such as `1+1+…` nests as deep as it is long. */
const LONGEST_EXPRESSION = 2000;
/** Each condition inside another may search the whole file again. */
const DEEPEST_CONDITION = 4;

const PATH_EXAMPLES = 'Paths look like load.weight_lb, objects[2], objects[id=sam1] or allows[rp>=9000].';

/** A syntax error in part of a query. The function that parses the entire text adds the context. */
class QuerySyntaxError extends Error {}

function syntaxErrorAt(tree: Tree, offset: number, problem: string): QuerySyntaxError {
  const place = offset >= tree.text.length ? 'at its end' : `before ${show(tree.text.slice(offset))}`;
  return new QuerySyntaxError(`${problem} ${place}`);
}

function textOf(tree: Tree, node: number): string {
  const spelling = tree.spelling(node);
  if (tree.kind(node) === Kind.text) return spelling.slice(1, -1);
  if (tree.kind(node) !== Kind.quoted) return spelling;
  try {
    return JSON.parse(spelling);
  } catch {
    return spelling.slice(1, -1);
  }
}

/** Whether an expression is a test, so that `[sam1]` is not mistaken for a condition. */
function isCondition(expression: Expression): boolean {
  if ('operands' in expression) return expression.operands.every(isCondition);
  return expression.kind === 'comparison' || expression.kind === 'not' || expression.kind === 'call';
}

/** Turns the nodes of one tree into steps and expressions. */
class Reader {
  readonly #tree: Tree;
  /** How many conditions in brackets it is inside. */
  #depth: number;

  constructor(tree: Tree, depth = 0) {
    this.#tree = tree;
    this.#depth = depth;
  }

  steps(nodes: readonly number[]): Step[] {
    if (nodes.length > MOST_STEPS)
      throw new UsageError(`${show(this.#tree.text)} is nested more than ${MOST_STEPS} levels deep.`);
    return nodes.map((node) => this.#step(node));
  }

  #step(node: number): Step {
    const tree = this.#tree;
    const spelling = tree.spelling(node);
    switch (tree.kind(node)) {
      case Kind.index:
        return { kind: 'index', index: Number(spelling) };
      case Kind.filter:
        return this.#filter(node);
      case Kind.test:
        return this.#test(node);
      case Kind.every:
        return { kind: 'every' };
      case Kind.append:
        return { kind: 'append' };
      case Kind.rest:
        throw syntaxErrorAt(tree, tree.start(node), 'the path should end');
      default:
        if (spelling === '*' || spelling === '**') return { kind: 'wildcard', key: spelling };
        return { kind: 'key', key: textOf(tree, node) };
    }
  }

  #filter(node: number): Step {
    const key = textOf(this.#tree, node + 1);
    const wanted = textOf(this.#tree, node + 2);
    const condition = this.#asCondition(this.#tree.spelling(node));
    const saysTheSame =
      condition?.kind === 'comparison' &&
      condition.operator === '=' &&
      condition.right.kind === 'literal' &&
      condition.right.value === wanted &&
      condition.left.kind === 'reference' &&
      condition.left.selector.text === this.#tree.spelling(node + 1);
    return { kind: 'filter', key, wanted, condition: saysTheSame ? undefined : condition };
  }

  #asCondition(text: string): Expression | undefined {
    const tree = matchTree(grammar, text, Kind.question);
    if (!tree || tree.child(0, Kind.rest) !== undefined) return undefined;
    try {
      return new Reader(tree, this.#depth).#condition(1);
    } catch (error) {
      if (error instanceof QuerySyntaxError) return undefined;
      throw error;
    }
  }

  #test(node: number): Step {
    const [inner = node] = this.#inside(node, ']');
    return { kind: 'test', condition: this.#condition(inner) };
  }

  #condition(node: number): Expression {
    if (++this.#depth > DEEPEST_CONDITION)
      throw new QuerySyntaxError(`its conditions are nested more than ${DEEPEST_CONDITION} levels deep`);
    const condition = this.expression(node);
    this.#depth--;
    if (!isCondition(condition)) throw new QuerySyntaxError(`${show(this.#tree.spelling(node))} is not a comparison`);
    return condition;
  }

  /** The children of a node that ends with a bracket, without that bracket. */
  #inside(node: number, bracket: string): number[] {
    const children = this.#tree.children(node);
    if (this.#tree.kind(children.pop() ?? node) === Kind.close) return children;
    throw syntaxErrorAt(this.#tree, this.#tree.end(node), `a ${bracket} is missing`);
  }

  expression(node: number): Expression {
    const tree = this.#tree;
    if (tree.end(node) - tree.start(node) > LONGEST_EXPRESSION)
      throw new QuerySyntaxError(`an expression can have at most ${LONGEST_EXPRESSION} characters`);
    const children = tree.children(node);
    const [first = node] = children;
    switch (tree.kind(node)) {
      case Kind.either:
      case Kind.both: {
        if (children.length === 1) return this.expression(first);
        const operands = children.map((child) => this.expression(child));
        return { kind: tree.kind(node) === Kind.either ? 'or' : 'and', operands };
      }
      case Kind.negation:
      case Kind.signed: {
        const kind = tree.kind(node) === Kind.negation ? 'not' : 'negative';
        const innermost = this.expression(children.pop() ?? node);
        return children.reduce<Expression>((operand) => ({ kind, operand }), innermost);
      }
      case Kind.comparison:
        return this.#comparison(children);
      case Kind.sum:
      case Kind.product:
        return this.#arithmetic(children);
      case Kind.group:
        return this.expression(this.#inside(node, ')')[0] ?? first);
      case Kind.call:
        return this.#call(node);
      case Kind.reference: {
        const name = tree.kind(first) === Kind.name ? tree.spelling(first) : undefined;
        return { kind: 'reference', name, selector: { text: tree.spelling(node), steps: this.steps(children) } };
      }
      case Kind.number:
        return { kind: 'literal', value: Number(tree.spelling(node)) };
      case Kind.missing:
        throw syntaxErrorAt(tree, tree.start(node), 'a value is missing');
      default:
        return { kind: 'literal', value: textOf(tree, node) };
    }
  }

  #comparison([leftNode = 0, sign, rightNode]: readonly number[]): Expression {
    const left = this.expression(leftNode);
    if (sign === undefined || rightNode === undefined) return left;
    const operator = this.#tree.spelling(sign).replace('==', '=') as Comparator;
    const right = this.expression(rightNode);
    if (operator.endsWith('~')) {
      if (right.kind !== 'literal') throw new QuerySyntaxError('~ takes a pattern, such as WEP_*');
      if (hasTooManyAlternatives(String(right.value)))
        throw new QuerySyntaxError(`its pattern has more than ${MOST_ALTERNATIVES} alternatives`);
    }
    return { kind: 'comparison', operator, left, right };
  }

  #arithmetic(nodes: readonly number[]): Expression {
    let left = this.expression(nodes[0] as number);
    for (let at = 1; at < nodes.length; at += 2) {
      const operator = this.#tree.spelling(nodes[at] as number) as ArithmeticOperator;
      left = { kind: 'arithmetic', operator, left, right: this.expression(nodes[at + 1] as number) };
    }
    return left;
  }

  #call(node: number): Expression {
    const name = this.#tree.spelling(node + 1);
    const given = this.#inside(node, ')').slice(1);
    const nodes = given.length === 1 && this.#tree.spelling(given[0] as number) === '' ? [] : given;
    const words = nodes.map((child) => this.#tree.spelling(child).replace(/^(["'])(.*)\1$/s, '$2'));
    const fault = checkArguments(name, nodes.length);
    if (fault) throw new QuerySyntaxError(fault);
    if (this.#depth > 0 && !functionNamed(name))
      throw new QuerySyntaxError(`${name} is not a function, and a condition in brackets cannot use figures`);
    return { kind: 'call', name, args: nodes.map((child) => this.expression(child)), words };
  }
}

function explained<Result>(text: string, meant: string, advice: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof QuerySyntaxError)
      throw new UsageError(`${show(text)} is not ${meant}: ${error.message}. ${advice}`);
    throw error;
  }
}

/** For the rules that accept every text. */
function treeOf(text: string, rule: number): Tree {
  const tree = matchTree(grammar, text, rule);
  if (!tree) throw new QuerySyntaxError('its brackets are nested too deeply');
  return tree;
}

/** Throws a `UsageError` for text that is not a value path. */
export function parseSelector(text: string): Selector {
  return explained(text, 'a value path', PATH_EXAMPLES, () => {
    const tree = treeOf(text, Kind.path);
    return { text, steps: new Reader(tree).steps(tree.children(0)) };
  });
}

/** Reads an assignment; `undefined` when the text is not one. Throws a `UsageError` for an error in its path. */
export function parseAssignment(text: string): Assignment | undefined {
  const tree = matchTree(grammar, text, Kind.assignment);
  if (!tree) return undefined;
  const operator = tree.child(0, Kind.operator);
  const nodes = tree.children(0).filter((node) => tree.kind(node) !== Kind.rest && node < (operator ?? Infinity));
  const steps = explained(text, 'an assignment', PATH_EXAMPLES, () => new Reader(tree).steps(nodes));
  if (operator === undefined) return undefined;
  return {
    selector: { text: text.slice(0, tree.start(operator)), steps },
    operator: tree.spelling(operator) as Assignment['operator'],
    operand: text.slice(tree.end(operator)),
  };
}

function parseWhole(text: string, rule: number): { expression: Expression; tree: Tree } {
  const advice =
    'Put quotes around text or a key that contains spaces or symbols. Put parentheses around arithmetic after =.';
  return explained(text, 'an expression', advice, () => {
    const tree = treeOf(text, rule);
    const expression = new Reader(tree).expression(1);
    const rest = tree.child(0, Kind.rest);
    if (rest !== undefined) throw syntaxErrorAt(tree, tree.start(rest), 'an operator is missing');
    return { expression, tree };
  });
}

/** Throws a `UsageError` for text that is not an expression. */
export function parseExpression(text: string): Expression {
  return parseWhole(text, Kind.question).expression;
}

/** Reads `EXPRESSION` or `EXPRESSION as HEADING`. */
export function parseColumn(text: string): QueryColumn {
  const { expression, tree } = parseWhole(text, Kind.column);
  const [, label] = tree.children(0);
  return { expression, heading: label === undefined ? text : textOf(tree, label) };
}

/** Reads `EXPRESSION`, `-EXPRESSION` or `EXPRESSION desc`. */
export function parseSortKey(text: string): SortKey {
  const { expression, tree } = parseWhole(text, Kind.sortKey);
  const isDescending = tree.child(0, Kind.descending) !== undefined;
  // Text has no negative, so the minus becomes the direction.
  if (expression.kind === 'negative') return { expression: expression.operand, isDescending: !isDescending };
  return { expression, isDescending };
}

/** Splits a list at the commas that are outside brackets and quotes. */
export function splitList(text: string): string[] {
  const tree = treeOf(text, Kind.commaList);
  const items: string[] = [];
  let start = 0;
  let depth = 0;
  for (const node of tree.children(0)) {
    if (tree.kind(node) === Kind.open) depth++;
    if (tree.kind(node) === Kind.close) depth--;
    if (tree.kind(node) !== Kind.comma || depth > 0) continue;
    items.push(text.slice(start, tree.start(node)));
    start = tree.end(node);
  }
  return [...items, text.slice(start)].map((item) => item.trim()).filter(Boolean);
}
