// The tables in Data/Strategy/AI, which steer what computer players research, build and say.
import type { Path } from '@fl/core';
import { foldCase, type Reporter, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { type Field, integer, record } from '@fl/core/schema';
import { HASH_COMMENTS } from '../cells/dialects';
import { cellSyntax } from '../cells/syntax';
import type { Code } from '../codes';
import { PLAYER_WEAPONS } from '../layout';
import { RACES } from '../research/graph';
import { LOADED_TECHS, reference, sectionOfRace, stringToken } from '../symbols';
import { defineTable, filled, oneOf, UNTRIED } from '../tables/define-table';

const GROUPS = ['NRGWEAP', 'BALWEAP', 'BIOWEAP', 'ARMOR', 'SHIELDS', 'TORPS', 'BEAM', 'WARHEAD'];

/** The authors of both released mods found that the game drops any further rows. */
const MOST_SECTIONS_FOR_A_PURPOSE = 50;

const rowsLike = (example: string) => (row: Field) => cellSyntax(row, example, HASH_COMMENTS);

const tech = filled('The name of a tech.');
const section = filled('The name of a section file, without its extension.');
const race = oneOf('The race that uses it.', RACES);
const purpose = filled('The purpose that the AI uses it for, such as colonize.');
const priority = integer('The research priority for this race, from 0 to 255. Lower numbers come first.', {
  min: 0,
  max: 255,
  outOfRange: UNTRIED,
});

const techOfRow = (row: { tech?: string | undefined }, path: Path) =>
  reference('tech', row.tech, [...path, 'tech'], LOADED_TECHS);

function checkPurposes(rows: readonly ({ purpose?: string | undefined } | undefined)[], report: Reporter<Code>): void {
  const byPurpose = groupBy(rows.keys(), (index) => {
    const written = rows[index]?.purpose;
    return written === undefined ? undefined : foldCase(written);
  });
  for (const [name, indexes] of byPurpose) {
    const firstDropped = indexes[MOST_SECTIONS_FOR_A_PURPOSE];
    if (firstDropped === undefined) continue;
    const message = `${show(name)} has ${indexes.length} rows. Modders report that the game keeps only ${MOST_SECTIONS_FOR_A_PURPOSE} for one purpose, and silently drops the rest.`;
    report.warning('sots/too-many-affinities', ['rows', firstDropped, 'purpose'], message, {
      hint: 'Delete some rows for this purpose, or replace the rows of several races with one row for "any".',
    });
  }
}

/** `Data/Strategy/AI/aitechpri.csv`. */
export const aiTechPriorities = defineTable({
  id: 'sots-ai-tech-priorities',
  title: 'AI research priorities',
  names: ['aitechpri.csv'],
  row: record('The priority of one tech for each race. The races are in a different order than in allows.', {
    tech,
    human: priority,
    hiver: priority,
    tarkas: priority,
    liir: priority,
    zuul: priority,
    morrigi: priority,
  }),
  syntax: rowsLike('WEP_Laser,20,20,40,10,90,20'),
  identity: ['tech'],
  symbols: techOfRow,
});

/** `Data/Strategy/AI/aitechmode.csv`. */
export const aiTechModes = defineTable({
  id: 'sots-ai-tech-modes',
  title: 'AI research modes',
  names: ['aitechmode.csv'],
  row: record('One mode in which the AI researches a tech. A tech has one row for each of its modes.', {
    tech,
    mode: oneOf('The mode: w for weapons, n for engines, or e for the empire.', ['w', 'n', 'e']),
  }),
  syntax: rowsLike('WEP_Laser,w'),
  identity: ['tech', 'mode'],
  symbols: techOfRow,
});

/** `Data/Strategy/AI/aitechgrp.csv`. */
export const aiTechGroups = defineTable({
  id: 'sots-ai-tech-groups',
  title: 'AI tech groups',
  names: ['aitechgrp.csv'],
  row: record('One member of a group.', {
    group: oneOf(
      'A group that the AI knows. These groups are not related to the GRP_ groups of the tech tree.',
      GROUPS.map((name) => `AITG_${name}`),
    ),
    tech,
  }),
  syntax: rowsLike('AITG_BEAM,WEP_Laser'),
  identity: ['group', 'tech'],
  symbols: techOfRow,
});

/** `Data/Strategy/AI/affinity_section.csv`. */
export const aiSectionAffinities = defineTable({
  id: 'sots-ai-section-affinities',
  title: 'AI section affinities',
  names: ['affinity_section.csv'],
  row: record('One purpose that the AI uses a section for.', {
    section,
    race: oneOf('The race that uses it, or any.', [...RACES, 'any']),
    purpose,
  }),
  syntax: rowsLike('DEScout,any,scout'),
  identity: ['section', 'race', 'purpose'],
  symbols: (row, path) => sectionOfRace(row.section, row.race, [...path, 'section']),
  check: checkPurposes,
});

/** `Data/Strategy/AI/affinity_weapon.csv`. */
export const aiWeaponAffinities = defineTable({
  id: 'sots-ai-weapon-affinities',
  title: 'AI weapon affinities',
  names: ['affinity_weapon.csv'],
  row: record('One purpose that the AI uses a family of weapons for.', {
    family: filled('The weaponfamily of one or more weapons.'),
    purpose,
  }),
  syntax: rowsLike('laser,point_defence'),
  identity: ['family', 'purpose'],
});

/** `Data/Strategy/AI/weapon_replacements.csv`. */
export const aiWeaponReplacements = defineTable({
  id: 'sots-ai-weapon-replacements',
  title: 'AI weapon replacements',
  names: ['weapon_replacements.csv'],
  row: record('A weapon that the AI always prefers to another. Both are files in Weapons, without the extension.', {
    better: filled('The weapon that the AI prefers.'),
    replaces: filled('The weapon that is replaced.'),
  }),
  syntax: rowsLike('phaser,laser'),
  identity: ['better', 'replaces'],
  symbols: (row, path) =>
    (['better', 'replaces'] as const).flatMap((key) => reference('weapon', row[key], [...path, key], PLAYER_WEAPONS)),
});

/** `Data/Strategy/AI/raider_sections.csv`. */
export const aiRaiderSections = defineTable({
  id: 'sots-ai-raider-sections',
  title: 'AI raider sections',
  names: ['raider_sections.csv'],
  row: record('A section for raiders.', { section }),
  syntax: rowsLike('DEScout'),
  identity: ['section'],
  symbols: (row, path) => reference('section', row.section, [...path, 'section']),
});

/** `stock_design_names.csv` and `stock_player_names.csv` in `Data/Strategy/AI`. */
export const aiNames = defineTable({
  id: 'sots-ai-names',
  title: 'AI names',
  names: ['stock_design_names.csv', 'stock_player_names.csv'],
  row: record('A name for a design or a player.', {
    race,
    name: filled('The name, or @ followed by a key of Strings.csv.'),
  }),
  syntax: rowsLike('Human,@AIDESIGN_HUMAN_1'),
  identity: ['race', 'name'],
  mayRepeat: true,
  symbols: (row, path) => stringToken(row.name, [...path, 'name']),
});

/** `Data/Strategy/AI/stock_diplomacy_messages.csv`. */
export const aiMessages = defineTable({
  id: 'sots-ai-messages',
  title: 'AI diplomacy messages',
  names: ['stock_diplomacy_messages.csv'],
  row: record('One message that a race can send.', {
    race,
    event: filled('The event that causes the message, such as AIDIP_ALLIANCE_REQUEST.'),
    message: filled('The message, as @ followed by a key of Strings.csv.'),
  }),
  syntax: rowsLike('Human,AIDIP_ALLIANCE_REQUEST,@AIDIP_HUMAN_HELLO'),
  identity: ['race', 'event', 'message'],
  mayRepeat: true,
  symbols: (row, path) => stringToken(row.message, [...path, 'message']),
});
