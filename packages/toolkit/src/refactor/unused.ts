import type { Project, ProjectSymbol } from '@fl/core';
import { type Mention, type MentionOptions, mentionsInOpaqueFiles } from './mentions';
import { findReferences, identityOf, isWithin, type NameQuery } from './names';

/** A definition that nothing refers to. */
export interface Unused {
  definition: ProjectSymbol;
  /** Places where a script or an unrecognised file may still refer to it. */
  mentions: readonly Mention[];
}

/**
 * Finds the project's own definitions that nothing refers to, apart from their manifest lines and strings. It skips
 * what the game finds automatically. Names that are local to one file are skipped too, unless `kind` asks for them.
 */
export function findUnused(project: Project, options: Omit<NameQuery, 'name'> & MentionOptions = {}): Unused[] {
  const { view } = project;
  const { isBookkeeping, isFoundByGame, isSpare } = project.game.naming ?? {};
  const isNamed = (definition: ProjectSymbol): boolean =>
    findReferences(project, definition).references.some((use) => !isBookkeeping?.(use, view) && !isSpare?.(use.file));
  const definitions = project.definitions();
  // An asset may be named by its path instead of its name.
  const namedFiles = new Set(definitions.filter((one) => one.fromPath && isNamed(one)).map(({ file }) => file));

  const unused = new Map<string, Unused>();
  for (const definition of definitions) {
    const { kind, name, scope, file, fromPath } = definition;
    const isAsked = options.kind === undefined ? scope !== file : kind === options.kind;
    if (!isAsked || view.layerOf(file) !== 0 || !isWithin(project, file, options.within) || isSpare?.(file)) continue;
    if ((fromPath ? namedFiles.has(file) : isNamed(definition)) || isFoundByGame?.(definition, view)) continue;
    const key = `${identityOf(project, definition)} ${file}`;
    if (!unused.has(key)) unused.set(key, { definition, mentions: mentionsInOpaqueFiles(project, name, options) });
  }
  return [...unused.values()];
}
