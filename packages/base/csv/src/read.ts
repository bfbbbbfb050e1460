import type { Piece, Span } from '@fl/core';
import { matchTree, type Tree } from '@fl/core/format';
import { grammar, Kind } from './csv.generated';
import type { Separator } from './spell';

/** One cell. Its span includes its quotes. */
export interface Cell extends Span {
  /** `misquoted` has text after its closing quote, and `unclosed` has no closing quote and ends with its line. */
  kind: 'bare' | 'quoted' | 'misquoted' | 'unclosed';
  text: string;
}

/** How a file separates its cells. With `comments`, a line that starts with `#` is not a row. */
export type Dialect = { separator: Separator; comments?: false } | { separator: ','; comments: true };

/** A text as rows. */
export interface Csv {
  /** Without blank lines and comments. Every row has at least one cell. */
  rows: Cell[][];
  /** Everything that was read, in order. The pieces cover the text with no gaps or overlaps. */
  pieces(): Iterable<Piece>;
}

const START = { ',': Kind.commaFile, ';': Kind.semicolonFile, '\t': Kind.tabFile };

const undouble = (text: string): string => (text.includes('"') ? text.replaceAll('""', '"') : text);

/** Reads as spreadsheets do: the quoted part, and then the rest of the cell unchanged. */
function misquotedText(spelling: string): string {
  let close = spelling.indexOf('"', 1);
  while (spelling[close + 1] === '"') close = spelling.indexOf('"', close + 2);
  return undouble(spelling.slice(1, close)) + spelling.slice(close + 1);
}

function cellAt(tree: Tree, node: number): Cell {
  const start = tree.start(node);
  const end = tree.end(node);
  const spelling = tree.text.slice(start, end);
  switch (tree.kind(node)) {
    case Kind.quoted:
      return { kind: 'quoted', start, end, text: undouble(spelling.slice(1, -1)) };
    case Kind.misquoted:
      return { kind: 'misquoted', start, end, text: misquotedText(spelling) };
    case Kind.unclosed:
      return { kind: 'unclosed', start, end, text: undouble(spelling.slice(1)) };
    default:
      return { kind: 'bare', start, end, text: spelling };
  }
}

/**
 * Reads any text as rows of cells, in linear time. A mistake in quoting shows in the cell's `kind`.
 *
 * @example
 * ```js
 * import { readCsv } from '@fl/csv';
 *
 * const { rows } = readCsv('name,cost\n"Laser, red",40\n');
 * console.log(rows[1][0].text, rows[1][0].kind);
 * // → Laser, red quoted
 * ```
 */
export function readCsv(text: string, dialect: Dialect = { separator: ',' }): Csv {
  const tree = matchTree(grammar, text, dialect.comments ? Kind.commentedFile : START[dialect.separator]);
  if (!tree) throw new Error('The CSV grammar has no recovery rule for this input.');
  const rows = tree.children(0).map((row) => tree.children(row).map((cell) => cellAt(tree, cell)));
  return { rows, pieces: () => tree.pieces() };
}
