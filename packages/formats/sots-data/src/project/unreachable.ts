// Modders switch things off by putting them out of reach, so all of these are notes.
import type { Diagnostic, Document, ProjectSymbol, ProjectView } from '@fl/core';
import { diagnose, foldCase, type Reporter, show, subjectOf } from '@fl/core/format';
import { groupBy, isMisread } from '@fl/core/internal';
import type { Code } from '../codes';
import { raceOf, TECH_TREE } from '../layout';
import { linkOf } from '../links';
import { findCutPoints, findDeadlocks } from '../research/dead-ends';
import { type Graph, graphOf, RACES, raceNamed, techAt } from '../research/graph';
import { isMet, reach, rootsOf } from '../research/reach';
import { LOADED_TECHS } from '../symbols';
import { techTree } from '../tech/format';
import type { TechFile } from '../tech/schema';
import { documentAt, isLoaded } from './documents';

const HINT = 'No change is needed if it is switched off on purpose. Otherwise, ';

/** What some race can have, by research or from an event. `undefined` when part of the tree could not be read. */
function reachableIn(view: ProjectView): Set<number> | undefined {
  const tree = documentAt(view, TECH_TREE, techTree);
  if (!tree || tree.unread.length > 0 || isMisread(tree)) return undefined;
  const graph = graphOf(tree);
  const roots = rootsOf(graph);
  const blocks = subjectOf(tree).value.tech ?? [];
  const granted = graph.techs.flatMap(({ block }, id) => (blocks[block]?.unlock_explicitly ? id : []));
  return new Set(RACES.flatMap((race) => [...reach(graphOf(tree, race), { start: [...roots, ...granted] })]));
}

function reasonFor(graph: Graph, id: number, requires: readonly string[], reachable: ReadonlySet<number>) {
  const { isParentless, incoming } = techAt(graph, id);
  if (isParentless) return { reason: 'no tech allows it', remedy: 'add an allows line for it to another tech.' };
  if (incoming.length === 0) return { reason: 'every race has a chance of 0', remedy: 'raise a chance above 0.' };
  if (!incoming.some(({ from }) => reachable.has(from)))
    return { reason: 'every tech that allows it is unreachable too', remedy: 'allow it from another tech.' };
  const unmet = requires.find((token) => !graph.requirements([token]).every((members) => isMet(members, reachable)));
  if (unmet !== undefined)
    return { reason: `it requires ${show(unmet)}, which is unreachable`, remedy: 'make the requirement reachable.' };
  return {
    reason: 'no race can get both a tech that allows it and everything that it requires',
    remedy: 'allow it from another tech.',
  };
}

function checkTechs(tree: Document<TechFile>, reachable: ReadonlySet<number>, report: Reporter<Code, TechFile>): void {
  const graph = graphOf(tree);
  const { value } = subjectOf(tree);
  const deadlocks = findDeadlocks(graph, value);
  for (const [id, behind] of findCutPoints(graph, reachable, deadlocks.keys())) {
    const { name, block } = techAt(graph, id);
    // These have a more severe diagnostic: a circular requirement, or a name that is defined twice.
    if (deadlocks.has(id) || graph.find(name) !== id) continue;
    const requires = value.tech?.[block]?.requires?.filter((token) => token !== undefined) ?? [];
    const { reason, remedy } = reasonFor(graph, id, requires, reachable);
    const others = behind > 0 ? ` This also makes ${behind} more ${behind > 1 ? 'techs' : 'tech'} unreachable.` : '';
    report.info(
      'sots/unreachable',
      ['tech', block, 'name'],
      `No race can research ${show(name)}: ${reason}.${others}`,
      {
        hint: HINT + remedy,
      },
    );
  }
}

function unreachableTechs(view: ProjectView): Diagnostic[] {
  const tree = view.layerOf(TECH_TREE) === 0 ? documentAt(view, TECH_TREE, techTree) : undefined;
  const reachable = view.memo(reachableIn);
  return tree && reachable ? diagnose<TechFile, Code>(tree, (report) => checkTechs(tree, reachable, report)) : [];
}

/** The uses of the techs and groups that no race can research, in the order of those names. */
function usesOfUnreachable(view: ProjectView, graph: Graph, reachable: ReadonlySet<number>): ProjectSymbol[] {
  const isUnreachable = (token: string): boolean => {
    const members = graph.requirement(token);
    return members.length > 0 && !isMet(members, reachable);
  };
  const distinct = (named: readonly { name: string }[]) => [...new Set(named.map(({ name }) => foldCase(name)))];
  const techs = distinct(graph.techs).filter(isUnreachable);
  const groups = distinct(view.definitions('group', undefined, LOADED_TECHS)).filter((name) =>
    isUnreachable(`GRP_${name}`),
  );
  // Asking for each name, and not for all references, keeps the result when a file that uses none of them is edited.
  return [
    ...techs.flatMap((name) => view.references('tech', name, LOADED_TECHS)),
    ...groups.flatMap((name) => view.references('group', name, LOADED_TECHS)),
  ];
}

/** Whether a use is a `requires` line of one of the mod's own weapons or sections for players. */
function isPlayerRequirement(use: ProjectSymbol, view: ProjectView): boolean {
  const { file } = use;
  const link = linkOf(use);
  if (link !== 'weaponRequires' && link !== 'sectionRequires') return false;
  const isForPlayers = raceOf(file) === undefined || raceNamed(raceOf(file)) !== undefined;
  return isForPlayers && view.layerOf(file) === 0 && isLoaded(file);
}

/** For each file, the first `requires` line that no race can meet. A tech comes before a group. */
function unmetRequirements(view: ProjectView, graph: Graph, reachable: ReadonlySet<number>): ProjectSymbol[] {
  const uses = usesOfUnreachable(view, graph, reachable).filter((use) => isPlayerRequirement(use, view));
  const isGroup = ({ kind }: ProjectSymbol): number => Number(kind === 'group');
  uses.sort((a, b) => isGroup(a) - isGroup(b) || Number(a.path.at(-1)) - Number(b.path.at(-1)));
  return [...groupBy(uses, ({ file }) => file).values()].flatMap((inFile) => inFile.slice(0, 1));
}

function unreachableFiles(view: ProjectView): Diagnostic[] {
  const tree = documentAt(view, TECH_TREE, techTree);
  const reachable = view.memo(reachableIn);
  if (!tree || !reachable) return [];
  return unmetRequirements(view, graphOf(tree), reachable).flatMap(({ file, kind, name, path }) => {
    const document = view.document(file);
    if (!document || isMisread(document)) return [];
    const what = `${kind === 'group' ? 'a tech of the group ' : ''}${show(name)}`;
    const message = `No race can research ${what}, so no race can build this ${path[0] === 'weapon' ? 'weapon' : 'section'}.`;
    return diagnose<unknown, Code>(document, (report) =>
      report.info('sots/unreachable', path, message, { hint: `${HINT}require another tech.` }),
    );
  });
}

/** Notes the techs, weapons and sections that no race can get. */
export function checkReach(view: ProjectView): Diagnostic[] {
  return [...view.memo(unreachableTechs), ...view.memo(unreachableFiles)];
}
