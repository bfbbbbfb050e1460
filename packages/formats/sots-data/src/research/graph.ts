// The tech tree as a graph of what leads to what. Techs go by their number in it.
import type { Document } from '@fl/core';
import { foldCase, subjectOf } from '@fl/core/format';
import { present } from '../loaded';
import { groupIn } from '../symbols';
import type { TechFile } from '../tech/schema';

/** The races that can be played. */
export const RACES = ['Human', 'Hiver', 'Tarkas', 'Liir', 'Zuul', 'Morrigi'] as const;

/** One of the six races that can be played. */
export type Race = (typeof RACES)[number];

/** The techs of which any one will do. */
export type Requirement = readonly number[];

export interface Edge {
  from: number;
  to: number;
  rp: number;
  /** Above 0, and at most 1. */
  chance: number;
}

export interface Tech {
  name: string;
  /** The index of its block in the file. */
  block: number;
  /** No `allows` line names it, for any race. */
  isParentless: boolean;
  /** Every race has it from the start. */
  isRoot: boolean;
  incoming: Edge[];
  requirements: Requirement[];
  /** The techs that it allows, or that require it. */
  dependents: number[];
}

export interface Graph {
  techs: readonly Tech[];
  find(name: string): number | undefined;
  /** Empty for a name that is neither a tech nor a group. */
  requirement(token: string): Requirement;
  /** Without those that name nothing, which the game is reported to ignore. */
  requirements(tokens: readonly (string | undefined)[] | undefined): Requirement[];
}

export function raceNamed(name: string | undefined): Race | undefined {
  return RACES.find((race) => foldCase(race) === foldCase(name ?? ''));
}

export function techAt({ techs }: Graph, id: number): Tech {
  return techs[id] as Tech;
}

function build(document: Document<TechFile>, race: Race | undefined): Graph {
  const blocks = subjectOf(document).value.tech ?? [];
  const techs: Tech[] = [];
  const ids = new Map<string, number>();
  const groups = new Map<string, Set<number>>();
  for (const [block, { name, group } = {}] of blocks.entries()) {
    if (name === undefined) continue;
    const id = techs.length;
    techs.push({ name, block, isParentless: true, isRoot: false, incoming: [], requirements: [], dependents: [] });
    ids.set(foldCase(name), id);
    for (const key of present(group).map(foldCase)) groups.set(key, (groups.get(key) ?? new Set<number>()).add(id));
  }
  const graph: Graph = {
    techs,
    find: (name) => ids.get(foldCase(name)),
    requirement(token) {
      const group = groupIn(token);
      return group ? [...(groups.get(foldCase(group)) ?? [])] : present([graph.find(token)]);
    },
    requirements: (tokens) =>
      present(tokens)
        .map(graph.requirement)
        .filter((members) => members.length > 0),
  };

  const columns = (race ? [race] : RACES).map((name) => foldCase(name) as Lowercase<Race>);
  for (const [from, tech] of techs.entries()) {
    const { allows, requires } = blocks[tech.block] ?? {};
    tech.requirements = graph.requirements(requires);
    for (const member of tech.requirements.flat()) techAt(graph, member).dependents.push(from);
    for (const edge of present(allows)) {
      const to = graph.find(edge.to ?? '');
      if (to === undefined) continue;
      const child = techAt(graph, to);
      child.isParentless = false;
      const percent = Math.max(...columns.map((column) => edge[column] ?? 100));
      if (percent <= 0) continue;
      child.incoming.push({ from, to, rp: Math.max(0, edge.rp ?? 0), chance: Math.min(1, percent / 100) });
      tech.dependents.push(to);
    }
  }
  // Modders switch a tech off by leaving it without a parent, so only the name tells a root, where any has such a name.
  const parentless = techs.filter(({ isParentless }) => isParentless);
  const named = parentless.filter(({ name }) => foldCase(name).endsWith('_root'));
  for (const tech of named.length > 0 ? named : parentless) tech.isRoot = true;
  return graph;
}

const graphs = new WeakMap<object, Map<Race | undefined, Graph>>();

/** One race's graph. Without a race, it has every edge that some race can get. Techs have the same numbers in all. */
export function graphOf(document: Document<TechFile>, race?: Race): Graph {
  const byRace = graphs.get(document) ?? new Map<Race | undefined, Graph>();
  graphs.set(document, byRace);
  const graph = byRace.get(race) ?? build(document, race);
  byRace.set(race, graph);
  return graph;
}
