import type { Project, ProjectSymbol, SymbolName } from '@fl/core';
import { foldCase, nearest, show } from '@fl/core/format';
import { didYouMean, RefusalError, UsageError } from '../errors';

/** A name as a user gives it. */
export interface NameQuery {
  name: string;
  kind?: string | undefined;
  /** A file or folder of the project. Only a name that is defined or used there is meant. */
  within?: string | undefined;
}

/** Where one name is defined and used, in a project and its bases. */
export interface Occurrences extends SymbolName {
  definitions: readonly ProjectSymbol[];
  references: readonly ProjectSymbol[];
}

const MOST_CHOICES_SHOWN = 8;

export function fold({ game }: Project, kind: string, name: string): string {
  return game.links[kind]?.fold?.(name) ?? name;
}

/** The name that a user means. They may have typed it with the prefix or extension that files use. */
export function nameIn({ game }: Project, kind: string, written: string): string {
  return game.naming?.nameIn?.(kind, written) || written;
}

/** The scope that distinguishes a name from others with the same text, if any. */
export function scopeOf({ game }: Project, { kind, scope }: SymbolName): string | undefined {
  return game.naming?.sharedKinds?.includes(kind) ? undefined : scope;
}

/** Equal for two symbols that name the same thing. */
export function identityOf(project: Project, symbol: SymbolName): string {
  return JSON.stringify([symbol.kind, fold(project, symbol.kind, symbol.name), scopeOf(project, symbol)]);
}

export function isWithin({ game }: Project, path: string, place = ''): boolean {
  const folded = (text: string): string => `${game.foldPath?.(text) ?? text}/`;
  return place === '' || folded(path).startsWith(folded(place));
}

/** `the weapon "demo:dart"`, for messages. */
export function describeName({ kind, name }: SymbolName): string {
  return `the ${kind} ${show(name)}`;
}

/** Where a name is defined and used. */
export function findReferences(project: Project, symbol: SymbolName): Occurrences {
  const { kind, name } = symbol;
  const scope = scopeOf(project, symbol);
  const definitions = project.view.definitions(kind, name, scope);
  const references = project.view.references(kind, name, scope);
  return { kind, name: definitions[0]?.name ?? name, scope, definitions, references };
}

/** The uses of the groups that something is a member of. */
export function findUsesOfGroups(project: Project, { definitions }: Occurrences): ProjectSymbol[] {
  const groups = definitions.flatMap((definition) => project.game.naming?.groupsOf?.(definition, project.view) ?? []);
  return [...new Set(groups.flatMap(({ kind, name, scope }) => project.view.references(kind, name, scope)))];
}

function symbolsMatching(project: Project, { kind, within }: Omit<NameQuery, 'name'>): ProjectSymbol[] {
  return [...project.definitions(), ...project.references()].filter(
    (symbol) => (kind === undefined || symbol.kind === kind) && isWithin(project, symbol.file, within),
  );
}

/** Finds everything that a name may refer to: one result for each kind and scope that has it. */
export function findNames(project: Project, query: NameQuery): Occurrences[] {
  const found = new Map<string, Occurrences>();
  const wanted = new Map<string, string[]>();
  for (const symbol of symbolsMatching(project, query)) {
    const { kind } = symbol;
    if (!wanted.has(kind))
      wanted.set(
        kind,
        [query.name, nameIn(project, kind, query.name)].map((name) => fold(project, kind, name)),
      );
    if (!wanted.get(kind)?.includes(fold(project, kind, symbol.name))) continue;
    const identity = identityOf(project, symbol);
    if (!found.has(identity)) found.set(identity, findReferences(project, symbol));
  }
  return [...found.values()];
}

/** A project, or the part of it that is being asked about. */
interface Part {
  project: Project;
  within?: string | undefined;
}

function symbolsIn(parts: readonly Part[]): ProjectSymbol[] {
  return parts.flatMap(({ project, within }) => symbolsMatching(project, { within }));
}

/** Throws a `UsageError` that lists the kinds, for one that no symbol has. */
export function refuseUnknownKind(parts: readonly Part[], kind: string | undefined): void {
  if (kind === undefined) return;
  const kinds = [...new Set(symbolsIn(parts).map((symbol) => symbol.kind))].sort();
  if (kinds.length > 0 && !kinds.includes(kind))
    throw new UsageError(`Nothing here is of the kind ${show(kind)}. The kinds are: ${kinds.join(', ')}.`);
}

/** The refusal of a name that none of these projects has. */
export function unknownName(parts: readonly Part[], { name, kind }: NameQuery): RefusalError {
  refuseUnknownKind(parts, kind);
  const symbols = symbolsIn(parts);
  const names = [...new Set(symbols.flatMap((symbol) => ((kind ?? symbol.kind) === symbol.kind ? symbol.name : [])))];
  const withPrefix = names.find((other) => foldCase(other.split(/[:/]/).at(-1) ?? '') === foldCase(name));
  const fault = `Nothing defines or uses ${kind === undefined ? show(name) : describeName({ kind, name })}.`;
  return new RefusalError(fault + didYouMean(withPrefix ?? nearest(name, names)));
}

/** Picks the only meaning, preferring defined names to undefined ones. Throws a `RefusalError` if it is ambiguous. */
export function soleMeaning<Meaning extends Occurrences>(
  meanings: readonly Meaning[],
  placeOf: (meaning: Meaning, file: string) => string = (_, file) => file,
): Meaning | undefined {
  const defined = meanings.filter(({ definitions }) => definitions.length > 0);
  const choices = defined.length > 0 ? defined : meanings;
  const [first] = choices;
  if (!first || choices.length === 1) return first;
  const listed = choices.slice(0, MOST_CHOICES_SHOWN).map((meaning) => {
    const [{ file = '' } = {}] = [...meaning.definitions, ...meaning.references];
    return `the ${meaning.kind} in ${placeOf(meaning, file)}`;
  });
  const more = choices.length > listed.length ? ` and ${choices.length - listed.length} more` : '';
  const kinds = new Set(choices.map(({ kind }) => kind));
  const remedies = [
    ...(kinds.size > 1 ? ['add --kind KIND'] : []),
    ...(kinds.size < choices.length ? ['add --in with its file or folder'] : []),
  ];
  throw new RefusalError(
    `${show(first.name)} is ambiguous: it could be ${listed.join(', ')}${more}. To choose, ${remedies.join(', or ')}.`,
  );
}
