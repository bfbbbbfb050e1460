import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, type Path, type SyntaxNode, valueAt } from '@fl/core';
import { candidate, isList, isRecord } from '@fl/core/format';
import { game, type StringsFile, stringTable } from '@fl/sots-data';
import type { Comparison } from '../../comparison';

type Entry = [key: string, line: number, content: Entry[]] | [key: string, line: number, text: string, quoted: number];
type StringRow = [line: number, key: string, text: string | null];

/** What the reference says of one file. */
export type FileReference =
  | { kind: 'blocks'; tree: Entry[]; notes: [string, number][] }
  | { kind: 'manifest'; entries: unknown[]; deleted: unknown[]; unparsed: number[] }
  | { kind: 'rows'; rows: { line: number; tokens: string[] }[] }
  | {
      kind: 'strings';
      distinctKeys: number;
      rows: StringRow[];
      lineByLine?: { distinctKeys: number; removed: StringRow[]; added: StringRow[] };
    };

/** The reference's names for our codes. */
export const NOTES: Readonly<Record<string, string>> = {
  'sots/unclosed-block': 'unclosed-block',
  'sots/surplus-brace': 'extra-close',
  'sots/value-on-later-line': 'value-on-later-line',
};

const lineAt = (document: Document, path: Path): number => document.position(document.node(path)?.start ?? 0).line;

function listAt(document: Document, key: string): readonly unknown[] {
  const list = valueAt(document.value, [key]);
  return isList(list) ? list : [];
}

function syntaxOf(document: Document, { key, start, kind, text, children }: SyntaxNode): Entry {
  const name = document.text.slice(key?.start, key?.end);
  const { line } = document.position(key?.start ?? start);
  if (kind === 'block') return [name, line, children.map((child) => syntaxOf(document, child))];
  return kind === 'string' ? [name, line, text.slice(1, -1), 1] : [name, line, text, 0];
}

/** The reference has only text, so it is read as the type that we gave the value. */
function typedLike(ours: unknown, text: string): unknown {
  if (typeof ours === 'number') return Number(text);
  if (typeof ours === 'boolean') return { true: true, false: false }[text.toLowerCase()];
  if (!isRecord(ours)) return text;
  const [to, ...settings] = text.trim().split(/\s+/);
  return {
    to,
    ...Object.fromEntries(
      settings.map((token) => token.toLowerCase().split(':')).map(([label, amount]) => [label, Number(amount)]),
    ),
  };
}

/** The value that a reference tree stands for. Where we keep one occurrence of a key, it must be the last. */
function valueLike(ours: unknown, entries: readonly Entry[]): unknown {
  const spellings = new Map(Object.keys(ours ?? {}).map((key) => [key.toLowerCase(), key]));
  const pairs = [...new Set(entries.map(([key]) => key.toLowerCase()))].map((folded) => {
    const key = spellings.get(folded) ?? folded;
    const held = valueAt(ours, [key]);
    const all = entries
      .filter(([other]) => other.toLowerCase() === folded)
      .map(([, , content], index) => {
        const item = isList(held) ? held[index] : held;
        return typeof content === 'string' ? typedLike(item, content) : valueLike(item, content);
      });
    return [key, isList(held) ? all : all.at(-1)];
  });
  return Object.fromEntries(pairs);
}

function stringsExpected({ rows, distinctKeys, lineByLine }: FileReference & { kind: 'strings' }) {
  // The reference reads each file in two ways. An unclosed quote shows as keys that only line-by-line reading finds.
  if (!lineByLine || lineByLine.distinctKeys <= distinctKeys) return { distinctKeys, rows };
  const removed = new Set(lineByLine.removed.map(([line]) => line));
  const all = [...rows.filter(([line]) => !removed.has(line)), ...lineByLine.added];
  return { distinctKeys: lineByLine.distinctKeys, rows: all.sort(([a], [b]) => a - b) };
}

function readings(document: Document, reference: FileReference): [ours: unknown, theirs: unknown] {
  switch (reference.kind) {
    case 'blocks': {
      const tree = document.node([])?.children.map((node) => syntaxOf(document, node));
      const notes = document.diagnostics.flatMap(({ code, line }) => (NOTES[code] ? [[NOTES[code], line]] : []));
      return [
        { tree, notes, value: document.value },
        { tree: reference.tree, notes: reference.notes, value: valueLike(document.value, reference.tree) },
      ];
    }
    case 'manifest': {
      const entries = listAt(document, 'entries').map((entry, at) => ({
        ...(entry as object),
        line: lineAt(document, ['entries', at]),
      }));
      const deleted = listAt(document, 'deleted').map((id, at) => ({ id, line: lineAt(document, ['deleted', at]) }));
      const unparsed = document.unread.map(({ start }) => document.position(start).line);
      return [
        { entries, deleted, unparsed },
        { entries: reference.entries, deleted: reference.deleted, unparsed: reference.unparsed },
      ];
    }
    case 'rows': {
      const rows = listAt(document, 'rows').map((row, at) => ({
        line: lineAt(document, ['rows', at]),
        tokens: Object.values(row as object),
      }));
      const typed = reference.rows.map(({ line, tokens }, at) => ({
        line,
        tokens: tokens.map((token, column) => typedLike(rows[at]?.tokens[column], token)),
      }));
      return [rows, typed];
    }
    case 'strings': {
      const table = document as Document<StringsFile>;
      const rows = table.value.strings?.map((row, at) => [
        lineAt(document, ['strings', at]),
        row?.key,
        row?.text ?? null,
      ]);
      return [{ distinctKeys: stringTable.counts(table).strings, rows }, stringsExpected(reference)];
    }
  }
}

/** Compares the syntax and the value of every file that a reference lists. */
export function compareFiles(
  folder: string,
  references: Record<string, FileReference>,
  comparison: Comparison,
  prefix = '',
): void {
  for (const [path, reference] of Object.entries(references)) {
    const bytes = readFileSync(join(folder, path));
    const document = game.formatOf(candidate(path, bytes))?.parse(bytes, { path });
    const [ours, theirs] = document ? readings(document, reference) : [undefined, reference.kind];
    comparison.compare(prefix + path, ours, theirs);
  }
}
