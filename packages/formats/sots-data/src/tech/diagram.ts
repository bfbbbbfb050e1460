// What a picture of a tech tree shows: all of it, one race's part, or what leads to one tech.
import type { Document, Path, RenderOptions } from '@fl/core';
import { foldCase, subjectOf } from '@fl/core/format';
import { graphOf, type Race, techAt } from '../research/graph';
import { leadingTo } from '../research/reach';
import { requireRace, requireTech, researchOf } from '../research/research';
import { DERIVED_KEYS } from '../strings/keys';
import { textOf } from '../strings/rows';
import { groupIn } from '../symbols';
import type { AllowsEdge, TechNode, TechTree } from './resolve';
import type { TechFile } from './schema';

export interface DiagramBox {
  /** An `undefined` tech is allowed, but never defined. */
  kind: 'tech' | 'group' | 'undefined';
  name: string;
  title: string;
  detail: string;
  tooltip: string;
  family?: string;
  /** It is part of the cheapest order of research. */
  isOnPath?: boolean;
}

export interface Link {
  kind: 'certain' | 'uncertain' | 'required';
  from: string;
  to: string;
  tooltip: string;
  label?: string | undefined;
  isOnPath?: boolean;
}

export interface Diagram {
  title: string;
  /** The tree's path in its project. */
  file: string;
  /** Where a tech is defined; or, given two, where the first allows the second. */
  pathOf(tech: string, allowed?: string): Path | undefined;
  race: Race | undefined;
  /** Those of the whole tree, so that each has one colour in every picture. */
  families: string[];
  boxes: DiagramBox[];
  links: Link[];
}

interface Selection {
  /** Folded names; `undefined` for the whole tree. */
  names?: ReadonlySet<string>;
  /** By folded name, the edge that the cheapest order uses. */
  path?: ReadonlyMap<string, { from: string; rp: number }>;
  /** The figures of the tech that was asked for. */
  summary?: string | undefined;
}

function select(document: Document<TechFile>, race: Race | undefined, tech: string | undefined): Selection {
  if (!race && tech === undefined) return {};
  const graph = graphOf(document, race);
  const nameOf = (id: number): string => foldCase(techAt(graph, id).name);
  const goal = tech === undefined ? undefined : requireTech(graph, tech);
  if (!race) return { names: new Set([...leadingTo(graph, goal ?? [], () => true)].map(nameOf)) };

  const research = researchOf(document, race);
  if (!goal) return { names: new Set([...research.reachable].map(nameOf)) };
  const order = research.order([goal]);
  if (!order) throw new RangeError(`${race} can never research ${tech}. To see what leads to it, leave out the race.`);
  const { chance } = research.chance([goal]);
  // Rounding must not make a chance look certain.
  const percent = chance === 1 ? 100 : Math.min(99.99, Number((100 * chance).toPrecision(4)));
  return {
    names: new Set([...leadingTo(graph, goal, (id) => research.reachable.has(id))].map(nameOf)),
    path: new Map(order.edges.map(({ from, to, rp }) => [nameOf(to), { from: nameOf(from), rp }])),
    summary: `${order.rp} RP, in ${percent}% of games`,
  };
}

const familyOf = (tech: TechNode): string => tech.family?.toUpperCase() ?? tech.family_inferred;

function describeCost(edges: readonly AllowsEdge[]): string {
  const costs = [...new Set(edges.flatMap(({ rp }) => rp ?? []))].sort((a, b) => a - b);
  if (costs.length === 0) return '';
  return costs.length > 1 ? `${costs[0]}–${costs.at(-1)} RP` : `${costs[0]} RP`;
}

function linkOf(edge: AllowsEdge, race: Race | undefined, { path }: Selection): Link {
  const { from, to, rp = 0, pct } = edge;
  const isCertain = (race ? [pct[race]] : Object.values(pct)).every((percent) => percent >= 100);
  const step = path?.get(foldCase(to));
  return {
    kind: isCertain ? 'certain' : 'uncertain',
    from,
    to,
    tooltip: edge.text.replace(/\s+/g, ' '),
    label: race && !isCertain ? `${pct[race]}%` : undefined,
    isOnPath: step?.from === foldCase(from) && step.rp === rp,
  };
}

