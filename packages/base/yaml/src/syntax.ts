import type { Path } from '@fl/core';
import { type Place, type Syntax, textCodec } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { requireBlockTexts } from './block-texts';
import { piecesOf, withoutLoneReturns } from './compose';
import { hideHoles, type YamlOptions } from './dialect';
import { type Entry, entryAt, isMap } from './nodes';
import { outlineOf } from './outline';
import { Printer } from './printer';
import { writeChange } from './write';

function placeOf({ node, key }: Entry): Place {
  return {
    kind: node.kind,
    start: node.start,
    end: node.end,
    key: key && { start: key.start, end: key.end },
    children: node.target
      ? undefined
      : () => node.entries.map((entry, index) => ({ ...placeOf(entry), name: isMap(node) ? entry.name : index })),
  };
}

/** A path that leads through an alias ends in the anchored value. */
function locate(root: Entry, path: Path): Place | undefined {
  let entry: Entry | undefined = root;
  for (const step of path) entry = entry && entryAt(entry.node.target ?? entry.node, step);
  return entry && placeOf(entry);
}

/**
 * YAML as the syntax of a format. With a schema, only the first document counts, and scalars are read as yaml-cpp reads
 * them, by the type that is asked for: `1942` is text where text is wanted, and `yes` is true where a flag is.
 */
export function yamlSyntax(schema?: { root: Field }, style: YamlOptions = {}): Syntax<string> {
  const options = { ...style, schema: schema?.root };
  return {
    codec: textCodec({ encoding: 'utf-8', otherEncoding: 'warning', utf16: 'fine' }),
    read(text, context) {
      const source = withoutLoneReturns(options.holes ? hideHoles(text) : text);
      const outline = outlineOf(source, options, context);
      return (
        outline && {
          value: outline.root.node.value,
          unread: outline.unread,
          locate: (path) => locate(outline.root, path),
          pieces: () => piecesOf(source),
          write(change) {
            const edits = writeChange(text, outline, options, change);
            requireBlockTexts(text, edits, change, context.limits.nesting);
            return edits;
          },
        }
      );
    },
    print: (value) => `${new Printer(options).document(value).join('\n')}\n`,
  };
}
