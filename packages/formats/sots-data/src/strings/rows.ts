import type { Document, ProjectView } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { foldKey } from './keys';
import type { StringsFile } from './schema';

/** The row of a string table that counts for a key. */
export interface StringRow {
  index: number;
  key: string;
  text: string;
  size: string | undefined;
}

const known = new WeakMap<object, ReadonlyMap<string, StringRow>>();

/** By folded key. Unlike `resolve`, this does not check the table. */
export function rowsByKey(document: Document<StringsFile>): ReadonlyMap<string, StringRow> {
  const cached = known.get(document);
  if (cached) return cached;
  const rows = new Map<string, StringRow>();
  for (const [index, { key = '', text = '', size } = {}] of subjectOf(document).value.strings?.entries() ?? [])
    rows.set(foldKey(key), { index, key: key.trim(), text, size });
  rows.delete('');
  known.set(document, rows);
  return rows;
}

/** The string table of a language, which is named as its folder is. */
export function tableOf(view: ProjectView | undefined, language = 'EN'): Document<StringsFile> | undefined {
  const document = view?.document(`Locale/${language}/Strings.csv`);
  return document?.format.id === 'sots-strings' ? (document as Document<StringsFile>) : undefined;
}

export function textOf(view: ProjectView | undefined, key: string, language?: string): string | undefined {
  const table = tableOf(view, language);
  return table && rowsByKey(table).get(foldKey(key))?.text;
}
