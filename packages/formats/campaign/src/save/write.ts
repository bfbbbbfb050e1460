import { EditError, type Path, type TextEdit, type Value } from '@fl/core';
import {
  type Change,
  EntryEditor,
  entriesOf,
  getKey,
  isList,
  isRearranged,
  isRecord,
  Splicer,
  show,
} from '@fl/core/format';
import { asListChange, asRecordChange, groupBy, requireRecord } from '@fl/core/internal';
import { childField } from '@fl/core/schema';
import type { Cell, Cells, Line } from './cells';
import { isRepeated } from './read';
import { schema } from './schema';

const KEYS = Object.keys(schema.root.fields ?? {});

function separatorsAt(path: Path): RegExp {
  if (path.length === 2) return /[\r\n,]/;
  const isField = path.length === 3 && path[2] !== 'trigger';
  return isField ? /[\r\n;]/ : /[\r\n]/;
}

/** The format has no escapes, so a separator inside a value would be read as one. */
function formatValue(value: Value | undefined, path: Path): string {
  if (typeof value === 'boolean') return value ? '1' : '0';
  if (isList(value)) return value.map((item, index) => formatValue(item, [...path, index])).join(',');
  if (isRecord(value) && path.length === 2) {
    const keys = Object.keys(childField(schema.root, path[0] ?? '')?.item?.fields ?? {});
    return keys.map((key) => formatValue(getKey(value, key) ?? '', [...path, key])).join(';');
  }
  if (isRecord(value))
    return entriesOf(value)
      .map(([unit, count]) => `${unit}=${formatValue(count, [...path, unit])}`)
      .join(',');
  const separator = separatorsAt(path).exec(String(value))?.[0];
  if (separator) throw new EditError(path, `a saved campaign cannot contain ${show(separator)} there.`);
  return String(value);
}

function linesFor(key: string, value: Value | undefined): string[] {
  if (isRepeated(key) && isList(value)) return value.map((item, index) => `${key}=${formatValue(item, [key, index])}`);
  return [`${key}=${formatValue(value, [key])}`];
}

function rankOf(key: string): number {
  return KEYS.includes(key) ? KEYS.indexOf(key) : KEYS.length;
}

export function printSave(value: Value): string {
  const entries = entriesOf(requireRecord(value, [])).sort(([a], [b]) => rankOf(a) - rankOf(b));
  return entries.flatMap(([key, child]) => linesFor(key, child).map((line) => `${line}\n`)).join('');
}

/** Changes what lies within one line. */
function rewrite(splicer: Splicer, cell: Cell, change: Change): void {
  const keepsShape =
    change.kind === 'list'
      ? !isRearranged(change)
      : change.kind === 'record' && change.added.length + change.removed.length === 0;
  if (change.kind !== 'replace' && keepsShape)
    for (const [step, inner] of change.changed) rewrite(splicer, cell.parts.get(step) as Cell, inner);
  else if (cell.start === cell.end) splicer.insertAfter(cell.start, formatValue(change.after, change.path));
  else splicer.replace(cell, (isRepeated(cell.kind) ? `${cell.kind}=` : '') + formatValue(change.after, change.path));
}

export function writeSave(text: string, { root, lines }: Cells, whole: Change): TextEdit[] {
  const change = asRecordChange(whole);
  const splicer = new Splicer(text);
  const editor = new EntryEditor(splicer, { entries: lines, comments: { markers: [] } });
  const byKey = groupBy(lines, ({ name }) => name);
  const find = (key: string): Line[] => byKey.get(key) ?? [];
  for (const [key, inner] of change.changed) {
    const cell = root.parts.get(key) as Cell;
    if (!isRepeated(key)) rewrite(splicer, cell, inner);
    else {
      const list = asListChange(inner);
      for (const [index, item] of list.changed) rewrite(splicer, cell.parts.get(index) as Cell, item);
      editor.editList(list, { items: find(key), print: ({ value, path }) => [`${key}=${formatValue(value, path)}`] });
    }
  }
  editor.editKeys(change, { find, order: KEYS, print: (key) => linesFor(key, change.after[key]) });
  return splicer.edits();
}
