import { EditError, type Path, type Span, type Value } from '@fl/core';
import { type Change, EntryEditor, indentAt, isRecord, type ListChange, type Splicer, show } from '@fl/core/format';
import { asListChange, requireList, requireRecord } from '@fl/core/internal';
import { spellToken } from '../tokens';
import { type Block, type EffectEntry, isKey } from './read';

function spellKey(key: Value | undefined, path: Path): string {
  if (typeof key === 'string' && isKey(key)) return key;
  throw new EditError([...path, 'key'], `a key must be one word other than BEGIN and END, but this is ${show(key)}.`);
}

/** The game's own files have text in quotes, flags in capitals and six decimals. */
function spellValue(value: Value | undefined, like: string | undefined, path: Path): string {
  const at = [...path, 'value'];
  if (value === undefined) throw new EditError(at, 'an entry needs either a value or entries.');
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'string') return spellToken(value, 'unknown', '""', at);
  return spellToken(value, 'unknown', like ?? (Number.isInteger(value) ? '' : '0.000000'), at);
}

/** The lines of an entry, without endings. */
export function printEntry(item: Value, indent: string, path: Path): string[] {
  const { key, value, entries } = requireRecord(item, path, ['key', 'value', 'entries']);
  const head = indent + spellKey(key, path);
  if (entries === undefined) return [`${head} ${spellValue(value, undefined, path)}`];
  if (value !== undefined) throw new EditError(path, 'an entry cannot have both a value and entries.');
  const inner = requireList(entries, [...path, 'entries']).flatMap((entry, index) =>
    printEntry(entry, `${indent}\t\t`, [...path, 'entries', index]),
  );
  return [head, `${indent}\tBEGIN`, ...inner, `${indent}\tEND`];
}

/** Writes the changes of one file. */
export class EffectWriter {
  readonly #splicer: Splicer;
  readonly #unread: readonly Span[];

  constructor(splicer: Splicer, unread: readonly Span[]) {
    this.#splicer = splicer;
    this.#unread = unread;
  }

  block({ start, entries }: Block, indent: string, change: ListChange): void {
    const block = { entries, start, indent, comments: { markers: [] }, spaced: false, unread: this.#unread };
    const editor = new EntryEditor(this.#splicer, block);
    for (const [index, inner] of change.changed) this.#entry(editor, entries[index] as EffectEntry, inner);
    editor.editList(change, { print: ({ value, path }, placement) => printEntry(value, placement.indent, path) });
  }

  #entry(editor: EntryEditor<EffectEntry>, entry: EffectEntry, change: Change): void {
    const { after, path } = change;
    const splicer = this.#splicer;
    if (change.kind !== 'record' || !isRecord(after) || change.added.length + change.removed.length > 0) {
      editor.replace(entry, ({ indent }) => printEntry(after, indent, path));
      return;
    }
    const { key, token, block } = entry;
    if (change.changed.has('key')) splicer.replace(key, spellKey(after.key, path));
    if (token && change.changed.has('value')) {
      const gap = token.start === key.end ? ' ' : '';
      splicer.replace(token, gap + spellValue(after.value, splicer.text.slice(token.start, token.end), path));
    }
    const inner = change.changed.get('entries');
    if (block && inner) this.block(block, `${indentAt(splicer.text, block.start ?? 0)}\t`, asListChange(inner));
  }
}
