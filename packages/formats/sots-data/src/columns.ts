// The figures that `fl table` offers for this game.
import type { Document } from '@fl/core';
import { foldCase, subjectOf } from '@fl/core/format';
import type { Column, Row } from '@fl/core/plugin';
import { raceOf, splitFileName, TECH_TREE } from './layout';
import { RACES, type Race, type Requirement, raceNamed, techAt } from './research/graph';
import { type Research, researchOf } from './research/research';
import type { ShipSectionFile } from './section/schema';
import { DERIVED_KEYS } from './strings/keys';
import { textOf } from './strings/rows';
import type { StringsFile } from './strings/schema';
import type { TechFile } from './tech/schema';
import { damagePerSecond, salvoOf } from './weapon/damage';
import type { WeaponFile } from './weapon/schema';

const WEAPON = 'sots-weapon';
const SECTION = 'sots-section';
const TECHS = 'sots-tech-tree';

const validValue = <V>({ document }: Row) => subjectOf(document as Document<V>).value;
const weaponIn = (row: Row) => validValue<WeaponFile>(row).weapon ?? {};
const stemOf = ({ file }: Row): string => splitFileName(file).stem;

/** The tech that a row belongs to. For an edge, the tech that it leads to. */
function techIn(row: Row): string | undefined {
  const [, index, key, rank] = row.path;
  const tech = typeof index === 'number' ? validValue<TechFile>(row).tech?.[index] : undefined;
  return key === 'allows' && typeof rank === 'number' ? tech?.allows?.[rank]?.to : tech?.name;
}

function displayName(row: Row, language?: string): string | undefined {
  const lookUp = (key: string) => textOf(row.project, key, language)?.trim();
  if (row.document.format.id === SECTION) return lookUp(DERIVED_KEYS.section.name + stemOf(row));
  if (row.document.format.id === TECHS) {
    const tech = techIn(row);
    return tech === undefined ? undefined : lookUp(DERIVED_KEYS.tech.name + tech);
  }
  const { name } = weaponIn(row);
  return name?.startsWith('@') ? lookUp(name.slice(1)) : name;
}

/** What a race has to research for a row. A requirement without members is one that it can never meet. */
interface Goal {
  research: Research;
  requirements: Requirement[];
}

function goalOf(row: Row, race: Race): Goal | undefined {
  const { id } = row.document.format;
  const tree = id === TECHS ? row.document : row.project?.document(TECH_TREE);
  if (tree?.format.id !== TECHS) return undefined;
  const research = researchOf(tree as Document<TechFile>, race);
  const { graph } = research;
  if (id === TECHS) {
    const tech = graph.find(techIn(row) ?? '');
    return tech === undefined ? undefined : { research, requirements: [[tech]] };
  }
  const { requires } = id === WEAPON ? weaponIn(row) : (validValue<ShipSectionFile>(row).shipsection ?? {});
  const owner = id === WEAPON ? (weaponIn(row).exclusive_species ?? raceOf(row.file)) : raceOf(row.file);
  const isForOthers = owner !== undefined && foldCase(owner) !== foldCase(race);
  return { research, requirements: isForOthers ? [[]] : graph.requirements(requires) };
}

/** A section has a race of its own, so there it need not be given. */
function researchColumns(name: string, description: string, figure: (goal: Goal) => number | string | undefined) {
  const compute = (row: Row, given?: string) => {
    const race = raceNamed(given ?? raceOf(row.file));
    const goal = race && goalOf(row, race);
    return goal && figure(goal);
  };
  return [
    { name, description, compute, formats: [TECHS, WEAPON], parameters: [{ name: 'race', choices: RACES }] },
    { name, description, compute, formats: [SECTION], parameters: [{ name: 'race', choices: RACES, optional: true }] },
  ] satisfies Column[];
}

export const columns: readonly Column[] = [
  {
    name: 'display_name',
    description: 'The name that players see, in English or in the given language (a folder under Locale).',
    formats: [WEAPON, SECTION, TECHS],
    parameters: [{ name: 'language', optional: true }],
    compute: displayName,
  },
  {
    name: 'salvo',
    description: 'The damage of one burst from one barrel.',
    formats: [WEAPON],
    compute: (row) => salvoOf(weaponIn(row)),
  },
  {
    name: 'dps',
    description:
      'Damage per second: salvo divided by recharge_time, times 2 for a dual weapon or 3 for a triple weapon.',
    formats: [WEAPON],
    compute: (row) => damagePerSecond(weaponIn(row), stemOf(row)),
  },
  ...researchColumns(
    'rp',
    'The lowest total of research points that a race needs to get it.',
    ({ research, requirements }) => research.order(requirements)?.rp,
  ),
  ...researchColumns(
    'chance',
    'The chance, from 0 to 1, that a race can get it in a game.',
    ({ research, requirements }) => research.chance(requirements).chance,
  ),
  ...researchColumns('research_path', 'The techs to research, in the cheapest order.', ({ research, requirements }) =>
    research
      .order(requirements)
      ?.edges.map(({ to }) => techAt(research.graph, to).name)
      .join(' '),
  ),
  {
    name: 'translation',
    description: "The text for the row's key in the given language (a folder under Locale).",
    formats: ['sots-strings'],
    parameters: [{ name: 'language' }],
    compute(row, language) {
      const [, index] = row.path;
      const key = typeof index === 'number' ? validValue<StringsFile>(row).strings?.[index]?.key : undefined;
      return key === undefined ? undefined : textOf(row.project, key, language);
    },
  },
];
