// Distinguishes a misspelled name from one that is only missing in some rows.
import { formatPath, type Path, valueAt } from '@fl/core';
import { foldCase, nearest } from '@fl/core/format';
import { didYouMean, UsageError } from '../errors';
import { FUNCTION_NAMES } from './functions';
import { argumentsFor, meaningOf, parentOf, type QueryRow, valueOfRow } from './rows';
import { isKnown, withDescendants } from './select';
import type { Call, Reference } from './syntax';

/** This many rows have enough keys for a suggestion. */
const ROWS_SAMPLED = 300;

/** Whether a name means anything in some row. Throws a `UsageError` for a figure with the wrong arguments. */
export function isKnownIn(rows: readonly QueryRow[], name: Reference | Call): boolean {
  return rows.some((row) => {
    const meaning = meaningOf(row, name);
    if (meaning?.kind === 'figure') argumentsFor(meaning.figure, meaning.words);
    return meaning?.kind === 'path' ? isKnown(row.file.document, meaning.selector, meaning.from) : !!meaning;
  });
}

/** A path with `[*]` for each of its indexes. */
export function forEveryItem(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? '[*]' : `.${formatPath([step])}`));
  return steps.join('').replace(/^\./, '');
}

/** The paths in some rows and of the values beside their lists, each with its last key. */
function pathsIn(rows: readonly QueryRow[]): Map<string, string> {
  const paths = new Map<string, string>();
  const stride = Math.ceil(rows.length / ROWS_SAMPLED);
  for (const row of rows.filter((_, index) => index % stride === 0)) {
    for (const { path } of withDescendants({ path: [], value: valueOfRow(row) })) {
      const key = path.at(-1);
      if (typeof key === 'string') paths.set(forEveryItem(path), key);
    }
    const parent = row.path.length > 0 ? valueAt(row.file.document.value, parentOf(row.path)) : undefined;
    for (const key of Object.keys(parent ?? {})) paths.set(formatPath(['parent', key]), key);
  }
  return paths;
}

/** The error for a name that no row knows. */
export function unknownName(rows: readonly QueryRow[], name: Reference | Call): UsageError {
  const figures = new Set(rows.flatMap((row) => row.figures.map((figure) => figure.name)));
  const advice = 'fl table --list-columns lists the available columns.';
  if (name.kind === 'call') {
    const suggestion = didYouMean(nearest(name.name, [...figures, ...FUNCTION_NAMES]));
    return new UsageError(`There is no function or figure named ${name.name}.${suggestion} ${advice}`);
  }
  const { text, steps } = name.selector;
  const paths = pathsIn(rows);
  const last = steps.at(-1);
  const lastKey = last?.kind === 'key' ? last.key : text;
  const withKey = (key: string | undefined): string | undefined =>
    [...paths].find(([, other]) => key !== undefined && foldCase(other) === foldCase(key))?.[0];
  const suggestion =
    withKey(lastKey) ?? nearest(text, [...figures, ...paths.keys()]) ?? withKey(nearest(lastKey, paths.values()));
  return new UsageError(`No row has ${text}.${didYouMean(suggestion)} ${advice}`);
}
