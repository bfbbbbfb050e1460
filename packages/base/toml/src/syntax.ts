import { parseTree, type Syntax, textCodec } from '@fl/core/format';
import { type Field, fieldAt } from '@fl/core/schema';
import { Layout } from './layout';
import { printDocument, type TomlStyle } from './print';
import { TableReader } from './read';
import { secondOpinion } from './second-opinion';
import { grammar } from './toml.generated';
import { write } from './write';

/** TOML as the syntax of a format. The schema says which new numbers are floats, and `rowLength` how grids are laid out. */
export function tomlSyntax(schema?: { root: Field }, { rowLength }: Pick<TomlStyle, 'rowLength'> = {}): Syntax<string> {
  const style: TomlStyle = { rowLength, isFloat: (path) => fieldAt(schema?.root, path)?.type === 'number' };
  return {
    codec: textCodec({ encoding: 'utf-8', otherEncoding: 'error' }),
    read(text, context) {
      const tree = parseTree(grammar, text, context);
      if (!tree) return undefined;
      const reader = new TableReader(tree, context);
      const root = reader.document();
      let repeats: Set<number> | undefined;
      let known: Layout | undefined;
      const layout = (): Layout => {
        known ??= new Layout(tree, root, context);
        return known;
      };
      return {
        value: root.value,
        unread: reader.unread.map((node) => tree.span(node)),
        isRepeat: ({ start }) => {
          repeats ??= new Set(
            reader.unread.filter((node) => !layout().isUnparsed(node)).map((node) => tree.start(node)),
          );
          return repeats.has(start);
        },
        locate: (path) => layout().locate(path),
        pieces: () => tree.pieces(),
        write: (change) => write(layout(), style, change),
      };
    },
    print: (value) => printDocument(value, style),
    secondOpinion,
  };
}
