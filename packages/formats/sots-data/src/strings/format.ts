import type { Document, ProjectView } from '@fl/core';
import {
  Confidence,
  defineFormat,
  type FormatWith,
  type Reporter,
  type Subject,
  type SymbolPlan,
  show,
} from '@fl/core/format';
import type { Code } from '../codes';
import { STRINGS } from '../layout';
import { type Problem, problemsOf, withMethods } from '../loaded';
import { LOADED_TECHS } from '../symbols';
import { foldKey, ownerOf } from './keys';
import { type StringsFile, schema } from './schema';
import { intendedKey } from './separator';
import { stringsSyntax } from './syntax';

/** The string table as the game sees it. */
export interface StringTable {
  /** By key, trimmed and in lower case. Of two rows with one key, the later counts. */
  strings: Record<string, string>;
  problems: Problem[];
  /** By key in any case, with or without a leading `@`. */
  text(key: string): string | undefined;
}

/** U+FFFD as UTF-8, read as Windows-1252 or as itself. */
const LOST_CHARACTER = /ï¿½|\ufffd/g;

function checkLostCharacters(text: string, report: Reporter<Code, StringsFile>): void {
  const [first, ...others] = text.matchAll(LOST_CHARACTER);
  if (!first) return;
  const count =
    others.length === 0 ? 'A character was' : `${others.length + 1} characters, starting with this one, were`;
  const where = { start: first.index, end: first.index + first[0].length };
  report.warning(
    'sots/lost-character',
    where,
    `${count} lost when an editor saved the file as UTF-8. The player sees "ï¿½".`,
    {
      hint: 'Restore an earlier copy of the file, and open it as Windows-1252.',
    },
  );
}

function check({ document, value }: Subject<StringsFile>, report: Reporter<Code, StringsFile>): void {
  checkLostCharacters(document.text, report);
  const seen = new Map<string, number>();
  for (const [index, { key = '', text } = {}] of value.strings?.entries() ?? []) {
    const folded = foldKey(key);
    const earlier = seen.get(folded);
    seen.set(folded, index);
    if (earlier === undefined || folded === '') continue;
    const agree = value.strings?.[earlier]?.text === text;
    const outcome = agree ? 'with the same text, which is harmless' : 'so this row replaces the earlier one';
    report[agree ? 'info' : 'warning'](
      'sots/duplicate-string',
      ['strings', index, 'key'],
      `The key ${show(key.trim())} appears twice, ${outcome}.`,
      {
        hint: 'Delete one of the rows.',
        related: [{ where: ['strings', earlier, 'key'], message: 'The earlier row is here.' }],
      },
    );
  }
}

function symbols({ value }: Subject<StringsFile>): SymbolPlan[] {
  const found: SymbolPlan[] = [];
  for (const [index, { key = '' } = {}] of value.strings?.entries() ?? []) {
    const name = intendedKey(key);
    if (name === '') continue;
    const path = ['strings', index, 'key'];
    const start = key.indexOf(name);
    const end = start + name.length;
    found.push({ role: 'definition', kind: 'string', name, path, within: [start, end] });
    const owner = ownerOf(name);
    if (!owner) continue;
    const scope = owner.kind === 'tech' ? LOADED_TECHS : undefined;
    found.push({
      role: 'reference',
      kind: owner.kind,
      name: name.slice(owner.start),
      path,
      scope,
      within: [start + owner.start, end],
    });
  }
  return found;
}

function textByKey({ value }: Subject<StringsFile>): Map<string, string> {
  const byKey = new Map(value.strings?.map(({ key = '', text = '' } = {}) => [foldKey(key), text]));
  byKey.delete('');
  return byKey;
}

/**
 * The format of string tables, such as `Locale/EN/Strings.csv`.
 *
 * @example
 * ```js
 * import { stringTable } from '@fl/sots-data';
 *
 * const strings = stringTable.resolve(stringTable.parse('WEAPON_LASER,Red Laser,,\n'));
 * console.log(strings.text('@weapon_laser')); // → Red Laser
 * ```
 */
export const stringTable: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts', StringsFile, StringTable> =
  defineFormat({
    id: 'sots-strings',
    title: 'Sword of the Stars string table',
    extensions: ['.csv'],
    syntax: stringsSyntax,
    schema,
    idKeys: ['key'],
    detect({ name, text }) {
      if (name === 'strings.csv') return Confidence.certain;
      return /^"?#\s*Key[^,\n]*,String\b/i.test(text) ? Confidence.content : Confidence.none;
    },
    check,
    symbols,
    resolve(subject) {
      const byKey = textByKey(subject);
      return withMethods(
        { strings: Object.fromEntries(byKey), problems: problemsOf(subject.document) },
        { text: (key: string) => byKey.get(foldKey(key.replace(/^@/, ''))) },
      );
    },
    counts: (subject) => ({ strings: textByKey(subject).size }),
  });

/** A project's string table, if it has one. */
export function stringsOf(view: ProjectView): StringTable | undefined {
  const document = view.document(STRINGS);
  return document?.format === stringTable ? stringTable.resolve(document as Document<StringsFile>) : undefined;
}