/** The links from what some techs require, with a box for each group. */
function requirementsOf(techs: readonly TechNode[], tree: TechTree, isShown: (name: string) => boolean) {
  const groups = new Map<string, DiagramBox>();
  const links: Link[] = [];
  for (const { name, requires } of techs) {
    for (const token of requires) {
      const members = groupIn(token) ? tree.groupMembers(token).filter(isShown) : [];
      if (members.length === 0 && !isShown(token)) continue;
      const isAlsoParent = tree.edgesTo(name).every(({ from }) => foldCase(from) === foldCase(token));
      if (isAlsoParent && tree.edgesTo(name).length > 0) continue;
      links.push({ kind: 'required', from: token, to: name, tooltip: `${name} requires ${token}` });
      if (members.length === 0 || groups.has(foldCase(token))) continue;
      groups.set(foldCase(token), { kind: 'group', name: token, title: token, detail: 'any one', tooltip: token });
      for (const member of members)
        links.push({ kind: 'required', from: member, to: token, tooltip: `${member} is in ${token}` });
    }
  }
  return { boxes: [...groups.values()], links };
}

function pathFinder(document: Document<TechFile>): Diagram['pathOf'] {
  const techs = subjectOf(document).value.tech ?? [];
  const indexes = new Map(techs.map((tech, index) => [foldCase(tech?.name ?? ''), index] as const).reverse());
  return (tech, allowed) => {
    const index = indexes.get(foldCase(tech));
    if (index === undefined) return undefined;
    if (allowed === undefined) return ['tech', index, 'name'];
    const edge = techs[index]?.allows?.findIndex((one) => foldCase(one?.to ?? '') === foldCase(allowed)) ?? -1;
    return edge < 0 ? undefined : ['tech', index, 'allows', edge];
  };
}

/** Throws a `RangeError` for a race or tech that there is nothing to draw for. */
export function diagramOf(document: Document<TechFile>, tree: TechTree, options: RenderOptions): Diagram {
  const race = options.race === undefined ? undefined : requireRace(options.race);
  const selection = select(document, race, options.tech);
  const isShown = (name: string): boolean => selection.names?.has(foldCase(name)) ?? true;
  const isDrawn = ({ from, to, pct }: AllowsEdge): boolean => isShown(from) && isShown(to) && (!race || pct[race] > 0);
  const techs = tree.techs.filter(({ name }) => isShown(name));
  const edges = tree.edges.filter(isDrawn);

  const boxes = techs.map((tech): DiagramBox => {
    const { name, requires } = tech;
    const shown = textOf(options.project, DERIVED_KEYS.tech.name + name)?.trim();
    return {
      kind: 'tech',
      name,
      title: shown || name,
      detail: [shown && name, describeCost(tree.edgesTo(name).filter(isDrawn))].filter(Boolean).join(' · '),
      tooltip: requires.length > 0 ? `${name} requires ${requires.join(', ')}` : name,
      family: familyOf(tech),
      isOnPath: selection.path?.has(foldCase(name)) ?? false,
    };
  });
  for (const { to } of edges)
    if (!tree.tech(to)) boxes.push({ kind: 'undefined', name: to, title: to, detail: 'not defined', tooltip: to });

  // In a whole tree, requirements would tie all branches into one knot.
  const required = requirementsOf(options.tech === undefined ? [] : techs, tree, isShown);
  const subject = options.tech === undefined ? 'Tech tree' : `What leads to ${options.tech}`;
  const figures = selection.summary ?? `${techs.length} techs, ${edges.length} edges`;
  return {
    title: `${subject}${race ? ` for ${race}` : ''}: ${figures}`,
    file: document.path,
    pathOf: pathFinder(document),
    race,
    families: [...new Set(tree.techs.map(familyOf))],
    boxes: [...boxes, ...required.boxes],
    links: [...edges.map((edge) => linkOf(edge, race, selection)), ...required.links],
  };
}
