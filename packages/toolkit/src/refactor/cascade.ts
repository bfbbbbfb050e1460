import type { FileMove, NameChange, Project, ProjectSymbol } from '@fl/core';
import { foldCase, show, staysInside } from '@fl/core/format';
import { isWindowsName } from '@fl/core/internal';
import { RefusalError } from '../errors';
import { describeName, findReferences, identityOf } from './names';

/** Everything that is renamed or copied together with one name. */
export interface Cascade {
  /** The name itself first. */
  names: NameChange[];
  files: FileMove[];
  notes: string[];
}

interface CascadeOptions {
  /** Picks the definitions whose files are to go along. */
  isWanted?: (definition: ProjectSymbol) => boolean;
  /** A file that has to go along, and where to unless the game says otherwise. */
  fallback?: FileMove | undefined;
  /** The further names that go along with a file. */
  partsOf?: ((file: string) => readonly NameChange[]) | undefined;
}

function checkName({ to }: NameChange): void {
  if (to === '' || to !== to.trim() || /\p{Cc}/u.test(to))
    throw new RefusalError(
      `${show(to)} cannot be a name: it is empty, contains a control character, or starts or ends with a space. Choose another name.`,
    );
}

/** The path at which a file would define the new name. Each candidate is checked with the game's `namesOf`. */
function pathFor({ game }: Project, { file, kind, name, scope }: ProjectSymbol, to: string): string {
  for (let at = file.indexOf(name); at >= 0; at = file.indexOf(name, at + 1)) {
    const path = file.slice(0, at) + to + file.slice(at + name.length);
    if (game.namesOf?.(path).some((other) => other.kind === kind && other.name === to && other.scope === scope))
      return path;
  }
  throw new RefusalError(
    `${show(to)} cannot be the name of a ${kind}: the game would not find its file by that name. Choose another name.`,
  );
}

function checkDestinations({ view }: Project, files: readonly FileMove[], verb: 'rename' | 'copy'): void {
  // In any letter case, since the project may be used on Windows.
  const taken = new Map(view.paths().map((path) => [foldCase(path), path]));
  for (const { from, to } of files) {
    if (!staysInside(to) || !to.split('/').every(isWindowsName))
      throw new RefusalError(`${show(to)} is not a file name that works on every system. Choose another name.`);
    const other = taken.get(foldCase(to));
    if (other !== undefined && (other !== from || verb === 'copy'))
      throw new RefusalError(`${from} would become ${to}, but ${other} already exists. Choose another name.`);
    taken.set(foldCase(to), to);
  }
}

/**
 * Follows a change of name to the files that define it by their paths, to the other names that those files have, and
 * to whatever the game derives from any of them.
 */
export function cascadeOf(
  project: Project,
  first: NameChange,
  verb: 'rename' | 'copy',
  { isWanted = () => true, fallback, partsOf }: CascadeOptions = {},
): Cascade {
  const { game, view } = project;
  const names = new Map([[identityOf(project, first), first]]);
  const files = new Map<string, FileMove>();
  const notes = new Set<string>();
  const addName = (change: NameChange): void => {
    const identity = identityOf(project, change);
    if (change.name !== change.to && !names.has(identity)) names.set(identity, change);
  };
  const addFile = ({ from, to }: FileMove): void => {
    if ((from === to && verb === 'rename') || files.has(from)) return;
    files.set(from, { from, to });
    const newNames = game.namesOf?.(to) ?? [];
    for (const old of game.namesOf?.(from) ?? []) {
      const successor = newNames.find(({ kind }) => kind === old.kind);
      if (successor) addName({ ...old, to: successor.name });
    }
    partsOf?.(from).forEach(addName);
  };

  for (const change of names.values()) {
    checkName(change);
    for (const definition of findReferences(project, change).definitions) {
      if (definition.fromPath && isWanted(definition))
        addFile({ from: definition.file, to: pathFor(project, definition, change.to) });
    }
    const derived = game.naming?.derive?.(change, view, verb);
    derived?.names?.forEach(addName);
    derived?.files?.forEach(addFile);
    if (fallback) addFile(fallback);
    for (const note of derived?.notes ?? []) notes.add(note);
  }
  checkDestinations(project, [...files.values()], verb);
  return { names: [...names.values()], files: [...files.values()], notes: [...notes] };
}

/** The refusal for a new name that is already defined. */
export function clash(change: NameChange, { file, name }: ProjectSymbol): RefusalError {
  return new RefusalError(`${file} already defines ${describeName({ ...change, name })}. Choose another name.`);
}
