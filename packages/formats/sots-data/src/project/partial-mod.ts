// A mod that holds only its changes names hundreds of the game's own weapons and sections. Without the game's data as a
// base, all of them seem to be missing. That is one cause, and is reported once.
import { type Diagnostic, equal, type ProjectSymbol, type ProjectView } from '@fl/core';
import { type Cause, fileDiagnostic, foldCase, show } from '@fl/core/format';
import type { Code } from '../codes';
import { EXTENSIONS, type FileKind, foldPath, loadedAs, MANIFESTS, manifestFor, TECH_TREE } from '../layout';
import { linkOf } from '../links';
import { manifest } from '../manifest/format';
import { NOWHERE } from '../symbols';
import { isLoaded, missingFiles } from './documents';

/** A complete root with some mistakes is missing a few of the files that it refers to, but never this share of them. */
const PARTIAL_SHARE = 1 / 4;
/** Where no table is missing, fewer than this are too few to tell by. */
const FEWEST_ABSENT = 10;

const KINDS: Readonly<Record<string, FileKind>> = {
  'sots/unknown-weapon': 'weapon',
  'sots/unknown-section': 'section',
};

function loadedFiles(view: ProjectView): Set<string> {
  return new Set(view.paths().filter(isLoaded));
}

/** The kinds of which at least one file is in a folder with a manifest. */
function kindsWithManifest(view: ProjectView): Set<FileKind | undefined> {
  const hasManifest = (path: string): boolean => view.find(manifestFor(path) ?? '') !== undefined;
  return new Set(view.paths().filter(hasManifest).map(loadedAs));
}

interface Coverage {
  /** How many files the mod refers to but does not contain. */
  absent: number;
  /** The mod seems to leave this kind of file to the game. */
  isPartial: boolean;
}

function coverageOf(view: ProjectView, kind: FileKind): Coverage {
  const loaded = view.memo(loadedFiles);
  const uses = view.references(kind).filter((use) => loaded.has(use.file) && linkOf(use) && use.scope !== NOWHERE);
  const names = new Set(uses.map(({ name }) => foldCase(name)));
  const absent = [...names].filter((name) => !view.isDefined(kind, name)).length;
  return { absent, isPartial: absent > names.size * PARTIAL_SHARE || !view.memo(kindsWithManifest).has(kind) };
}

const weaponCoverage = (view: ProjectView): Coverage => coverageOf(view, 'weapon');
const sectionCoverage = (view: ProjectView): Coverage => coverageOf(view, 'section');

/** By folded path, all that each manifest mentions, in its comments too. */
function manifestWords(view: ProjectView): Map<string, Set<string>> {
  return new Map(
    view.documentsOf(manifest).map(({ path, text }) => [foldPath(path), new Set(foldCase(text).split(/[\s"]+/))]),
  );
}

/** The mod's manifest replaces the game's, so a file of that folder which it does not mention is a mistake in the mod. */
function mayBeInGame({ name, scope }: ProjectSymbol, kind: FileKind, view: ProjectView): boolean {
  if (scope === NOWHERE) return false;
  return (
    view
      .memo(manifestWords)
      .get(`${scope}/${MANIFESTS[kind]}`)
      ?.has(foldCase(name + EXTENSIONS[kind])) ?? true
  );
}

function isSymptom({ code, file, path, unresolved }: Diagnostic, view: ProjectView): boolean {
  if (code === 'sots/missing-file') return true;
  const kind = KINDS[code];
  if (!kind || unresolved === undefined) return false;
  const use = view.references(kind, unresolved).find((other) => other.file === file && equal(other.path, path));
  return use !== undefined && mayBeInGame(use, kind, view);
}

function describe(symptoms: readonly Diagnostic[]): string {
  const parts = Object.entries({ ...KINDS, 'sots/missing-file': 'table' }).flatMap(([code, noun]) => {
    const names = symptoms.flatMap((found) => (found.code === code ? (found.unresolved ?? found.file) : []));
    const { size } = new Set(names.map(foldCase));
    if (size === 0) return [];
    return size === 1 ? `the ${noun} ${show(names[0])}` : `${size} ${noun}s`;
  });
  return new Intl.ListFormat('en-GB').format(parts);
}

function hasBase(view: ProjectView): boolean {
  return view.paths().some((path) => view.layersOf(path).some((layer) => layer > 0));
}

export function findPartialMod(diagnostics: readonly Diagnostic[], view: ProjectView): Cause[] {
  const suspects = diagnostics.filter(({ code }) => code === 'sots/missing-file' || KINDS[code]);
  if (suspects.length < 2 || view.memo(hasBase)) return [];
  const kinds = [view.memo(weaponCoverage), view.memo(sectionCoverage)];
  const isTableMissing = view.memo(missingFiles).length > 0;
  if (!kinds.some(({ absent, isPartial }) => isPartial && (isTableMissing || absent >= FEWEST_ABSENT))) return [];
  const symptoms = suspects.filter((found) => isSymptom(found, view));
  const [first, second] = symptoms;
  if (!first || !second) return [];

  // With all of its weapons or all of its sections, it could also be a complete root that has lost the others.
  const isSure = kinds.every(({ isPartial }) => isPartial);
  const isError = !isSure && symptoms.some(({ severity }) => severity === 'error');
  const { file } = symptoms.find((found) => foldPath(found.file) === foldPath(TECH_TREE)) ?? first;
  const lead = isError
    ? 'Either files were lost, or this mod contains only its changes'
    : 'This mod seems to contain only its changes';
  const report = fileDiagnostic(file, {
    code: 'sots/partial-mod' satisfies Code,
    severity: isError ? 'error' : 'warning',
    message: `${lead}. It is missing ${describe(symptoms)}, and fl cannot tell whether the game has them.`,
    hint: "To check them, add the game's data: --base sots.gob, or base in fl.toml.",
  });
  return [{ report, symptoms }];
}
