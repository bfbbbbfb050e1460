// What a tech or section needs in the tables of the interface. Each is reported where the tech or section is.
import type { Document, ProjectView } from '@fl/core';
import { foldCase, type Reporter, subjectOf } from '@fl/core/format';
import type { Code } from '../../codes';
import { iconPlacements, PLACEMENTS, sectionKey, sectionKeyOf } from '../../gui/placements';
import { SPRITE_PREFIXES } from '../../gui/sprites';
import { raceOf, splitFileName } from '../../layout';
import { present } from '../../loaded';
import { raceNamed } from '../../research/graph';
import type { ShipSectionFile } from '../../section/schema';
import type { TechFile } from '../../tech/schema';
import { treeModel } from '../../tree-model/format';
import { documentAt } from '../documents';
import { listedModels, SPRITES } from './files';

const isRoot = (tech: string): boolean => foldCase(tech).endsWith('_root');

/** The folded names of the frames of the research screen; `undefined` unless all of its models can be read. */
function framesShown(view: ProjectView): Set<string> | undefined {
  const models = view.memo(listedModels)?.map((path) => documentAt(view, path, treeModel)) ?? [];
  if (models.length === 0 || models.includes(undefined)) return undefined;
  return new Set(models.flatMap((model) => model?.value.frames?.map((frame) => foldCase(String(frame))) ?? []));
}

/** Whether a sprite is missing from the sprite table. A row that could not be read may be the one, and has its own error. */
export function isSpriteMissing(name: string, view: ProjectView): boolean {
  const table = view.document(SPRITES);
  if (!table || view.isDefined('sprite', name)) return false;
  return !table.unread.some(({ start, end }) => foldCase(table.text.slice(start, end)).includes(foldCase(name)));
}

export function checkTechPictures(tree: Document<TechFile>, view: ProjectView, report: Reporter<Code>): void {
  const frames = view.memo(framesShown);
  for (const [index, { name, ship } = {}] of subjectOf(tree).value.tech?.entries() ?? []) {
    if (!name) continue;
    const icon = SPRITE_PREFIXES.tech + name;
    if (!isRoot(name) && isSpriteMissing(icon, view)) {
      const message = `SpriteTable.csv has no ${icon}, so the tech has no icon.`;
      report.warning('sots/missing-sprite', ['tech', index, 'name'], message, {
        hint: `Add a row, such as: ${icon},TechTree/your_icon.tga,0,0,64,64`,
      });
    }
    // Only the first section of a tech has a picture in the game's own data.
    const [section] = ship?.section ?? [];
    const picture = SPRITE_PREFIXES.section + section;
    if (section && view.isDefined('section', section) && isSpriteMissing(picture, view)) {
      const message = `SpriteTable.csv has no ${picture}, so the tech has no picture of its section.`;
      report.info('sots/missing-sprite', ['tech', index, 'ship', 'section', 0], message, {
        hint: `Add a row, such as: ${picture},TechTree/your_ship.tga,0,0,256,128`,
      });
    }
    if (frames && !frames.has(foldCase(name))) {
      const message = `No model of the research screen has a frame named ${name}, so the tech has no box on that screen.`;
      report.info('sots/missing-frame', ['tech', index, 'name'], message, {
        hint: 'No change is needed for a hidden or free tech. Otherwise, add the frame to a model in TechTree.',
      });
    }
  }
}

/** The banks that have a placement, by `sectionKey`; `undefined` unless the whole table can be read. */
function placedBanks(view: ProjectView): Map<string, Set<unknown>> | undefined {
  const table = documentAt(view, PLACEMENTS, iconPlacements);
  if (!table || table.unread.length > 0) return undefined;
  const placed = new Map<string, Set<unknown>>();
  for (const { race, section, bank } of present(subjectOf(table).value.rows)) {
    const key = sectionKey(race, section);
    placed.set(key, (placed.get(key) ?? new Set()).add(bank));
  }
  return placed;
}

/** The positions of the banks of a section that need a placement and have none. */
export function unplacedBanks(section: Document<ShipSectionFile>, view: ProjectView): number[] {
  const placed = raceNamed(raceOf(section.path)) && view.memo(placedBanks);
  if (!placed) return [];
  const own = placed.get(sectionKeyOf(section.path));
  return [...(subjectOf(section).value.shipsection?.bank?.keys() ?? [])].filter((bank) => !own?.has(bank));
}

export function checkPlacements(section: Document<ShipSectionFile>, view: ProjectView, report: Reporter<Code>): void {
  const unplaced = unplacedBanks(section, view);
  const [first] = unplaced;
  if (first === undefined) return;
  const banks = `${unplaced.length === 1 ? 'bank' : 'banks'} ${unplaced.join(', ')}`;
  const message = `WeaponIconPlacements.txt has no row for ${banks} of this section, so the design screen has no place for the weapon.`;
  report.warning('sots/missing-placement', { path: ['shipsection', 'bank', first], key: true }, message, {
    hint: `Add a row, such as: ${raceOf(section.path)} ${splitFileName(section.path).stem} ${first} 40 60 22 22`,
  });
}
