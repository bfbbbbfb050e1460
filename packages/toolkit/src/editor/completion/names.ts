import type { DocumentSymbol, Project } from '@fl/core';
import { symbolAt } from '../places';
import { type Completion, type Cursor, type Trial, tryText } from './trial';

/** The ways in which a use may write a file: by its name, or by its whole path. */
const FILE_SPELLINGS = [(file: string) => file.slice(file.lastIndexOf('/') + 1), (file: string) => file];

/** The names that a use at the cursor could have. `undefined` when what is there is no symbol at all. */
export function namesAt({ word }: Cursor, trial: Trial, { view }: Project): Completion[] | undefined {
  const { document, placeholder, open, close, added } = trial;
  const end = word.start + open.length + placeholder.length;
  const symbols =
    document.format.symbols?.(document).filter(({ range }) => range.start < end && end <= range.end) ?? [];
  const symbol = symbols.find(({ role }) => role === 'reference');
  if (!symbol) return symbols.length > 0 ? [] : undefined;
  // A name may be only the end of a word, and quotes that the word needs go around all of it.
  const start = open ? word.start : symbol.range.start;
  const before = document.text.slice(start, symbol.range.start);
  const range = { start, end: word.end + Math.max(0, symbol.range.end - end - added) };
  const offer = (label: string, detail: string): Completion => ({
    kind: 'name',
    label,
    text: before + label + close,
    range,
    detail,
  });
  const definitionsFor = ({ kind, scope }: DocumentSymbol) => view.definitions(kind, undefined, scope);
  const named = definitionsFor(symbol).map(({ name, file }) => offer(name, file));
  if (named.length > 0) return named;

  const files = view.definitions(symbol.kind).filter(({ fromPath }) => fromPath);
  for (const spell of FILE_SPELLINGS) {
    const spelled = spell(files[0]?.file ?? '');
    const tried = spelled.includes('.') ? tryText(document, symbol.range, spelled) : undefined;
    const use = tried && symbolAt(tried, symbol.range.start + spelled.lastIndexOf('.'));
    const fitting = use ? definitionsFor(use) : [];
    // A whole path names its own scope, so any file will do.
    if (fitting.length > 0)
      return (spelled.includes('/') ? files : fitting).map(({ file }) => offer(spell(file), file));
  }
  return [];
}
