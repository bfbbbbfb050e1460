import { type Document, type ProjectSymbol, type ProjectView, type Span, valueAt } from '@fl/core';
import { foldCase, locate, type Where } from '@fl/core/format';
import { fileNameOf, TECH_TREE } from '../layout';
import { linkOf, NAME_LINKS, type NameLink } from '../links';
import { pick } from '../loaded';
import { shipSection } from '../section/format';
import type { ShipSectionDef } from '../section/resolve';
import type { StringTable } from '../strings/format';
import { DERIVED_KEYS } from '../strings/keys';
import type { TechTree } from '../tech/resolve';
import { weapon } from '../weapon/format';
import type { WeaponDef } from '../weapon/resolve';
import { isLoaded } from './documents';
import { isCheckable, links } from './link-kinds';
import { pairsWithoutTurret } from './turret-pairs';
import { manifestGaps } from './unlisted';

/** A name, and the line that holds it. */
export interface Mention {
  file: string;
  line: number;
  /** In a tech file, the tech that contains it. */
  tech?: string;
  /** As written. For a turret, the size and then the class. */
  name: string;
}

const OTHER_LINKS = ['unparsedAllows', 'filesWithoutManifestId', 'weaponTurretPairs', 'bankTurretPairs'] as const;

/** Kept apart, so that the others add up to the figure that is published for the game's own data. */
const FURTHER_LINKS = [
  'riderSectionFiles',
  'warheadWeapons',
  'defaultWeapons',
  'explicitSections',
  'compatibleSections',
  'excludedSections',
] as const;

type Link = NameLink | (typeof OTHER_LINKS)[number];
type FurtherLink = (typeof FURTHER_LINKS)[number];

/** The parts of a catalog that are checked against each other. */
interface Contents {
  weapons: WeaponDef[];
  sections: ShipSectionDef[];
  tech_tree?: TechTree;
  strings?: StringTable;
}

/** The results of checking the links between the files of a catalog. */
export interface CrossCheck {
  /** The broken links of techs, manifests, turrets and strings, by kind. */
  dangling: Record<Exclude<Link, FurtherLink>, Mention[]>;
  /** The broken links from a weapon or section to other weapons and sections, and those of the default weapons. */
  further: Record<FurtherLink, Mention[]>;
  /** Facts that may or may not be mistakes. */
  informational: {
    caseMismatches: (Mention & { defined: string })[];
    weaponsWithoutRequires: string[];
    techsWithoutName: string[];
    techsWithoutDescription: string[];
    /** Each stem once, in lower case. */
    stemsWithoutName: string[];
    stemsWithoutDescription: string[];
    roots: string[];
  };
}

function lineIn(document: Document | undefined, where: Where | Span): number {
  return (document && locate(document, where).line) ?? 1;
}

function mentionOf(view: ProjectView, { file, path, range }: ProjectSymbol): Mention {
  const document = view.document(file);
  const written = (at: typeof path) => String(valueAt(document?.value, at) ?? '');
  const tech = path[0] === 'tech' ? { tech: written([...path.slice(0, 2), 'name']) } : {};
  return { file, line: lineIn(document, range), ...tech, name: written(path) };
}

export function crossCheck(view: ProjectView, { weapons, sections, tech_tree: tree, strings }: Contents): CrossCheck {
  const dangling = Object.fromEntries([...NAME_LINKS, ...OTHER_LINKS].map((link) => [link, [] as Mention[]])) as Record<
    Link,
    Mention[]
  >;
  const caseMismatches: CrossCheck['informational']['caseMismatches'] = [];
  for (const reference of Object.keys(links).flatMap((kind) => view.references(kind))) {
    const link = linkOf(reference);
    if (!link || !isLoaded(reference.file) || !isCheckable(reference, view)) continue;
    const names = view.definitions(reference.kind, reference.name, reference.scope).map(({ name }) => name);
    if (names[0] === undefined) dangling[link].push(mentionOf(view, reference));
    else if (!names.includes(reference.name)) caseMismatches.push({ ...mentionOf(view, reference), defined: names[0] });
  }
  for (const { from, unparsed, line } of tree?.edges ?? []) {
    if (unparsed.length > 0)
      dangling.unparsedAllows.push({
        file: view.find(TECH_TREE) ?? TECH_TREE,
        line,
        tech: from,
        name: unparsed.join(' '),
      });
  }
  for (const file of [...view.memo(manifestGaps).values()].flatMap(({ files }) => files)) {
    dangling.filesWithoutManifestId.push({ file, line: 1, name: fileNameOf(file) });
  }
  for (const document of [...view.documentsOf(weapon), ...view.documentsOf(shipSection)] as Document[]) {
    for (const { owner, path, size, turretClass } of isLoaded(document.path)
      ? pairsWithoutTurret(document, view)
      : []) {
      const line = lineIn(document, [...path, 'turretsize']);
      dangling[`${owner}TurretPairs`].push({ file: document.path, line, name: `${size} ${turretClass}` });
    }
  }

  const techs = tree?.techs.map(({ name }) => name) ?? [];
  const stems = [...new Set(sections.map(({ stem }) => foldCase(stem)))].sort();
  const without = (prefix: string, names: string[]) =>
    strings ? names.filter((name) => strings.text(prefix + name) === undefined) : [];
  const main = (Object.keys(dangling) as Link[]).filter((link) => !FURTHER_LINKS.some((other) => other === link));
  return {
    dangling: pick(dangling, main) as CrossCheck['dangling'],
    further: pick(dangling, FURTHER_LINKS) as CrossCheck['further'],
    informational: {
      caseMismatches,
      weaponsWithoutRequires: weapons.flatMap(({ file, requires }) => (requires.length === 0 ? file : [])),
      techsWithoutName: without(DERIVED_KEYS.tech.name, techs),
      techsWithoutDescription: without(DERIVED_KEYS.tech.description, techs),
      stemsWithoutName: without(DERIVED_KEYS.section.name, stems),
      stemsWithoutDescription: without(DERIVED_KEYS.section.description, stems),
      roots: tree?.roots().map(({ name }) => name) ?? [],
    },
  };
}
