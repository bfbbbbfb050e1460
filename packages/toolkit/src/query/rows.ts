// The files and rows of a table, and what the names in an expression mean there.
import { type Document, formatPath, type Path, type ProjectView, type Value, valueAt } from '@fl/core';
import { foldCase, isList } from '@fl/core/format';
import { withoutNoise } from '@fl/core/internal';
import type { Column } from '@fl/core/plugin';
import { UsageError } from '../errors';
import type { Workspace } from '../workspace/workspace';
import type { Scope } from './evaluate';
import type { Result } from './functions';
import { childrenOf, isKnown, readAt, selectExisting } from './select';
import type { Call, Reference, Selector } from './syntax';

/** A file that may have rows. */
export interface QueryFile {
  /** What the `file` column shows. */
  name: string;
  document: Document;
  /** The project around it, and its path there. */
  project?: { view: ProjectView; path: string } | undefined;
}

/** A whole file, or one value in it. */
export interface QueryRow {
  file: QueryFile;
  path: Path;
  /** What the plug-ins offer for the file's format. */
  figures: readonly Column[];
}

/** What a name represents in one row. */
export type Meaning =
  | { kind: 'path'; selector: Selector; from: Path }
  | { kind: 'text'; text: string }
  | { kind: 'figure'; figure: Column; words: readonly string[] };

/** A workspace's documents, each with its project from `projects`. */
export function filesOf(workspace: Workspace, projects = workspace): QueryFile[] {
  return [...workspace.documents].map(([name, document]) => {
    const owner = projects.projectOf(name);
    return { name, document, project: owner && { view: owner.project.view, path: name.slice(owner.prefix.length) } };
  });
}

/** A file's rows: itself, or what a selector names in it. A list that is named whole represents its items. */
export function rowsOf(file: QueryFile, selector: Selector | undefined, figures: readonly Column[]): QueryRow[] {
  if (!selector) return [{ file, path: [], figures }];
  const last = selector.steps.at(-1)?.kind ?? 'key';
  return selectExisting(file.document, selector)
    .flatMap((place) => (last === 'key' && isList(place.value) ? childrenOf(place) : place))
    .map(({ path }) => ({ file, path, figures }));
}

export const valueOfRow = ({ file, path }: QueryRow): Value | undefined => valueAt(file.document.value, path);

/** The block that contains a value. Its list does not count. */
export function parentOf(path: Path): Path {
  const lastKey = path.findLastIndex((step) => typeof step === 'string');
  return path.slice(0, Math.max(0, lastKey));
}

function figureNamed({ figures }: QueryRow, name: string): Column | undefined {
  return figures.find((figure) => foldCase(figure.name) === foldCase(name));
}

/** `file` and `row` are the table's own. Otherwise a key wins over a figure and over `parent`. */
export function meaningOf(row: QueryRow, name: Reference | Call): Meaning | undefined {
  if (name.kind === 'call') {
    const figure = figureNamed(row, name.name);
    return figure && { kind: 'figure', figure, words: name.words };
  }
  const { file, path } = row;
  const { text, steps } = name.selector;
  if (text === 'file') return { kind: 'text', text: file.name };
  if (text === 'row' && path.length > 0) return { kind: 'text', text: formatPath(path) };
  const isKey = (from: Path, key: string): boolean =>
    isKnown(file.document, { text: key, steps: [{ kind: 'key', key }] }, from);

  const figure = name.name !== undefined && steps.length === 1 ? figureNamed(row, name.name) : undefined;
  if (figure && !isKey(path, name.name ?? '')) return { kind: 'figure', figure, words: [] };
  let from = path;
  let rest = steps;
  while (name.name === 'parent' && from.length > 0) {
    const [step] = rest;
    if (step?.kind !== 'key' || step.key !== 'parent' || isKey(from, 'parent')) break;
    from = parentOf(from);
    rest = rest.slice(1);
  }
  return { kind: 'path', selector: { text, steps: rest }, from };
}

/** How a figure is written, such as `chance(race)`. */
export function usageOf({ name, parameters = [] }: Column): string {
  const names = parameters.map((parameter) => (parameter.optional ? `[${parameter.name}]` : parameter.name));
  return names.length > 0 ? `${name}(${names.join(', ')})` : name;
}

/** The arguments as the figure writes them. Throws a `UsageError` for any that it does not take. */
export function argumentsFor(figure: Column, words: readonly string[]): string[] {
  const { parameters = [] } = figure;
  const choicesOf = ({ name, choices }: (typeof parameters)[number]): string =>
    choices ? ` Its ${name} is one of ${choices.join(', ')}.` : '';
  const lacking = parameters[words.length];
  if (words.length > parameters.length || (lacking && !lacking.optional))
    throw new UsageError(`${figure.name} must be written as ${usageOf(figure)}.${lacking ? choicesOf(lacking) : ''}`);
  return words.map((word, index) => {
    const parameter = parameters[index];
    if (!parameter?.choices) return word;
    const choice = parameter.choices.find((known) => foldCase(known) === foldCase(word));
    if (choice === undefined) throw new UsageError(`${figure.name} does not accept ${word}.${choicesOf(parameter)}`);
    return choice;
  });
}

function compute(row: QueryRow, figure: Column, words: readonly string[]): Result {
  const { name, document, project } = row.file;
  const given = {
    file: project?.path ?? name,
    document,
    path: row.path,
    value: valueOfRow(row),
    project: project?.view,
  };
  const result = figure.compute(given, ...argumentsFor(figure, words));
  if (typeof result !== 'number') return result;
  return Number.isFinite(result) ? withoutNoise(result) : undefined;
}

/** Gives an expression the values of one row. */
export function scopeOf(row: QueryRow): Scope {
  function read(name: Reference | Call): Result {
    const meaning = meaningOf(row, name);
    if (meaning?.kind === 'path') return readAt(row.file.document, meaning.selector, { from: meaning.from });
    return meaning?.kind === 'figure' ? compute(row, meaning.figure, meaning.words) : meaning?.text;
  }
  return { read, figure: read };
}
