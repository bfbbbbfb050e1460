import { equal, type ProjectSymbol, type ProjectView, type Severity } from '@fl/core';
import { foldCase, type LinkKind, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { isBuiltinId, splitDefId } from '@fl/fighters-common';
import { theaterPath } from '@fl/fighters-common/internal';
import { hiddenDefinitions, hintForHidden } from '../hidden-definitions';
import { DEF_FOLDERS, DEF_KINDS, type DefKind, EXACT_KINDS, isInPlace, stemOf, topFolder } from '../layout';
import { terrainsOf } from '../lookup';
import { stackOf } from '../stack';
import { type Problem, unlessInDependency } from './problem';

type Consequence = readonly [severity: Severity, outcome: string];

const WHEN_MISSING: Partial<Record<DefKind, Consequence>> = {
  entity: ['error', 'The object does not spawn, and counts as destroyed.'],
  weapon: ['error', 'The station carries nothing.'],
  sensor: ['error', 'The game continues without that sensor.'],
  theater: ['error', 'The campaign cannot use this theater.'],
  policy: ['warning', 'The zone falls back to the built-in policy.'],
  airport: ['warning', 'Nothing takes off from it.'],
};
const AS_A_MAP: Consequence = ['warning', 'There is also no terrain with that name (such as "world").'];
const IN_A_LIVERY: Consequence = ['warning', 'The livery is never offered, unless another pack has the aircraft.'];

/** The codes with which a file already reports a wrong reference itself. */
const ALREADY_REPORTED = ['entity/default-not-allowed', 'livery/bare-aircraft'];

const loosely = (name: string): string => foldCase(name).replaceAll('_', '-');

function indexDefinitions(view: ProjectView) {
  const all = DEF_KINDS.flatMap((kind) => view.definitions(kind));
  const defining = new Set(all.map(({ file }) => file));
  return {
    byName: groupBy(all, ({ kind, name }) => `${kind} ${foldCase(splitDefId(name).name)}`),
    byFile: groupBy(all, ({ kind, file }) => `${kind} ${foldCase(stemOf(file))}`),
    /** Files that should define an id, and are too broken to. */
    nameless: groupBy(
      view.paths().filter((path) => path.endsWith('.toml') && !defining.has(path) && !view.document(path)?.ok),
      topFolder,
    ),
  };
}

/** Whether the id may be in a broken file. That file has its own diagnostic, and fixing it fixes the reference. */
function mayBeInBrokenFile(view: ProjectView, kind: DefKind, id: string): boolean {
  const quoted = [`"${foldCase(id)}"`, `'${foldCase(id)}'`];
  return (view.memo(indexDefinitions).nameless.get(DEF_FOLDERS[kind]) ?? []).some((path) => {
    const text = foldCase(view.document(path)?.text ?? '');
    return loosely(stemOf(path)) === loosely(splitDefId(id).name) || quoted.some((spelling) => text.includes(spelling));
  });
}

/**
 * What the game does with an unresolved reference. `undefined` if there is nothing to report, or it is already
 * reported.
 */
function consequenceOf(kind: DefKind, { file, path }: ProjectSymbol, view: ProjectView): Consequence | undefined {
  const document = view.document(file);
  if (document?.diagnostics.some((found) => ALREADY_REPORTED.includes(found.code) && equal(found.path, path)))
    return undefined;
  if (kind === 'theater' && path[0] === 'map') return AS_A_MAP;
  return document?.format.id === 'livery' ? IN_A_LIVERY : WHEN_MISSING[kind];
}

function wrongCase(kind: DefKind, id: string, correction: string, [severity, outcome]: Consequence): Problem {
  const message = `The ${kind} ${show(id)} does not exist, because ${kind} ids are case-sensitive. ${outcome}`;
  return { code: 'pack/letter-case', severity, message, hint: `Write ${show(correction)}.`, correction };
}

function inexact(kind: DefKind, reference: ProjectSymbol, defined: string, view: ProjectView): Problem | undefined {
  const { name } = reference;
  if (EXACT_KINDS.includes(kind)) {
    const consequence = consequenceOf(kind, reference, view);
    return consequence && wrongCase(kind, name, defined, consequence);
  }
  const message = `${show(name)} differs in letter case from the id ${show(defined)}. It still works, because ${kind} ids ignore case.`;
  return { code: 'pack/letter-case', severity: 'info', message, hint: `Write ${show(defined)}.`, correction: defined };
}

/** Whether the game finds a theater file or a terrain under a name that is not a theater id. */
function isGround({ name, path }: ProjectSymbol, view: ProjectView): boolean {
  return view.find(theaterPath(name)) !== undefined || (path[0] === 'map' && view.memo(terrainsOf).has(foldCase(name)));
}

function missing(kind: DefKind, reference: ProjectSymbol, view: ProjectView): Problem | undefined {
  const { name: id } = reference;
  const consequence = consequenceOf(kind, reference, view);
  if (!consequence || (kind === 'theater' && isGround(reference, view))) return undefined;
  // The built-in ids are all in lower case, and none is looked up in any other.
  if (isBuiltinId(id)) return id === foldCase(id) ? undefined : wrongCase(kind, id, foldCase(id), consequence);
  if (mayBeInBrokenFile(view, kind, id)) return undefined;
  const problem = diagnoseMissing(kind, id, consequence, view);
  const hidden = view.memo(hiddenDefinitions).find((other) => other.kind === kind && other.id === id);
  if (!problem || !hidden) return problem;
  // Keep the code, so that an existing baseline or fl-ignore still silences this reference.
  const message = `The ${kind} ${show(id)} does not exist. A base defines it in ${hidden.file}, but a file with the same name in a higher pack hides that file. ${consequence[1]}`;
  return { ...problem, message, hint: hintForHidden(hidden) };
}

function diagnoseMissing(kind: DefKind, id: string, consequence: Consequence, view: ProjectView): Problem | undefined {
  const [severity, outcome] = consequence;
  const { namespace, name } = splitDefId(id);
  const { own, unloaded } = view.memo(stackOf);
  // The id belongs to a pack that is not loaded. The manifest already has a warning about that.
  if (unloaded.length > 0 && namespace !== undefined && foldCase(namespace) !== foldCase(own?.namespace ?? ''))
    return undefined;

  const { byName, byFile } = view.memo(indexDefinitions);
  const [sameName] = byName.get(`${kind} ${foldCase(name)}`) ?? [];
  if (sameName) {
    const problem = namespace === undefined ? 'has no namespace' : 'has the wrong namespace';
    const message = `${show(id)} ${problem}, so it matches no ${kind}. ${outcome}`;
    return { code: 'pack/wrong-namespace', severity, message, suggestion: sameName.name };
  }
  const [inFile] = byFile.get(`${kind} ${foldCase(name.replace(/^.*[/\\]|\.toml$/gi, ''))}`) ?? [];
  if (inFile || /[/\\]|\.toml$/i.test(id)) {
    const message = `${show(id)} is a file name, but this key needs the id that is written inside the ${kind}'s file. ${outcome}`;
    const hint = inFile ? undefined : `Write the id from the ${kind}'s file, as namespace:name.`;
    return { code: 'pack/name-as-id', severity, message, hint, suggestion: inFile?.name };
  }
  // The game comes with the world's real airports, under their ICAO codes.
  if (kind === 'airport' && namespace === undefined) return undefined;
  const otherKind = DEF_KINDS.find((other) => view.definitions(other, id).length > 0);
  const hint = otherKind
    ? `Use an id from ${DEF_FOLDERS[kind]}/. This id belongs to a file in ${DEF_FOLDERS[otherKind]}/.`
    : `Correct the id, or add a file with this id to ${DEF_FOLDERS[kind]}/.`;
  const problem: Problem = {
    code: 'pack/missing-def',
    severity,
    message: `The ${kind} ${show(id)} does not exist. ${outcome}`,
    hint,
  };
  return namespace === undefined ? unlessInDependency(problem, view) : problem;
}

/** A misplaced file is never read, so it clashes with nothing. */
function duplicate(kind: DefKind, definition: ProjectSymbol, view: ProjectView): Problem | undefined {
  const sameId = view.definitions(kind, definition.name).filter(isInPlace);
  const earlier = sameId.slice(0, Math.max(0, sameId.indexOf(definition)));
  const first = earlier.find(({ name }) => name === definition.name) ?? earlier[0];
  if (!first) return undefined;
  const hint = `Give this ${kind} a different id.`;
  if (first.name !== definition.name && EXACT_KINDS.includes(kind)) {
    const message = `${first.file} has the ${kind} id ${show(first.name)}, which differs from this one only in letter case. The game treats them as different ids.`;
    return { code: 'pack/duplicate-id', severity: 'warning', message, hint };
  }
  return {
    code: 'pack/duplicate-id',
    severity: kind === 'airport' ? 'warning' : 'error',
    message: `${first.file} already has the ${kind} id ${show(first.name)}, and the game keeps only ${kind === 'airport' ? 'the first' : 'one of the two'}.`,
    hint,
  };
}

/** How the ids of one kind of definition resolve. */
export function definitionLinks(kind: DefKind): LinkKind {
  return {
    fold: foldCase,
    missing: (reference, view) => missing(kind, reference, view),
    inexact: (reference, definition, view) => inexact(kind, reference, definition.name, view),
    duplicate: (definition, _, view) => duplicate(kind, definition, view),
  };
}
