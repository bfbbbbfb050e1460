import type { Piece, Span } from '@fl/core';
import { type CommentStyle, matchTree, type Tree } from '@fl/core/format';
import { readCsv } from '@fl/csv';
import { COMMENTS } from '../tokens';
import { grammar, Kind } from './sprites.generated';

/** One way of writing a comma-separated table. */
export interface Dialect {
  /** Where the cells of each line are, with their padding and quotes. */
  split(text: string): { rows: Span[][]; pieces(): Iterable<Piece> };
  /** What starts a comment. */
  marker: string;
  /** The comments that move and go with a row. */
  comments: CommentStyle;
}

/** The tables under `Data`. Their comments explain whole columns, so none belongs to the row below it. */
export const HASH_COMMENTS: Dialect = {
  split: (text) => readCsv(text, { separator: ',', comments: true }),
  marker: '#',
  comments: { markers: [] },
};

/** The sprite table. */
export const SLASH_COMMENTS: Dialect = {
  split(text) {
    const tree = matchTree(grammar, text) as Tree;
    const rows = tree.children(0).filter((node) => tree.kind(node) === Kind.row);
    return { rows: rows.map((row) => tree.children(row).map((cell) => tree.span(cell))), pieces: () => tree.pieces() };
  },
  marker: '//',
  comments: COMMENTS,
};
