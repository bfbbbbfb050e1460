import { type Project, valueAt } from '@fl/core';
import { groupBy } from '@fl/core/internal';
import type { Catalog, ShipSectionDef } from '@fl/sots-data';
import { NOTES } from './files';

/** The reference's summary of a whole root. */
export interface CatalogReference {
  counts: Record<string, unknown>;
  recoveries: unknown[];
  badValues: unknown[];
  missingRequiredKeys: unknown[];
  dangling: Record<string, unknown[]>;
  informational: Record<string, unknown[]>;
}

/** The reference looks for bad values only at the top of a weapon or section, and in these two blocks. */
const VALIDATED_PATHS = /^(weapon|shipsection)(\.netforcelimits|\.bank\[\d+\]\.mount\[\d+\])?\.\w+$/;

const sorted = (list: readonly unknown[] = []): unknown[] =>
  list.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
const mapValues = <T, U>(record: Record<string, T>, map: (value: T, key: string) => U) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** Groups the items, and summarises each group under its key. */
function summaryBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
  summarise: (group: Item[]) => unknown,
): object {
  return Object.fromEntries([...groupBy(items, keyOf)].map(([key, group]) => [key, summarise(group)]));
}

function raceCounts(sections: readonly ShipSectionDef[]) {
  const banks = sections.flatMap((section) => section.banks);
  const options = sections.flatMap((section) => section.options);
  return {
    sections: sections.length,
    banks: banks.length,
    mounts: banks.flatMap(({ mounts }) => mounts).length,
    scalarOptions: options.filter(({ scalar }) => scalar).length,
    optionBlocks: options.filter(({ scalar }) => !scalar).length,
    thrusters: sections.flatMap(({ thrusters }) => thrusters).length,
    repeatedSpecBanks: banks.filter((bank) => bank.repeated_turret_spec).length,
    banksWithoutSize: banks.filter((bank) => bank.turret_size === undefined).length,
  };
}

/** Our catalog in the reference's terms. */
export function ourCatalog(project: Project, catalog: Catalog): CatalogReference {
  const { weapons, sections, tech_tree: tree, problems } = catalog;
  const { dangling, informational } = catalog.cross_check;
  const { unparsedAllows, ...lists } = dangling;
  const lastKey = (key: string): string | undefined => key.split('.').at(-1);
  const diagnostics = project.diagnostics.filter(
    ({ code }) => code === 'sots/unclosed-block' || code === 'sots/surplus-brace',
  );
  const badText = (file: string, line: number): string =>
    project.diagnostics
      .filter((found) => found.file === file && found.line === line && found.code === 'schema/wrong-type')
      .map(({ path }) => String(valueAt(project.documents.get(file)?.value, path)))
      .join();
  return {
    counts: {
      weapons: weapons.length,
      playerWeapons: weapons.filter(({ scope }) => scope === 'player').length,
      weaponsWithoutRequires: informational.weaponsWithoutRequires.length,
      behaviorKinds: summaryBy(
        weapons,
        (weapon) => weapon.behavior_kind,
        ({ length }) => length,
      ),
      sections: sections.length,
      byRace: summaryBy(sections, ({ race }) => race, raceCounts),
      techs: tree?.techs.length,
      allows: tree?.edges.length,
      groupsAllOccurrences: Object.keys(tree?.groups ?? {}).length,
      groupsLastOnly: new Set(tree?.techs.flatMap(({ groups }) => groups.at(-1)?.toUpperCase() ?? [])).size,
      turretRows: catalog.turrets?.rows.length,
      stringKeysLineByLine: Object.keys(catalog.strings?.strings ?? {}).length,
    },
    recoveries: sorted(diagnostics.map(({ file, code, line }) => [file, NOTES[code], line])),
    badValues: sorted(
      problems
        .filter(({ kind, key }) => kind === 'BadValue' && VALIDATED_PATHS.test(key))
        .map(({ file, key, line }) => [file, lastKey(key), badText(file, line)]),
    ),
    missingRequiredKeys: sorted(
      problems.filter(({ kind }) => kind === 'MissingKey').map(({ file, key }) => [file, lastKey(key)]),
    ),
    dangling: {
      ...mapValues(lists, (mentions, list) =>
        sorted(
          mentions.map(({ file, tech, name }) => [
            tech ?? file,
            ...(list.endsWith('Pairs') ? name.toLowerCase().split(' ') : [name]),
          ]),
        ),
      ),
      ...(unparsedAllows.length > 0 && { unparsedAllows }),
    },
    informational: {
      weaponsRequiringGroup: project.diagnostics.flatMap(({ code, file }) =>
        code === 'sots/weapon-requires-group' ? file : [],
      ),
      techsWithoutTECHNAME: sorted(informational.techsWithoutName),
      techsWithoutTECHDESC: sorted(informational.techsWithoutDescription),
      stemsWithoutSECTIONNAME: sorted(informational.stemsWithoutName),
      stemsWithoutSECTIONDESC: sorted(informational.stemsWithoutDescription),
      roots: sorted(informational.roots),
    },
  };
}

/** The reference with its lists in order, and without its two figures for readings that we do not use. */
export function theirCatalog(reference: CatalogReference): CatalogReference {
  const { stringKeysMultiline: _spanningLines, ...counts } = reference.counts;
  const { extraDanglingIfOnlyLastGroupCounts: _lastGroupOnly, ...informational } = reference.informational;
  return {
    counts,
    recoveries: sorted(reference.recoveries),
    badValues: sorted(reference.badValues),
    missingRequiredKeys: sorted(reference.missingRequiredKeys),
    dangling: mapValues(reference.dangling, (list) => sorted(list)),
    informational: mapValues(informational, (list) => sorted(list)),
  };
}
