import { isRecord, parseTree, Splicer, type Syntax } from '@fl/core/format';
import { endLines } from '@fl/core/internal';
import { codec, LINE_ENDING } from '../tokens';
import { listChange, listIn } from './line-list';
import { grammar } from './rows.generated';
import { type Layout, printRows, Table } from './table';

/** The syntax of a table whose value is `{ rows }`. */
export function rowSyntax(layout: Layout): Syntax<string> {
  return {
    codec,
    normalize: (value) => (isRecord(value) && value.rows === undefined ? { ...value, rows: [] } : value),
    read(text, context) {
      const tree = parseTree(grammar, text, context);
      if (!tree) return undefined;
      const table = new Table(tree, layout, context.report);
      return {
        value: { rows: table.values },
        unread: table.unread,
        locate: ([key = 'rows', ...below]) => (key === 'rows' ? table.locate(below) : undefined),
        pieces: () => tree.pieces(),
        write(change) {
          const splicer = new Splicer(text, LINE_ENDING);
          const rows = listChange(change, 'rows');
          if (rows) table.write(splicer, rows);
          return splicer.edits();
        },
      };
    },
    print: (value) => endLines(printRows(layout, listIn(value, 'rows'), 'rows', true), LINE_ENDING),
  };
}
