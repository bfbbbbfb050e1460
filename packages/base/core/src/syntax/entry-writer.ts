import { groupBy } from '../groups';
import { indentAt, skipBlanks } from '../text/lines';
import type { Span } from '../text/span';
import type { Change, RecordChange } from '../value/diff';
import type { Path } from '../value/path';
import { entriesOf, isList, isRecord, type Value, type ValueRecord } from '../value/value';
import { type KeyPadding, paddingAfter, paddingOf, replaceValue } from './columns';
import type { Entry, EntryBlock, Placement } from './entry';
import { EntryEditor } from './entry-editor';
import { requireList } from './refusals';
import type { Splicer } from './splicer';

/** A key and its value. */
export interface EntryPair extends Entry {
  key: string;
  keySpan: Span;
  value: Value;
  valueSpan: Span;
}

/** A key with entries under it. Its span is that of its header, or else reaches to its closing brace. */
export interface EntryGroup extends Entry {
  key: string;
  keySpan: Span;
  entries: readonly KeyedEntry[];
  /** Just past its opening brace, if it has one. */
  bodyStart?: number | undefined;
}

/** What an `entrySyntax` finds in a file. */
export type KeyedEntry = EntryPair | EntryGroup;

/** How an `entrySyntax` writes entries. Each function throws an `EditError` for what the syntax cannot store. */
export interface EntryPrinting extends Pick<EntryBlock, 'comments' | 'separator'> {
  /** The text between a key and its value, if there is no nearby entry to copy it from: `' = '`. */
  equals: string;
  /** What sets a section's entries in from its header, where no neighbour shows it. Nothing by default. */
  indent?: string;
  /** Whether a key is a list, with one entry for each item. `keys` lead to it, without list indexes. */
  repeats?(keys: readonly string[]): boolean;
  spellKey(key: string, path: Path): string;
  /** `like` is the spelling that it replaces, or empty. */
  spellValue(value: Value, path: Path, like: string): string;
  /** A section's lines, from the spelling of its key and the indented lines of its entries. */
  printSection(key: string, lines: readonly string[], path: Path): readonly string[];
}

const occurrences = new WeakMap<EntryGroup, Map<string, KeyedEntry[]>>();

/** A group's entries by key. */
export function occurrencesIn(group: EntryGroup): ReadonlyMap<string, readonly KeyedEntry[]> {
  const known = occurrences.get(group);
  if (known) return known;
  const byKey = groupBy(group.entries, ({ key }) => key);
  occurrences.set(group, byKey);
  return byKey;
}

/** How many pairs at the top of a group are looked at for a column. */
const NEIGHBOURS = 12;

const isSection = (value: Value | undefined): boolean => isRecord(value) || (isList(value) && value.some(isRecord));

const indented = (lines: readonly string[], indent: string): string[] => lines.map((line) => line && indent + line);

/** Writes the changes of an `entrySyntax`. */
export class EntryWriter {
  readonly #splicer: Splicer;
  readonly #printing: EntryPrinting;
  readonly #unread: readonly Span[];

  constructor(splicer: Splicer, printing: EntryPrinting, unread: readonly Span[]) {
    this.#splicer = splicer;
    this.#printing = printing;
    this.#unread = unread;
  }

