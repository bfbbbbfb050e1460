import type { Path } from '@fl/core';
import { foldCase, type Positions, type Sound } from '@fl/core/format';
import { type Infer, integer, number, record } from '@fl/core/schema';
import { raceOf, SPECIES, splitFileName } from '../layout';
import { rowSyntax } from '../rows/syntax';
import { sectionOfRace } from '../symbols';
import { defineTable, filled, oneOf } from '../tables/define-table';
import { COMMENTS } from '../tokens';

export const PLACEMENTS = 'GUI/WeaponIconPlacements.txt';

const pixels = (description: string) => number(`${description}, in pixels.`);

const placement = record('Where the design screen shows the weapon of one bank.', {
  race: oneOf('The folder under Species that has the section.', SPECIES),
  section: filled('The name of the section file, without its extension.'),
  bank: integer('The number of the bank in the section, counted from 0.', { min: 0 }),
  left: pixels('The left edge of the icon'),
  top: pixels('The top edge of the icon'),
  width: pixels('The width of the icon'),
  height: pixels('The height of the icon'),
});

/** `GUI/WeaponIconPlacements.txt`. */
export const iconPlacements = defineTable({
  id: 'sots-icon-placements',
  title: 'weapon icon placements',
  names: ['weaponiconplacements.txt'],
  row: placement,
  syntax: (row) => rowSyntax({ row, example: ['Human', 'DEScout', '0', '40', '60', '22', '22'], comments: COMMENTS }),
  identity: ['race', 'section', 'bank'],
  symbols: ({ race, section }, path) => (race ? sectionOfRace(section, race, [...path, 'section']) : []),
});

/** Equal for the placements of one section. */
export function sectionKey(race: unknown, stem: unknown): string {
  return foldCase(`${race} ${stem}`);
}

/** The same for the section at a path. */
export function sectionKeyOf(path: string): string {
  return sectionKey(raceOf(path), splitFileName(path).stem);
}

/** A section's banks are named by position in the placements of its root. */
export const bankPositions: Pick<Positions, 'companions'> = {
  companions: [
    {
      format: iconPlacements.id,
      pathFor: (path) => (raceOf(path) ? `../../../${PLACEMENTS}` : undefined),
      *find({ rows = [] }: Sound<{ rows: Infer<typeof placement>[] }>, _, file) {
        const key = sectionKeyOf(file);
        for (const [index, row] of rows.entries()) {
          if (typeof row?.bank !== 'number' || sectionKey(row.race, row.section) !== key) continue;
          const owner: Path = ['rows', index];
          yield { path: [...owner, 'bank'], number: row.bank, target: ['shipsection', 'bank', row.bank], owner };
        }
      },
    },
  ],
};
