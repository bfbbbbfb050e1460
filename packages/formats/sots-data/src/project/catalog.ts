import type { Project, ProjectView } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import { folderOf, foldPath, loadedAs, manifestFor, raceOf, STRINGS, TECH_TREE, WEAPON_MANIFEST } from '../layout';
import { defined, type Problem, withMethods } from '../loaded';
import { type IdRegistry, manifest } from '../manifest/format';
import { shipSection } from '../section/format';
import type { ShipSectionDef } from '../section/resolve';
import { type StringTable, stringsOf } from '../strings/format';
import { DERIVED_KEYS } from '../strings/keys';
import type { TurretTable } from '../tables/turrets';
import { techTree } from '../tech/format';
import type { TechNode, TechTree } from '../tech/resolve';
import { weapon } from '../weapon/format';
import type { WeaponDef } from '../weapon/resolve';
import { type CrossCheck, crossCheck } from './cross-check';
import { documentAt, isLoaded, missingFiles, turretsOf } from './documents';

export interface CatalogData {
  /** The player's first, and then by stem. */
  weapons: WeaponDef[];
  /** By race, and then by stem. */
  sections: ShipSectionDef[];
  turrets?: TurretTable;
  weapon_ids?: IdRegistry;
  /** By race. */
  section_ids: Record<string, IdRegistry>;
  tech_tree?: TechTree;
  strings?: StringTable;
  /** The problems of every file, and one for each missing file. */
  problems: Problem[];
  cross_check: CrossCheck;
}

/** A data root as the game sees it, across all layers. Every lookup ignores letter case. */
export interface Catalog extends CatalogData {
  /** By file name without its extension. If two weapons have that name, this returns the player's. */
  weapon(stem: string): WeaponDef | undefined;
  /** By its path from the root. */
  weaponByFile(path: string): WeaponDef | undefined;
  weaponById(id: number): WeaponDef | undefined;
  section(race: string, stem: string): ShipSectionDef | undefined;
  sectionById(race: string, id: number): ShipSectionDef | undefined;
  /** The sections with this name, from every race. */
  sectionsNamed(stem: string): ShipSectionDef[];
  techNode(name: string): TechNode | undefined;
}

const same = (a: string | undefined, b: string): boolean => a !== undefined && foldCase(a) === foldCase(b);

function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => ({ item, key: foldCase(keyOf(item)) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ item }) => item);
}

function textsOf(strings: StringTable | undefined, kind: keyof typeof DERIVED_KEYS, name: string) {
  const keys = DERIVED_KEYS[kind];
  return defined({
    display_name: strings?.text(keys.name + name),
    description: strings?.text(keys.description + name),
  });
}

function treeOf(view: ProjectView, strings: StringTable | undefined): TechTree | undefined {
  const document = documentAt(view, TECH_TREE, techTree);
  const tree = document && techTree.resolve(document);
  for (const tech of tree?.techs ?? []) Object.assign(tech, textsOf(strings, 'tech', tech.name));
  return tree;
}

function unlockersOf(tree: TechTree | undefined): Map<string, string[]> {
  const unlockers = new Map<string, string[]>();
  for (const { name, sections } of tree?.techs ?? []) {
    for (const stem of new Set(sections.map(foldCase))) addToGroup(unlockers, stem, name);
  }
  return unlockers;
}

function absentFiles(view: ProjectView): Problem[] {
  const unreadable = view.paths().filter((path) => (isLoaded(path) || same(path, STRINGS)) && !view.document(path));
  const problem = (file: string, message: string): Problem => ({ kind: 'IoError', file, line: 0, key: '', message });
  return [
    ...missingFiles(view).map((file) => problem(file, 'The file is missing.')),
    ...unreadable.map((file) => problem(file, 'The file could not be read.')),
  ];
}

function load(view: ProjectView): CatalogData {
  const strings = stringsOf(view);
  const tree = treeOf(view, strings);
  const turrets = turretsOf(view);
  const unlockers = unlockersOf(tree);
  const manifests = view.documentsOf(manifest).filter(({ path }) => isLoaded(path));
  const registries = new Map(manifests.map((document) => [foldPath(document.path), manifest.resolve(document)]));
  const idsByFile = new Map(
    [...registries].flatMap(([path, { entries }]) =>
      entries.map(({ id, name }) => [`${folderOf(path)}/${foldCase(name)}`, id]),
    ),
  );
  const idOf = (file: string) => (manifestFor(file) ? idsByFile.get(foldPath(file)) : undefined);

  const weapons = view
    .documentsOf(weapon)
    .flatMap((document) => (loadedAs(document.path) ? weapon.resolve(document) : []));
  for (const def of weapons) {
    const name = def.name?.startsWith('@') ? strings?.text(def.name) : def.name;
    Object.assign(def, defined({ id: idOf(def.file), display_name: name }));
  }
  const sections = view
    .documentsOf(shipSection)
    .flatMap((document) => (loadedAs(document.path) ? shipSection.resolve(document) : []));
  for (const def of sections) {
    const unlockedBy = [...(unlockers.get(foldCase(def.stem)) ?? [])];
    Object.assign(def, defined({ id: idOf(def.file), unlocked_by: unlockedBy }), textsOf(strings, 'section', def.stem));
  }

  const parts = [...weapons, ...sections, ...registries.values(), turrets, tree, strings];
  const data = defined({
    weapons: sortedBy(
      weapons.filter(({ raw }) => raw),
      ({ scope, stem }) => `${Number(scope === 'NPC')}${stem}`,
    ),
    sections: sortedBy(
      sections.filter(({ raw }) => raw),
      ({ race, stem }) => `${race}\0${stem}`,
    ),
    turrets,
    weapon_ids: registries.get(foldPath(WEAPON_MANIFEST)),
    section_ids: Object.fromEntries(
      manifests.flatMap(({ path }) => (raceOf(path) ? [[raceOf(path), registries.get(foldPath(path))]] : [])),
    ),
    tech_tree: tree,
    strings,
    problems: [...absentFiles(view), ...parts.flatMap((part) => part?.problems ?? [])],
  });
  return { ...data, cross_check: crossCheck(view, data) };
}

export function catalogIn(view: ProjectView): Catalog {
  const data = load(view);
  const { weapons, sections } = data;
  const sectionsNamed = (stem: string) => sections.filter((section) => same(section.stem, stem));
  const section = (race: string, stem: string) => sectionsNamed(stem).find((other) => same(other.race, race));
  const weaponByFile = (path: string) =>
    weapons.find(({ file }) => foldPath(file) === foldPath(path).replace(/^\.?\//, ''));
  return withMethods(data, {
    weapon: (stem: string) => weapons.find((other) => same(other.stem, stem)),
    weaponByFile,
    weaponById: (id: number) => weaponByFile(`Weapons/${data.weapon_ids?.find(id)?.name}`),
    section,
    sectionById(race: string, id: number) {
      const entry = Object.entries(data.section_ids)
        .find(([name]) => same(name, race))?.[1]
        .find(id);
      return entry && section(race, entry.stem);
    },
    sectionsNamed,
    techNode: (name: string) => data.tech_tree?.tech(name),
  });
}

/**
 * Returns everything that a project and its bases define, with ids, display names and the results of the cross-check.
 *
 * @example
 * ```js
 * import { folderTree } from '@fl/core/node';
 * import { catalogOf, loadProject } from '@fl/sots-data';
 *
 * const catalog = catalogOf(await loadProject(folderTree('test-corpus/sots')));
 * console.log(catalog.weapon('bal_slug').id); // → 1
 * ```
 */
export function catalogOf(project: Project): Catalog {
  return catalogIn(project.view);
}
