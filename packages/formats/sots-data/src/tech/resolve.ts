import type { Unchecked } from '@fl/core';
import { foldCase, type Subject, setKey } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { SPECIES, type Species } from '../layout';
import { defined, lineOf, type Problem, pick, present, problemsOf, toFlag, withMethods } from '../loaded';
import { groupIn } from '../symbols';
import { unquote } from '../tokens';
import type { TechFile } from './schema';

type Tech = NonNullable<TechFile['tech']>[number];

/** One way to reach a tech. */
export interface AllowsEdge {
  from: string;
  to: string;
  rp?: number;
  /** Each species' chance of getting the edge, 100 where the file says nothing. */
  pct: Record<Species, number>;
  /** The chances that are written in the file. */
  pct_written: Partial<Record<Species, number>>;
  unparsed: string[];
  text: string;
  line: number;
}

/** A tech as the game sees it. */
export interface TechNode extends Pick<Tech, 'name' | 'family' | 'type' | 'threat' | 'option_cost'> {
  /** The part of its name before the first `_`, in upper case. */
  family_inferred: string;
  groups: string[];
  unlock_explicitly?: boolean;
  requires: string[];
  benefits_inc: string[];
  benefits_dec: string[];
  sections: string[];
  weapon_files: string[];
  /** Indexes into the tree's `edges`. */
  allows: number[];
  /** From the string table; only in a catalog. */
  display_name?: string;
  description?: string;
  line: number;
  /** The block as authored, bad values included. */
  raw: Unchecked<Tech>;
}

/** A tech tree as the game sees it. Every lookup ignores letter case. */
export interface TechTree {
  techs: TechNode[];
  edges: AllowsEdge[];
  /** The names of each group's members, by its name in upper case. */
  groups: Record<string, string[]>;
  problems: Problem[];
  tech(name: string): TechNode | undefined;
  /** With or without `GRP_`. */
  groupMembers(group: string): string[];
  /** Whether it is a tech, or `GRP_` and a group with members. */
  requirementExists(token: string): boolean;
  edgesFrom(name: string): AllowsEdge[];
  edgesTo(name: string): AllowsEdge[];
  /** The techs that nothing allows. */
  roots(): TechNode[];
}

const upper = (text: string): string => text.replace(/[a-z]+/g, (run) => run.toUpperCase());

function indexBy<Item>(items: readonly Item[], nameOf: (item: Item) => string): (name: string) => Item[] {
  const index = groupBy(items, (item) => foldCase(nameOf(item)));
  return (name) => [...(index.get(foldCase(name)) ?? [])];
}

function edgesOf({ document, value }: Subject<TechFile>, index: number, from: string): AllowsEdge[] {
  return (value.tech?.[index]?.allows ?? []).flatMap((edge, rank) => {
    if (edge?.to === undefined) return [];
    const path = ['tech', index, 'allows', rank];
    const chances = SPECIES.map((species) => [species, edge[foldCase(species) as Lowercase<Species>]] as const);
    return defined({
      from,
      to: edge.to,
      rp: edge.rp,
      pct: Object.fromEntries(chances.map(([species, chance = 100]) => [species, chance])) as AllowsEdge['pct'],
      pct_written: defined(Object.fromEntries(chances)),
      unparsed: present(edge.unparsed),
      text: unquote(document.node(path)?.text ?? ''),
      line: lineOf(document, path),
    });
  });
}

function groupsOf(techs: readonly TechNode[]): Record<string, string[]> {
  const groups: Record<string, string[]> = {};
  for (const tech of techs) {
    for (const group of new Set(tech.groups.map(upper))) {
      if (!Object.hasOwn(groups, group)) setKey(groups, group, []);
      groups[group]?.push(tech.name);
    }
  }
  return groups;
}

export function resolve(subject: Subject<TechFile>): TechTree {
  const { document, value } = subject;
  const edges: AllowsEdge[] = [];
  const techs = (value.tech ?? []).flatMap((tech, index): TechNode[] => {
    if (tech?.name === undefined) return [];
    const node = {
      name: tech.name,
      ...pick(tech, ['family', 'type', 'threat', 'option_cost']),
      family_inferred: upper(tech.name.split('_', 1).join()),
      groups: present(tech.group),
      unlock_explicitly: toFlag(tech.unlock_explicitly),
      requires: present(tech.requires),
      benefits_inc: present(tech.strategy?.inc),
      benefits_dec: present(tech.strategy?.dec),
      sections: present(tech.ship?.section),
      weapon_files: present(tech.weapon?.filename),
      allows: edgesOf(subject, index, tech.name).map((edge) => edges.push(edge) - 1),
      line: lineOf(document, ['tech', index]),
      raw: document.value.tech?.[index] ?? {},
    };
    return [defined(node)];
  });

  const groups = groupsOf(techs);
  const named = indexBy(techs, ({ name }) => name);
  const edgesTo = indexBy(edges, ({ to }) => to);
  const groupMembers = (group: string): string[] => [...(groups[upper(groupIn(group) ?? group)] ?? [])];
  return withMethods(
    { techs, edges, groups, problems: problemsOf(document) },
    {
      tech: (name: string) => named(name).at(-1),
      groupMembers,
      requirementExists: (token: string) => (groupIn(token) ? groupMembers(token) : named(token)).length > 0,
      edgesFrom: indexBy(edges, ({ from }) => from),
      edgesTo,
      roots: () => techs.filter(({ name }) => edgesTo(name).length === 0),
    },
  );
}
