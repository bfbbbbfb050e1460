import type { Frozen } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, type Reporter } from '@fl/core/format';
import type { Resolved } from '@fl/core/schema';
import type { Code } from './codes';
import { symbolsIn } from './ids';
import { positions } from './positions';
import { missionFile } from './records';
import { renderMission } from './render/plot';
import { countRows } from './rows/read';
import { rowSyntax } from './rows/syntax';
import { tagSlotAt } from './rows/tags';
import { checkMission } from './rules';
import { type Mission, type MissionInput, schema } from './schema';

/** A mission without the values that have errors. */
export type ResolvedMission = Resolved<Mission>;

const syntax = rowSyntax(missionFile);

/**
 * The format of Enigma: Rising Tide missions (`.ems` files). It can also draw a mission as SVG.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { enigmaMission } from '@fl/enigma-mission';
 *
 * const doc = enigmaMission.parse(readFileSync('test-corpus/enigma/missions/north-atlantic/slow-convoy.ems'));
 * console.log(enigmaMission.render(doc).includes('<svg')); // → true
 * ```
 */
export const enigmaMission: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts' | 'render', Mission, Mission> & {
  stringify(value: Frozen<MissionInput>): string;
} = defineFormat({
  id: 'enigma-mission',
  title: 'Enigma: Rising Tide mission',
  extensions: ['.ems'],
  syntax,
  schema,
  idKeys: ['id', 'taskGroup'],
  positions,
  detect({ name, text }) {
    if (name !== '') return Confidence.certain;
    return /^M\t/m.test(text) && /^TS\t/m.test(text) ? Confidence.content : Confidence.none;
  },
  check: ({ value, reading }, report) =>
    reading && checkMission({ mission: value, rows: reading, report: report as Reporter<Code> }),
  symbols: ({ value, document }) => symbolsIn(value, document.path),
  slotAt: ({ document }, offset) => tagSlotAt(missionFile, document.text, offset),
  resolve: (subject) => schema.resolve(subject) as Mission,
  counts: ({ reading }) => ({
    taskGroups: countRows(reading, 'T'),
    ships: countRows(reading, 'TS'),
    orders: countRows(reading, 'TO'),
    objectives: countRows(reading, 'O'),
    messages: countRows(reading, 'MM', 'TM', 'OM', 'VM'),
  }),
  render: ({ value }) => renderMission(value),
});
