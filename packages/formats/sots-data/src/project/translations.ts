// Compares the string table of each other language with the English one.
import type { Document, ProjectView } from '@fl/core';
import { locate, nearest, type Reporter, show } from '@fl/core/format';
import { isMisread } from '@fl/core/internal';
import type { Code } from '../codes';
import { rowsByKey, type StringRow, tableOf } from '../strings/rows';
import type { StringsFile } from '../strings/schema';

const MOST_KEYS_SHOWN = 3;
/** Each suggestion searches every missing key. */
const MOST_SUGGESTIONS = 50;

/** `%%` is a percent sign, and is taken first. */
function percentSigns(text: string): { placeholders: number; strays: number } {
  const found = text.match(/%[%s]?/g) ?? [];
  const count = (sign: string): number => found.filter((other) => other === sign).length;
  return { placeholders: count('%s'), strays: count('%') };
}

function checkRow(row: StringRow, original: StringRow, english: Document<StringsFile>, report: Reporter<Code>): void {
  const where = ['strings', row.index, 'text'];
  const related = () => [
    { ...locate(english, ['strings', original.index, 'text']), message: 'The English text is here.' },
  ];
  const wanted = percentSigns(original.text);
  const { placeholders, strays } = percentSigns(row.text);
  if (placeholders !== wanted.placeholders) {
    const message = `${show(row.key)} has ${placeholders} %s, but the English text has ${wanted.placeholders}. The text may be shown incorrectly.`;
    report.warning('sots/wrong-placeholders', where, message, {
      hint: 'Use as many %s as the English text. The game replaces each with a name or a number.',
      related: related(),
    });
  } else if (placeholders > 0 && strays > wanted.strays) {
    report.warning(
      'sots/wrong-placeholders',
      where,
      `${show(row.key)} has a % that is neither %s nor %%. The text may be shown incorrectly.`,
      {
        hint: 'In a text with %s, write %% for a percent sign.',
      },
    );
  }

  const size = /^\s*\d+\s*$/.test(original.size ?? '') ? Number(original.size) : 0;
  if (size > 0 && row.text.length > Math.max(size, original.text.length)) {
    const message = `${show(row.key)} has ${row.text.length} characters, but the English row gives a size of ${size}. The text may not fit.`;
    report.warning('sots/text-too-long', where, message, {
      hint: 'Shorten the text.',
      related: related(),
    });
  }
}

export function checkTranslation(document: Document, view: ProjectView, report: Reporter<Code>): void {
  const [, language] = /^locale\/(?!en\/)([^/]+)\/strings\.csv$/i.exec(document.path) ?? [];
  const table = language === undefined ? undefined : tableOf(view, language);
  const english = table && tableOf(view);
  if (!table || !english || isMisread(english)) return;
  // Such a table has its own error, and would seem to be missing every key.
  if ([table, english].some(({ diagnostics }) => diagnostics.some(({ code }) => code === 'sots/wrong-separator')))
    return;

  const rows = rowsByKey(table);
  const originals = rowsByKey(english);
  const untranslated = [...originals].flatMap(([folded, row]) => (rows.has(folded) ? [] : row));
  const missing = untranslated.map(({ key }) => key);
  if (missing.length > 0) {
    const shown = missing.slice(0, MOST_KEYS_SHOWN).map((key) => show(key));
    const more = missing.length > shown.length ? ` and ${missing.length - shown.length} more` : '';
    report.warning(
      'sots/untranslated',
      { start: 0, end: 0 },
      `This translation is missing ${shown.join(', ')}${more} from the English table. Players will not see that text in their language.`,
      {
        hint: 'Add a row for each key. To add them with their English text, run fl check --accept sots/untranslated.',
        fix: {
          title: 'Add the missing rows, with their English text',
          safe: false,
          recipe(draft) {
            for (const { key, text } of untranslated) (draft as StringsFile).strings.push({ key, text });
          },
        },
      },
    );
  }

  let searches = 0;
  for (const [folded, row] of rows) {
    const original = originals.get(folded);
    if (original) {
      checkRow(row, original, english, report);
      continue;
    }
    const suggestion = searches++ < MOST_SUGGESTIONS ? nearest(row.key, missing) : undefined;
    report[suggestion === undefined ? 'info' : 'warning'](
      'sots/unknown-translation',
      ['strings', row.index, 'key'],
      `The English table has no key ${show(row.key)}, so this text is probably never shown.`,
      { suggestion, hint: 'Correct the key, or delete the row.' },
    );
  }
}
