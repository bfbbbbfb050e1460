import type { Document, Path, ProjectView } from '@fl/core';
import { type Reporter, subjectOf } from '@fl/core/format';
import type { Code } from '../codes';
import { foldPath, loadedAs, raceOf, STRINGS, splitFileName } from '../layout';
import type { ShipSectionFile } from '../section/schema';
import { DERIVED_KEYS } from '../strings/keys';
import { LOADED_TECHS } from '../symbols';
import type { TechFile } from '../tech/schema';

/** The techs or section of a document that a player reads about. */
function shownIn(document: Document): [kind: keyof typeof DERIVED_KEYS, name: string, path: Path][] {
  if (foldPath(document.path) === LOADED_TECHS) {
    const { tech = [] } = subjectOf(document as Document<TechFile>).value;
    return tech.flatMap(({ name } = {}, index) => (name ? [['tech', name, ['tech', index, 'name']]] : []));
  }
  if (loadedAs(document.path) !== 'section') return [];
  const { shipsection: section } = subjectOf(document as Document<ShipSectionFile>).value;
  const isOffered =
    section && !section.nodesign && !section.explicit_section && raceOf(document.path)?.toUpperCase() !== '_NPC';
  return isOffered ? [['section', splitFileName(document.path).stem, ['shipsection']]] : [];
}

export function checkDerivedStrings(document: Document, view: ProjectView, report: Reporter<Code>): void {
  if (view.find(STRINGS) === undefined) return;
  for (const [kind, name, path] of shownIn(document)) {
    const missing = Object.entries(DERIVED_KEYS[kind]).filter(([, prefix]) => !view.isDefined('string', prefix + name));
    if (missing.length === 0) continue;
    const roles = missing.map(([role]) => role);
    const keys = missing.map(([, prefix]) => prefix + name);
    report.info(
      'sots/missing-string',
      path,
      `Strings.csv has no ${keys.join(' or ')}, so the ${kind} has no ${roles.join(' or ')} to show.`,
      {
        hint: `Add a row, such as: ${keys[0]},Your text,,`,
      },
    );
  }
}
