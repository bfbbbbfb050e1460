// A mod's file completely replaces the base's. These checks find what that does to the files that only the base has.
import type { Document, ProjectView } from '@fl/core';
import { type Reporter, subjectOf } from '@fl/core/format';
import type { Code } from '../../codes';
import { sectionKey, sectionKeyOf } from '../../gui/placements';
import { ownerOfSprite } from '../../gui/sprites';
import { loadedAs, TECH_TREE } from '../../layout';
import { present } from '../../loaded';
import { shipSection } from '../../section/format';
import { LOADED_TECHS } from '../../symbols';
import { isLoadedTable } from './files';
import { someOf } from './leftovers';
import { isSpriteMissing, unplacedBanks } from './missing-rows';

const START_FROM_BASE = "Start from a copy of the base's file.";

/** The version of a file that it hides. */
function replacedBy<V>(document: Document<V>, view: ProjectView): Document<V> | undefined {
  const [, base] = view.versions(document.path);
  return base?.format.id === document.format.id ? (base as Document<V>) : undefined;
}

function namesDefinedIn(document: Document | undefined, kind: string): string[] {
  const symbols = document?.format.symbols?.(document) ?? [];
  return symbols.flatMap((symbol) => (symbol.role === 'definition' && symbol.kind === kind ? symbol.name : []));
}

export function checkDroppedIcons(table: Document, view: ProjectView, report: Reporter<Code>): void {
  // The mod's own tree reports each of its techs.
  if (view.layerOf(TECH_TREE) === 0) return;
  const dropped = namesDefinedIn(replacedBy(table, view), 'sprite').filter((sprite) => {
    const owner = ownerOfSprite(sprite);
    return owner?.kind === 'tech' && view.isDefined('tech', owner.name, LOADED_TECHS) && isSpriteMissing(sprite, view);
  });
  if (dropped.length === 0) return;
  const message = `This table replaces the one in the base, but is missing icons that techs need: ${someOf(dropped)}.`;
  report.warning('sots/missing-sprite', [], message, { hint: START_FROM_BASE });
}

export function checkDroppedPlacements(
  table: Document<{ rows: { race: string; section: string; bank: number }[] }>,
  view: ProjectView,
  report: Reporter<Code>,
): void {
  const base = replacedBy(table, view);
  if (!base) return;
  const rows = present(subjectOf(base).value.rows);
  const hadPlace = new Set(rows.map(({ race, section, bank }) => `${sectionKey(race, section)} ${bank}`));
  const dropped = view.documentsOf(shipSection).filter((section) => {
    if (view.layerOf(section.path) === 0 || !loadedAs(section.path)) return false;
    return unplacedBanks(section, view).some((bank) => hadPlace.has(`${sectionKeyOf(section.path)} ${bank}`));
  });
  if (dropped.length === 0) return;
  const files = someOf(dropped.map(({ path }) => path));
  const message = `This table replaces the one in the base, but is missing rows that these sections need: ${files}.`;
  report.warning('sots/missing-placement', [], message, { hint: START_FROM_BASE });
}

export function checkDroppedTechs(tree: Document, view: ProjectView, report: Reporter<Code>): void {
  const gone = namesDefinedIn(replacedBy(tree, view), 'tech').filter(
    (name) => !view.isDefined('tech', name, LOADED_TECHS),
  );
  const uses = gone
    .flatMap((name) => view.references('tech', name, LOADED_TECHS))
    .filter(({ file }) => view.layerOf(file) !== 0 && isLoadedTable(file, view));
  if (uses.length === 0) return;
  const techs = someOf(uses.map(({ name }) => name));
  const files = someOf(uses.map(({ file }) => file));
  report.info(
    'sots/leftover',
    [],
    `This tech tree replaces the one in the base, but does not have ${techs}. The base still has matching rows or frames in ${files}.`,
    {
      hint: 'No change is needed. To remove the rows or frames, copy those files into the mod and edit them there.',
    },
  );
}
