import type { Codec, Place, ReadContext, Syntax } from '../document/syntax';
import type { Span } from '../text/span';
import { entriesOf, isList, isRecord, setKey, type Value } from '../value/value';
import { type EntryGroup, type EntryPrinting, EntryWriter, type KeyedEntry, occurrencesIn } from './entry-writer';
import { asRecordChange, requireRecord } from './refusals';
import { Splicer } from './splicer';
import { type Grammar, parseTree, type Tree } from './tree';

/** Options of `entrySyntax`: where the entries of a file are, and how to write new ones. */
export interface EntrySyntaxDefinition extends EntryPrinting {
  codec: Codec<string>;
  /** It must accept every text. */
  grammar: Grammar;
  /** The line ending of a fresh file. It is `\n` by default. */
  lineEnding?: string;
  /** The file's entries in order, and the text that could not be parsed, which it reports. */
  read(tree: Tree, context: ReadContext<string>): { entries: readonly KeyedEntry[]; unread: readonly Span[] };
}

type Repeats = EntryPrinting['repeats'];

/** Stretches each section over the entries under its header. */
function spanned(entry: KeyedEntry): KeyedEntry {
  if (!('entries' in entry)) return entry;
  const entries = entry.entries.map(spanned);
  const end = Math.max(entry.end, entries.at(-1)?.end ?? 0);
  return { ...entry, entries, end, bodyStart: entry.bodyStart ?? entry.end, isSection: true };
}

function valueIn(entry: KeyedEntry, path: readonly string[], repeats: Repeats): Value {
  if (!('entries' in entry)) return entry.value;
  const record = {};
  for (const [key, found] of occurrencesIn(entry)) {
    const values = found.map((each) => valueIn(each, [...path, key], repeats));
    setKey(record, key, repeats?.([...path, key]) ? values : values.at(-1));
  }
  return record;
}

/** Leaves out the empty lists of keys that repeat, which a file cannot tell from no key. */
function normalize(value: Value, path: readonly string[], repeats: Repeats): Value {
  if (isList(value)) {
    const items = value.map((item) => normalize(item, path, repeats));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isRecord(value)) return value;
  const record = {};
  let isSame = true;
  for (const [key, child] of entriesOf(value)) {
    const isEmpty = isList(child) && child.length === 0 && repeats?.([...path, key]);
    const normal = isEmpty ? undefined : normalize(child, [...path, key], repeats);
    if (normal !== undefined) setKey(record, key, normal);
    isSame &&= normal === child;
  }
  return isSame ? value : record;
}

function locate(
  entry: KeyedEntry,
  path: readonly (string | number)[],
  depth: number,
  repeats: Repeats,
): Place | undefined {
  if (depth === path.length) {
    const { start, end } = 'entries' in entry ? entry : entry.valueSpan;
    return { kind: 'entries' in entry ? 'section' : 'value', start, end, key: depth > 0 ? entry.keySpan : undefined };
  }
  const found = 'entries' in entry ? occurrencesIn(entry).get(path[depth] as string) : undefined;
  const last = found?.at(-1);
  if (!found?.[0] || !last) return undefined;
  if (!repeats?.(path.slice(0, depth + 1).filter((step) => typeof step === 'string')))
    return locate(last, path, depth + 1, repeats);
  const index = path[depth + 1];
  if (index === undefined) return { kind: 'list', start: found[0].start, end: last.end, key: found[0].keySpan };
  const item = typeof index === 'number' ? found[index] : undefined;
  return item && locate(item, path, depth + 2, repeats);
}

/**
 * The complete syntax of a file of keys and sections, such as an INI or a Paradox-style file. If a key is written
 * twice, the last one is used, unless the key `repeats`.
 *
 * @example
 * ```js
 * import { defineFormat, entrySyntax, textCodec } from '@fl/core/format';
 * import { compile } from '@fl/ohm-compiler';
 *
 * const source = `Pairs {
 *   file (a file) = (pair | any)*
 *   pair (a pair) = word "=" word
 *   word (a word) = alnum+
 * }`;
 * const { grammar } = await import(`data:text/javascript,${encodeURIComponent(compile(source, { language: 'js' }))}`);
 * const syntax = entrySyntax({
 *   codec: textCodec({ encoding: 'utf-8' }),
 *   grammar,
 *   comments: { markers: [';'] },
 *   read(tree) {
 *     const entries = tree.children(0).map((node) => {
 *       const [key, value] = tree.children(node);
 *       const spans = { ...tree.span(node), keySpan: tree.span(key), valueSpan: tree.span(value) };
 *       return { ...spans, key: tree.spelling(key), value: tree.spelling(value) };
 *     });
 *     return { entries, unread: [] };
 *   },
 *   equals: '=',
 *   spellKey: (key) => key,
 *   spellValue: (value) => String(value),
 *   printSection: (key, lines) => [`[${key}]`, ...lines],
 * });
 * const pairs = defineFormat({ id: 'pairs', title: 'pairs', extensions: ['.txt'], syntax });
 * console.log(JSON.stringify(pairs.parse('name=Hawk\n').update({ name: 'Hawk', crew: '2' }).text));
 * // → "name=Hawk\ncrew=2\n"
 * ```
 */
export function entrySyntax(definition: EntrySyntaxDefinition): Syntax<string> {
  const { codec, grammar, repeats, lineEnding = '\n' } = definition;
  return {
    codec,
    normalize: repeats && ((value) => normalize(value, [], repeats)),
    read(text, context) {
      const tree = parseTree(grammar, text, context);
      if (!tree) return undefined;
      const { entries, unread } = definition.read(tree, context);
      const root: EntryGroup = { ...tree.span(0), key: '', keySpan: tree.span(0), entries: entries.map(spanned) };
      return {
        value: valueIn(root, [], repeats),
        unread,
        locate: (path) => locate(root, path, 0, repeats),
        pieces: () => tree.pieces(),
        write(change) {
          const splicer = new Splicer(text, lineEnding);
          new EntryWriter(splicer, definition, unread).group(root, asRecordChange(change));
          return splicer.edits();
        },
      };
    },
    print(value) {
      const splicer = new Splicer('', lineEnding);
      return splicer.joinLines(new EntryWriter(splicer, definition, []).record(requireRecord(value, []), []), 0);
    },
  };
}
