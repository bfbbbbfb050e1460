import type { Span, Value } from '@fl/core';
import {
  type Change,
  isList,
  isRecord,
  replaceValue,
  type Splicer,
  skipBlanks,
  skipBlanksBack,
  type Tree,
} from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { printScalar } from './scalars';
import { COMMENTS } from './style';

const isPlain = (value: Value): boolean => value !== null && !isList(value) && !isRecord(value);

/** Each value of a row with the comments on its side of the commas. */
function cellsOf(tree: Tree, nodes: readonly number[]): Span[] {
  const { text } = tree;
  const cells = nodes.map((node) => ({ ...tree.span(node) }));
  for (const [index, cell] of cells.entries()) {
    const next = cells[index + 1];
    if (!next) break;
    const comma = text
      .slice(cell.end, next.start)
      .replace(/\/\*.*?\*\//g, (comment) => ' '.repeat(comment.length))
      .indexOf(',');
    const border = comma < 0 ? next.start : cell.end + comma;
    if (comma >= 0) next.start = skipBlanks(text, border + 1);
    cell.end = skipBlanksBack(text, border);
  }
  return cells;
}

/** The scalars of one statement, and a change to them. */
export class Row {
  readonly #tree: Tree;
  readonly #nodes: readonly number[];
  readonly #cells: readonly Span[];
  readonly #field: Field | undefined;
  readonly #change: Change;

  constructor(tree: Tree, nodes: readonly number[], field: Field | undefined, change: Change) {
    this.#tree = tree;
    this.#nodes = nodes;
    this.#cells = cellsOf(tree, nodes);
    this.#field = field;
    this.#change = change;
  }

  /** Writes scalars over scalars, if that is all there is to do. */
  overwrite(splicer: Splicer): boolean {
    const tree = this.#tree;
    const nodes = this.#nodes;
    const cells = this.#cells;
    const { after } = this.#change;
    const values = isList(after) ? after : [after];
    const first = cells[0];
    const last = cells.at(-1);
    if (!first || !last || !values.every(isPlain) || (isList(after) && after.length < 2)) return false;
    if (values.length === nodes.length) {
      for (const [index, node] of nodes.entries())
        replaceValue(splicer, tree.span(node), this.#spell(values[index] as Value, index), COMMENTS);
      return true;
    }
    const gaps = cells.slice(1).map(({ start }, index) => tree.text.slice(cells[index]?.end, start));
    const gapBefore = (index: number): string => (index === 0 ? '' : (gaps[index - 1] ?? gaps.at(-1)) || ', ');
    const row = values.map((value, index) => gapBefore(index) + this.cell(value, index)).join('');
    replaceValue(splicer, { start: first.start, end: last.end }, row, COMMENTS);
    return true;
  }

  /** The text for a place in the new row. A value that was there before keeps its format and its comments. */
  cell(value: Value, index: number): string {
    const tree = this.#tree;
    const source = this.#sourceOf(index) ?? -1;
    const cell = this.#cells[source];
    const node = this.#nodes[source];
    const spelling = this.#spell(value, index);
    if (!cell || node === undefined) return spelling;
    return tree.text.slice(cell.start, tree.start(node)) + spelling + tree.text.slice(tree.end(node), cell.end);
  }

  #sourceOf(index: number): number | undefined {
    return this.#change.kind === 'list' ? this.#change.sources[index] : undefined;
  }

  #spell(value: Value, index: number): string {
    const { before, after, path } = this.#change;
    const olds = isList(before) ? before : [before];
    const spellingAt = (at: number): string => this.#tree.spelling(this.#nodes[at] ?? (this.#nodes.at(-1) as number));
    const source = this.#sourceOf(index) ?? index;
    const same = [source, index].find((at) => value === olds[at]);
    if (same !== undefined) return spellingAt(same);
    return isList(after)
      ? printScalar(value, this.#field?.item, [...path, index], spellingAt(source))
      : printScalar(value, this.#field, path, spellingAt(0));
  }
}
