import { parseTree, type Reading, type Syntax, textCodec } from '@fl/core/format';
import { grammar } from '../records.generated';
import type { FileKind } from './layout';
import { locate } from './locate';
import { normalize } from './normalize';
import { printFile } from './print';
import { type Rows, readRows } from './read';
import { writeChange } from './write';

export type RowReading = Reading & Rows;

/** The syntax of a file of tagged, tab-separated rows whose headers count the rows under them. */
export function rowSyntax(file: FileKind): Syntax<string, RowReading> {
  return {
    codec: textCodec({
      encoding: 'windows-1252',
      byteOrderMark: 'warning',
      otherEncoding: 'warning',
      loneReturn: 'warning',
    }),
    isProse: true,
    read(text, context) {
      const tree = parseTree(grammar, text, context);
      if (!tree) return undefined;
      const rows = readRows(tree, file, context.report);
      return {
        ...rows,
        locate: (path) => locate(rows, path),
        pieces: () => tree.pieces(),
        write: (change) => writeChange(rows, change),
      };
    },
    print: (value) => printFile(file, value),
    normalize: (value) => normalize(file, value),
  };
}
