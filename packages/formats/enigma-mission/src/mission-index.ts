import type { Frozen } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, type Reporter } from '@fl/core/format';
import { type Filled, type Infer, integer, record, text } from '@fl/core/schema';
import type { Code } from './codes';
import * as types from './rows/cell-types';
import { checkRows } from './rows/check';
import { filled, rowSchema, rows } from './rows/fields';
import { cell, type FileKind, kind } from './rows/layout';
import { countRows } from './rows/read';
import { rowSyntax } from './rows/syntax';
import { tagSlotAt } from './rows/tags';

const set = record('A folder of missions.', {
  campaign: filled(integer("The index of the set's campaign, or 0 for a patrol set."), 0),
  set: integer('The index of the set.'),
  name: text('The name of the set.'),
});

const root = record('The list of mission sets that the game offers.', {
  packages: rows(
    'The packages of missions.',
    record('One package: an N line and the lines under it.', {
      id: integer('The number of the package.'),
      name: text('The name of the package.'),
      patrols: rows('The patrol sets (P lines).', set),
      campaigns: rows('The campaign sets (C lines).', set),
    }),
  ),
});

/** The mission index as authored, without its counts. */
export type MissionIndex = Filled<typeof root>;
/** The mission index as you may write it, without the fields that have a default. */
export type MissionIndexInput = Infer<typeof root>;

const name = cell('name', types.text);
const setColumns = [cell('campaign'), cell('set'), name];

const indexFile: FileKind = {
  schema: root,
  sections: [
    {
      ...kind('N', cell('id'), name, { counts: 'patrols' }, { counts: 'campaigns' }),
      key: 'packages',
      repeats: true,
      lists: { patrols: kind('P', ...setColumns), campaigns: kind('C', ...setColumns) },
    },
  ],
};

const syntax = rowSyntax(indexFile);

/**
 * The format of `missions/index.pkg`, which lists the patrol and campaign sets.
 *
 * @example
 * ```js
 * import { missionIndex } from '@fl/enigma-mission';
 *
 * const doc = missionIndex.parse('N\t0\tAtlantic\t1\t0\nP\t0\t0\tconvoys\n');
 * console.log(doc.value.packages[0].patrols[0].name); // → convoys
 * ```
 */
export const missionIndex: FormatWith<'stringify' | 'counts', MissionIndex> & {
  stringify(value: Frozen<MissionIndexInput>): string;
} = defineFormat({
  id: 'enigma-index',
  title: 'Enigma: Rising Tide mission index',
  extensions: ['.pkg'],
  syntax,
  schema: rowSchema(root),
  detect(file) {
    // Many other programs name their files `.pkg`.
    const isListing = /^N\t\d+\t/m.test(file.text);
    if (file.name === 'index.pkg') return isListing ? Confidence.certain : Confidence.place;
    return isListing ? Confidence.content : Confidence.none;
  },
  check({ reading }, report) {
    if (!reading) return;
    checkRows(reading, report as Reporter<Code>);
    if (reading.lines.length === 0 && !reading.isCsv)
      report.error('enigma/missing-section', [], 'The index has no N line, so the game offers no missions.', {
        hint: 'Add an N line for each package of missions.',
      });
  },
  slotAt: ({ document }, offset) => tagSlotAt(indexFile, document.text, offset),
  counts: ({ reading }) => ({
    packages: countRows(reading, 'N'),
    patrolSets: countRows(reading, 'P'),
    campaignSets: countRows(reading, 'C'),
  }),
});
