// A tech's `ship` block only tells the player what it unlocks. Each section's own `requires` decides that.
import type { Diagnostic, Document, Path, ProjectView } from '@fl/core';
import { diagnose, foldCase, show, subjectOf } from '@fl/core/format';
import { isMisread } from '@fl/core/internal';
import type { Code } from '../codes';
import { loadedAs, raceOf, splitFileName, TECH_TREE } from '../layout';
import { linkOf } from '../links';
import { present } from '../loaded';
import { raceNamed } from '../research/graph';
import { LOADED_TECHS } from '../symbols';
import { techTree } from '../tech/format';
import type { TechFile } from '../tech/schema';
import { documentAt } from './documents';

function loadedSections(view: ProjectView): Set<string> {
  return new Set(view.paths().filter((path) => loadedAs(path) === 'section'));
}

/** The mod's own tech tree, unless it was misread. */
function ownTree(view: ProjectView): Document<TechFile> | undefined {
  const tree = view.layerOf(TECH_TREE) === 0 ? documentAt(view, TECH_TREE, techTree) : undefined;
  return tree && !isMisread(tree) ? tree : undefined;
}

function ownTechs(view: ProjectView) {
  const tree = ownTree(view);
  return (tree && subjectOf(tree).value.tech) ?? [];
}

/** The folded stems of the sections that any tech lists. */
function listedSections(view: ProjectView): Set<string> {
  return new Set(ownTechs(view).flatMap((tech) => present(tech?.ship?.section).map(foldCase)));
}

interface Mismatch {
  path: Path;
  message: string;
}

function findMismatch(view: ProjectView, index: number): Mismatch | undefined {
  const { name, group, ship } = ownTechs(view)[index] ?? {};
  if (name === undefined || !ship?.section) return undefined;
  const listed = view.memo(listedSections);
  const sections = view.memo(loadedSections);
  const usesOf = (kind: string, used: string) =>
    view.references(kind, used, LOADED_TECHS).filter(({ file }) => sections.has(file));

  const uses = usesOf('tech', name);
  const omitted = uses
    .filter((use) => linkOf(use) === 'sectionRequires' && raceNamed(raceOf(use.file)))
    .map(({ file }) => splitFileName(file).stem)
    .find((stem) => !listed.has(foldCase(stem)));
  if (omitted === undefined) return undefined;
  const users = [...uses, ...present(group).flatMap((member) => usesOf('group', member))];
  const related = new Set(users.map(({ file }) => foldCase(splitFileName(file).stem)));
  const rank = ship.section.findIndex(
    (stem) => stem && view.isDefined('section', stem) && !related.has(foldCase(stem)),
  );
  if (rank < 0) return undefined;
  return {
    path: ['tech', index, 'ship', 'section', rank],
    message: `${show(name)} lists the section ${show(ship.section[rank])}, which does not require it. ${show(omitted)} does require it, but no tech lists that section.`,
  };
}

/** One function for each tech that lists sections, so that `view.memo` keeps the results that an edit does not affect. */
function mismatchFinders(view: ProjectView): ((view: ProjectView) => Mismatch | undefined)[] {
  return ownTechs(view).flatMap((tech, index) =>
    tech?.ship?.section ? (current: ProjectView) => findMismatch(current, index) : [],
  );
}

/**
 * Notes a tech that lists an unrelated section, while no tech lists a section that requires it. Either one alone is
 * common in working mods. Together, they look like a block that was copied and not updated.
 */
export function checkListedSections(view: ProjectView): Diagnostic[] {
  const tree = ownTree(view);
  if (!tree) return [];
  const mismatches = view.memo(mismatchFinders).flatMap((find) => view.memo(find) ?? []);
  return diagnose<TechFile, Code>(tree, (report) => {
    for (const { path, message } of mismatches) {
      report.info('sots/wrong-section', path, message, {
        hint: 'List the section that this tech unlocks, or make the listed section require this tech.',
      });
    }
  });
}
