import { type Diagnostic, type Document, type ProjectView, valueAt } from '@fl/core';
import { type Cause, foldCase, lineStart } from '@fl/core/format';
import { TECH_TREE } from '../layout';
import { weapon } from '../weapon/format';
import { findPartialMod } from './partial-mod';

const AFFINITIES = 'Data/Strategy/AI/affinity_weapon.csv';
/** This many weapons with one family are no typo. */
const FEWEST_OF_A_FAMILY = 3;

/** Equal for the same problem in two copies of a file, wherever it is in them. */
function likeness({ code, start, end, path, unresolved }: Diagnostic, { text, value }: Document): string {
  const tech = valueAt(value, [...path.slice(0, 2), 'name']);
  return JSON.stringify([code, String(tech), unresolved ?? text.slice(lineStart(text, start), end).trim()]);
}

/** A spare tech tree starts as a copy of the main one, and so has its problems too. */
function findRepeatsInSpareTrees(diagnostics: readonly Diagnostic[], view: ProjectView): Cause[] {
  const main = view.document(TECH_TREE);
  const isInSpare = ({ file }: Diagnostic): boolean => file !== main?.path && /\.tech$/i.test(file);
  if (!main || !diagnostics.some(isInSpare)) return [];
  const own = diagnostics.filter(({ file }) => file === main.path);
  const reported = new Set(own.map((found) => likeness(found, main)));
  const symptoms = diagnostics.filter((found) => {
    const document = isInSpare(found) ? view.document(found.file) : undefined;
    // A problem of a file as a whole, such as an unfinished merge, is that file's own.
    return document?.format.id === main.format.id && found.path.length > 0 && reported.has(likeness(found, document));
  });
  return [{ symptoms }];
}

/** A family that is close to one of the game's is still the mod's own if its AI table or several weapons have it. */
function findOwnFamilies(diagnostics: readonly Diagnostic[], view: ProjectView): Cause[] {
  const suspects = diagnostics.filter(({ code, path }) => code === 'sots/unknown-family' && path[0] === 'weapon');
  if (suspects.length === 0) return [];
  const familyIn = (document?: Document) => foldCase(String(valueAt(document?.value, ['weapon', 'weaponfamily'])));
  const sizes = new Map<string, number>();
  for (const family of view.documentsOf(weapon).map((document) => familyIn(document as Document)))
    sizes.set(family, (sizes.get(family) ?? 0) + 1);
  const known = new Set(foldCase(view.document(AFFINITIES)?.text ?? '').split(/[\s",]+/));
  const isOwn = (family: string): boolean => known.has(family) || (sizes.get(family) ?? 0) >= FEWEST_OF_A_FAMILY;
  return [{ symptoms: suspects.filter(({ file }) => isOwn(familyIn(view.document(file)))) }];
}

export function findCauses(diagnostics: readonly Diagnostic[], view: ProjectView): Cause[] {
  return [findRepeatsInSpareTrees, findOwnFamilies, findPartialMod].flatMap((find) => find(diagnostics, view));
}