  group(group: EntryGroup, change: RecordChange): void {
    const { comments, separator } = this.#printing;
    const { entries, bodyStart: start } = group;
    const indent = start === undefined ? '' : indentAt(this.#splicer.text, group.start) + (this.#printing.indent ?? '');
    const block = { entries, start, comments, separator, indent, unread: this.#unread };
    const editor = new EntryEditor(this.#splicer, block);
    const find = (key: string): readonly KeyedEntry[] => occurrencesIn(group).get(key) ?? [];
    const rewritten: string[] = [];
    for (const [key, inner] of change.changed) {
      if (isSection(inner.before) !== isSection(inner.after)) rewritten.push(key);
      else if (!this.#repeats(inner.path)) this.#entry(editor, find(key).at(-1) as KeyedEntry, inner);
      else if (inner.kind !== 'list') rewritten.push(key);
      else {
        for (const [index, item] of inner.changed) this.#entry(editor, find(key)[index] as KeyedEntry, item);
        editor.editList(inner, {
          items: find(key),
          spaced: isSection(inner.after),
          print: ({ value, path }, placement) => this.#lines(key, value, path, placement, group),
        });
      }
    }
    editor.editKeys(
      { ...change, added: [...change.added, ...rewritten], removed: [...change.removed, ...rewritten] },
      {
        find,
        isSection: (key) => isSection(change.after[key]),
        print: (key, placement) => this.#key(change.after, [...change.path, key], placement, group),
        rename: (from, to) => {
          const path = [...change.path, to];
          if (this.#repeats(path) !== this.#repeats([...change.path, from])) return false;
          for (const { keySpan } of find(from)) this.#splicer.replace(keySpan, this.#printing.spellKey(to, path));
          return true;
        },
      },
    );
  }

  /** The lines of a record: its plain keys, then its sections. */
  record(record: ValueRecord, path: Path): string[] {
    const sorted = entriesOf(record).sort(([, a], [, b]) => Number(isSection(a)) - Number(isSection(b)));
    return sorted.flatMap(([key, value], index) => [
      ...(index > 0 && isSection(value) ? [''] : []),
      ...this.#key(record, [...path, key]),
    ]);
  }

  #entry(editor: EntryEditor<KeyedEntry>, entry: KeyedEntry, change: Change): void {
    const { after, path } = change;
    if ('entries' in entry && change.kind === 'record') this.group(entry, change);
    else if ('entries' in entry || isRecord(after))
      editor.replace(entry, (at) => this.#lines(entry.key, after, path, at));
    else {
      const { start, end } = entry.valueSpan;
      const spelling = this.#printing.spellValue(after, path, this.#splicer.text.slice(start, end));
      // As an insertion it stays ahead of the lines that are added after it.
      if (start === end) this.#splicer.insertAfter(end, spelling);
      else replaceValue(this.#splicer, entry.valueSpan, spelling, this.#printing.comments);
    }
  }

  #repeats(path: Path): boolean {
    return this.#printing.repeats?.(path.filter((step) => typeof step === 'string')) ?? false;
  }

  /** The lines of every occurrence of the key that ends a path. */
  #key(record: ValueRecord, path: Path, placement?: Placement<KeyedEntry>, group?: EntryGroup): string[] {
    const key = String(path.at(-1));
    const value = record[key] as Value;
    if (!this.#repeats(path)) return this.#lines(key, value, path, placement, group);
    return requireList(value, path).flatMap((item, index) => [
      ...(index > 0 && isRecord(item) ? [''] : []),
      ...this.#lines(key, item, [...path, index], placement, group),
    ]);
  }

  #lines(key: string, value: Value, path: Path, placement?: Placement<KeyedEntry>, group?: EntryGroup): string[] {
    const printing = this.#printing;
    const indent = placement?.indent ?? '';
    const name = printing.spellKey(key, path);
    if (isRecord(value)) {
      const inner = indented(this.record(value, path), printing.indent ?? '');
      return indented(printing.printSection(name, inner, path), indent);
    }
    const neighbours = [placement?.beside, ...(group?.entries.slice(0, NEIGHBOURS) ?? [])];
    const gaps = neighbours.flatMap((entry) => (entry && 'value' in entry && this.#gapIn(entry)) || []);
    const equals = gaps[0] ? paddingAfter(name, gaps) + gaps[0].rest : printing.equals;
    return [indent + name + equals + printing.spellValue(value, path, '')];
  }

  /** The text between a pair's key and its value: the blanks, and the rest. */
  #gapIn({ keySpan, valueSpan }: EntryPair): (KeyPadding & { rest: string }) | undefined {
    const { text } = this.#splicer;
    const rest = text.slice(skipBlanks(text, keySpan.end), valueSpan.start);
    if (valueSpan.start === valueSpan.end || rest.trim() !== this.#printing.equals.trim() || /[\r\n]/.test(rest))
      return undefined;
    return { ...paddingOf(text, keySpan), rest };
  }
}
