// A tech's `ship` block only tells the player what it unlocks. Each section's own `requires` decides that.
import type { Diagnostic, ProjectView } from '@fl/core';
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

/**
 * Notes a tech that lists a section which has nothing to do with it, while no tech lists one that requires it. Either
 * alone is common in working mods; together they look like a block that was copied and not adjusted.
 */
export function checkListedSections(view: ProjectView): Diagnostic[] {
  const tree = view.layerOf(TECH_TREE) === 0 ? documentAt(view, TECH_TREE, techTree) : undefined;
  if (!tree || isMisread(tree)) return [];
  const techs = subjectOf(tree).value.tech ?? [];
  const listed = new Set(techs.flatMap((tech) => present(tech?.ship?.section).map(foldCase)));
  const sections = view.memo(loadedSections);
  const usesOf = (kind: string, name: string) =>
    view.references(kind, name, LOADED_TECHS).filter(({ file }) => sections.has(file));

  return diagnose<TechFile, Code>(tree, (report) => {
    for (const [index, { name, group, ship } = {}] of techs.entries()) {
      if (name === undefined || !ship?.section) continue;
      const uses = usesOf('tech', name);
      const omitted = uses
        .filter((use) => linkOf(use) === 'sectionRequires' && raceNamed(raceOf(use.file)))
        .map(({ file }) => splitFileName(file).stem)
        .find((stem) => !listed.has(foldCase(stem)));
      if (omitted === undefined) continue;
      const users = [...uses, ...present(group).flatMap((member) => usesOf('group', member))];
      const related = new Set(users.map(({ file }) => foldCase(splitFileName(file).stem)));
      const rank = ship.section.findIndex(
        (stem) => stem && view.isDefined('section', stem) && !related.has(foldCase(stem)),
      );
      if (rank < 0) continue;
      const message = `${show(name)} lists the section ${show(ship.section[rank])}, which does not require it. ${show(omitted)} does require it, but no tech lists that section.`;
      report.info('sots/wrong-section', ['tech', index, 'ship', 'section', rank], message, {
        hint: 'List the section that this tech unlocks, or make the listed section require this tech.',
      });
    }
  });
}
