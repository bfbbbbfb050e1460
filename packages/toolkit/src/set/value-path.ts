import { type Document, formatPath, type Path, type Value, valueAt } from '@fl/core';
import { foldCase, isList, isRecord, matchTree, nearest, show, type Tree } from '@fl/core/format';
import { fieldAt, variantFor } from '@fl/core/schema';
import { didYouMean, UsageError } from '../errors';
import { grammar, Kind } from './value-path.generated';

type Step =
  | { kind: 'key'; key: string }
  | { kind: 'index'; index: number }
  | { kind: 'filter'; key: string; wanted: string }
  | { kind: 'every' | 'append' };

/** A parsed value path, which may match any number of places. */
export interface Selector {
  text: string;
  steps: readonly Step[];
}

/** `PATH=VALUE`, `PATH*=FACTOR` or `PATH+=AMOUNT`. */
export interface Assignment {
  selector: Selector;
  operator: '=' | '*=' | '+=';
  operand: string;
}

function textOf(tree: Tree, node: number): string {
  const spelling = tree.spelling(node);
  if (tree.kind(node) !== Kind.quoted) return spelling;
  try {
    return JSON.parse(spelling);
  } catch {
    return spelling.slice(1, -1);
  }
}

function stepOf(tree: Tree, node: number): Step {
  switch (tree.kind(node)) {
    case Kind.index:
      return { kind: 'index', index: Number(tree.spelling(node)) };
    case Kind.filter:
      return { kind: 'filter', key: textOf(tree, node + 1), wanted: textOf(tree, node + 2) };
    case Kind.every:
      return { kind: 'every' };
    case Kind.append:
      return { kind: 'append' };
    default:
      return { kind: 'key', key: textOf(tree, node) };
  }
}

/** No file nests this deep, and following a path takes time quadratic in its length. */
const MOST_STEPS = 1000;

function stepsOf(tree: Tree, nodes: readonly number[]): Step[] {
  if (nodes.length > MOST_STEPS) throw new UsageError(`${show(tree.text)} nests more than ${MOST_STEPS} deep.`);
  return nodes.map((node) => stepOf(tree, node));
}

export function parseSelector(text: string): Selector {
  const tree = matchTree(grammar, text, Kind.path);
  if (!tree)
    throw new UsageError(
      `${show(text)} is not a value path. Paths look like load.weight_lb, objects[2] or objects[id=sam1].`,
    );
  return { text, steps: stepsOf(tree, tree.children(0)) };
}

/** Reads an assignment; `undefined` when the text is not one. */
export function parseAssignment(text: string): Assignment | undefined {
  const tree = matchTree(grammar, text, Kind.assignment);
  const nodes = tree?.children(0) ?? [];
  const [operator, operand] = nodes.splice(-2);
  if (!tree || operator === undefined || operand === undefined) return undefined;
  return {
    selector: { text: text.slice(0, tree.start(operator)), steps: stepsOf(tree, nodes) },
    operator: tree.spelling(operator) as Assignment['operator'],
    operand: tree.spelling(operand),
  };
}

/** Whether a selector can match several places, so that its result is a list. */
export function isPlural({ steps }: Selector): boolean {
  return steps.some(({ kind }) => kind === 'every');
}

/** A known key may be typed in any case; it takes the schema's spelling. */
function spellKey(document: Document, root: unknown, path: Path, key: string): string {
  const parent = valueAt(root, path);
  const field = fieldAt(document.format.schema, path, root);
  if (!field || (isRecord(parent) && Object.hasOwn(parent, key))) return key;
  return Object.keys(variantFor(field, parent).fields ?? {}).find((known) => foldCase(known) === foldCase(key)) ?? key;
}

function stepsInto(document: Document, root: unknown, path: Path, step: Step): (string | number)[] {
  const value = valueAt(root, path);
  if (step.kind === 'key')
    return value === undefined || isRecord(value) ? [spellKey(document, root, path, step.key)] : [];
  if (step.kind === 'every' && isRecord(value)) return Object.keys(value);
  if (step.kind === 'append') return value === undefined ? [0] : isList(value) ? [value.length] : [];
  if (!isList(value)) return [];
  if (step.kind === 'index')
    return step.index < value.length && step.index >= -value.length ? [(step.index + value.length) % value.length] : [];
  if (step.kind !== 'filter') return [...value.keys()];
  const idOf = (index: number): Value | undefined =>
    valueAt(value, [index, spellKey(document, root, [...path, index], step.key)]);
  const matching = (same: (id: Value) => boolean): number[] =>
    [...value.keys()].filter((index) => idOf(index) !== undefined && same(idOf(index) as Value));
  const exact = matching((id) =>
    typeof id === 'number' ? step.wanted !== '' && id === Number(step.wanted) : String(id) === step.wanted,
  );
  return exact.length > 0 ? exact : matching((id) => foldCase(String(id)) === foldCase(step.wanted));
}

/** The places that a selector names in a value of a document's format. Keys at the end need not exist yet. */
export function select(document: Document, root: unknown, { steps }: Selector): Path[] {
  return steps.reduce<Path[]>(
    (paths, step) => paths.flatMap((path) => stepsInto(document, root, path, step).map((next) => [...path, next])),
    [[]],
  );
}

/** Says where a selector stops matching anything that exists, and what is there instead. */
export function describeMiss(document: Document, selector: Selector): string {
  const { value } = document;
  let path: Path = [];
  for (const step of selector.steps) {
    const here = valueAt(value, path);
    const next = stepsInto(document, value, path, step).find((key) => valueAt(here, [key]) !== undefined);
    if (next !== undefined) {
      path = [...path, next];
      continue;
    }
    const name = formatPath(path) || 'the file';
    const missing = `${document.path || 'The input'} has no ${selector.text}`;
    if (step.kind === 'key' && isRecord(here)) return `${missing}.${didYouMean(nearest(step.key, Object.keys(here)))}`;
    if (step.kind !== 'filter' || !isList(here)) return `${missing}: ${name} is ${show(here)}.`;
    return `${missing}.${didYouMean(
      nearest(
        step.wanted,
        here.map((item) => String(valueAt(item, [step.key]))),
      ),
    )}`;
  }
  return `${document.path || 'The input'} has no ${selector.text}.`;
}
