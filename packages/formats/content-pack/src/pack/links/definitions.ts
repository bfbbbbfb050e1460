import { equal, type ProjectSymbol, type ProjectView, type Severity } from '@fl/core';
import { foldCase, type LinkKind, show } from '@fl/core/format';
import { isBuiltinId, splitDefId } from '@fl/fighters-common';
import { DEF_FOLDERS, DEF_KINDS, type DefKind, isInPlace, stemOf, topFolder } from '../layout';
import { terrainsOf } from '../lookup';
import { stackOf } from '../stack';
import { indexBy, type Problem, unlessInDependency } from './problem';

type Consequence = readonly [severity: Severity, outcome: string];

const WHEN_MISSING: Partial<Record<DefKind, Consequence>> = {
  entity: ['error', 'Nothing is spawned, and what fails to spawn counts as destroyed.'],
  weapon: ['error', 'The station carries nothing.'],
  sensor: ['error', 'The game goes on without that sensor.'],
  theater: ['error', 'The campaign has no ground to fight over.'],
  policy: ['warning', 'The zone falls back to the built-in policy.'],
  airport: ['warning', 'Nothing takes off from it.'],
};
const AS_A_MAP: Consequence = ['warning', 'Nor is there a terrain of that name, as "world" is.'];
const IN_A_LIVERY: Consequence = ['warning', 'The livery is never offered, unless another pack has the aircraft.'];

/** A file's own diagnostics that already say that a reference is wrong. */
const SAYS_SO = ['entity/default-not-allowed', 'livery/bare-aircraft'];

const loosely = (name: string): string => foldCase(name).replaceAll('_', '-');

function indexDefinitions(view: ProjectView) {
  const all = DEF_KINDS.flatMap((kind) => view.definitions(kind));
  const defining = new Set(all.map(({ file }) => file));
  return {
    byName: indexBy(all, ({ kind, name }) => `${kind} ${foldCase(splitDefId(name).name)}`),
    byFile: indexBy(all, ({ kind, file }) => `${kind} ${foldCase(stemOf(file))}`),
    /** Files that should define an id, and are too broken to. */
    nameless: indexBy(
      view.paths().filter((path) => path.endsWith('.toml') && !defining.has(path) && !view.document(path)?.ok),
      topFolder,
    ),
  };
}

/** The broken file has its own diagnostic, and mending it mends the reference. */
function mayBeInBrokenFile(view: ProjectView, kind: DefKind, id: string): boolean {
  const quoted = [`"${foldCase(id)}"`, `'${foldCase(id)}'`];
  return (view.memo(indexDefinitions).nameless.get(DEF_FOLDERS[kind]) ?? []).some((path) => {
    const text = foldCase(view.document(path)?.text ?? '');
    return loosely(stemOf(path)) === loosely(splitDefId(id).name) || quoted.some((spelling) => text.includes(spelling));
  });
}

function missing(kind: DefKind, { name: id, file, path }: ProjectSymbol, view: ProjectView): Problem | undefined {
  const document = view.document(file);
  const isMap = kind === 'theater' && path[0] === 'map';
  if (isMap && view.memo(terrainsOf).has(foldCase(id))) return undefined;
  const consequence = isMap ? AS_A_MAP : document?.format.id === 'livery' ? IN_A_LIVERY : WHEN_MISSING[kind];
  if (!consequence || isBuiltinId(id) || mayBeInBrokenFile(view, kind, id)) return undefined;
  if (document?.diagnostics.some((found) => SAYS_SO.includes(found.code) && equal(found.path, path))) return undefined;
  const [severity, outcome] = consequence;
  const { namespace, name } = splitDefId(id);
  const { own, unloaded } = view.memo(stackOf);
  // Another pack's id, and that pack is not here to ask. The manifest has the one warning about it.
  if (unloaded.length > 0 && namespace !== undefined && foldCase(namespace) !== foldCase(own?.namespace ?? ''))
    return undefined;

  const { byName, byFile } = view.memo(indexDefinitions);
  const [namesake] = byName.get(`${kind} ${foldCase(name)}`) ?? [];
  if (namesake) {
    const fault = namespace === undefined ? 'has no namespace' : 'has the wrong namespace';
    const message = `${show(id)} ${fault}, so it names no ${kind}. ${outcome}`;
    return { code: 'pack/wrong-namespace', severity, message, suggestion: namesake.name };
  }
  const [inFile] = byFile.get(`${kind} ${foldCase(name.replace(/^.*[/\\]|\.toml$/gi, ''))}`) ?? [];
  if (inFile || /[/\\]|\.toml$/i.test(id)) {
    const message = `${show(id)} is a file name, and this needs the id that is written inside the ${kind}'s file. ${outcome}`;
    return { code: 'pack/name-as-id', severity, message, suggestion: inFile?.name };
  }
  // The game comes with the world's real airports, under their ICAO codes.
  if (kind === 'airport' && namespace === undefined) return undefined;
  const otherKind = DEF_KINDS.find((other) => view.definitions(other, id).length > 0);
  const hint = otherKind
    ? `That is the id of a file in ${DEF_FOLDERS[otherKind]}/.`
    : `No file in ${DEF_FOLDERS[kind]}/ has that id.`;
  const problem: Problem = {
    code: 'pack/missing-def',
    severity,
    message: `There is no ${kind} ${show(id)}. ${outcome}`,
    hint,
  };
  return namespace === undefined ? unlessInDependency(problem, view) : problem;
}

/** A misplaced file is never read, so it clashes with nothing. */
function duplicate(kind: DefKind, definition: ProjectSymbol, view: ProjectView): Problem | undefined {
  const first = view.definitions(kind, definition.name).find(isInPlace);
  if (!first || first === definition || !isInPlace(definition)) return undefined;
  return {
    code: 'pack/duplicate-id',
    severity: kind === 'airport' ? 'warning' : 'error',
    message: `${first.file} already has the ${kind} id ${show(definition.name)}, and the game keeps only ${kind === 'airport' ? 'the first' : 'one of the two'}.`,
    hint: 'Give this one an id of its own. Ids ignore case.',
  };
}

/** How the ids of one kind of definition resolve. */
export function definitionLinks(kind: DefKind): LinkKind {
  return {
    fold: foldCase,
    missing: (reference, view) => missing(kind, reference, view),
    inexact: ({ name }, definition): Problem => ({
      code: 'pack/letter-case',
      severity: 'info',
      message: `${show(name)} works, since ids ignore case, but it is defined as ${show(definition.name)}.`,
      correction: definition.name,
    }),
    duplicate: (definition, _, view) => duplicate(kind, definition, view),
  };
}
