import { matchTree, parseTree, type Syntax, type Tree } from '@fl/core/format';
import { endLines, requireRecord } from '@fl/core/internal';
import { codec, LINE_ENDING } from '../tokens';
import { grammar } from './braces.generated';
import { Entries } from './entries';
import { Printer } from './print';
import { locate, readValue } from './read';
import { normalize, type Shape } from './shape';
import { reportSyntaxErrors } from './syntax-errors';
import { write } from './write';

/** The syntax of a brace file whose keys have this shape. */
export function braceSyntax(root: Shape): Syntax<string> {
  return {
    codec,
    normalize: (value) => normalize(value, root),
    read(text, context) {
      const tree = parseTree(grammar, text, context);
      if (!tree) return undefined;
      const entries = new Entries(tree);
      return {
        unread: reportSyntaxErrors(entries, context.report),
        value: readValue(entries, root, context.report),
        locate: (path) => locate(entries, root, path),
        pieces: () => tree.pieces(),
        write: (change) => write(entries, root, change),
      };
    },
    print(value) {
      const printer = new Printer(new Entries(matchTree(grammar, '') as Tree));
      return endLines(printer.record(requireRecord(value, []), root, [], '', []), LINE_ENDING);
    },
  };
}
