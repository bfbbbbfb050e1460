import { EditError } from '@fl/core';
import { entrySyntax, spellNumber, textCodec } from '@fl/core/format';
import { fieldAt } from '@fl/core/schema';
import { grammar, Kind } from './ini.generated.js';

/** INI has no quotes, so only the schema can say that `1984` is a name. */
function valueOfText(text, field) {
  const isNumber = field?.type !== 'text' && /^-?\d+(\.\d+)?$/.test(text);
  return isNumber ? Number(text) : text;
}

function read(schema, tree, report) {
  const entries = [];
  const unread = [];
  let section;
  for (const node of tree.children(0)) {
    if (tree.kind(node) === Kind.junk) {
      report.error('ini/syntax', tree.span(node), 'This line cannot be read, so it has no effect.', {
        hint: 'Write [section], key = value, or a comment that starts with a semicolon.',
      });
      unread.push(tree.span(node));
      continue;
    }
    const [keyNode, valueNode] = tree.children(node);
    const entry = { ...tree.span(node), key: tree.spelling(keyNode), keySpan: tree.span(keyNode) };
    if (tree.kind(node) === Kind.header) {
      section = { ...entry, entries: [] };
      entries.push(section);
      continue;
    }
    const field = section && fieldAt(schema.root, [section.key, entry.key]);
    const value = valueOfText(tree.spelling(valueNode), field);
    (section?.entries ?? entries).push({ ...entry, value, valueSpan: tree.span(valueNode) });
  }
  return { entries, unread };
}

function spellValue(value, path, like) {
  if (Number.isFinite(value)) return spellNumber(value, like, { plain: true });
  if (typeof value === 'string' && !/[;\r\n]/.test(value)) return value;
  throw new EditError(path, 'an INI value must be a number, or one line of text without a semicolon.');
}

/** The syntax of INI files that follow a schema. */
export function iniSyntax(schema) {
  return entrySyntax({
    codec: textCodec({ encoding: 'utf-8', byteOrderMark: 'warning', otherEncoding: 'warning', loneReturn: 'warning' }),
    grammar,
    comments: { markers: [';'] },
    read: (tree, { report }) => read(schema, tree, report),
    equals: ' = ',
    spellKey: (key) => key,
    spellValue,
    printSection: (key, lines) => [`[${key}]`, ...lines],
  });
}
