import { foldCase, nearest, type Reporter, type Subject, show } from '@fl/core/format';
import type { Code } from '../codes';
import { checkCosts, checkOrder } from '../numbers';
import type { ShipSectionFile } from './schema';
import { CLASSES, TYPES } from './schema';

const REQUIRED = ['model', 'health', 'mass'] as const;

type Section = Subject<ShipSectionFile>;

function missingKeys({ value, has }: Section): string[] {
  return value.shipsection ? REQUIRED.filter((key) => !has(['shipsection', key])) : [];
}

/** Mods keep sections that hold next to nothing but `nodesign`, to label the icons of the tech tree. */
export function isStub(section: Section): boolean {
  return Boolean(section.value.shipsection?.nodesign) && missingKeys(section).length === REQUIRED.length;
}

export function checkRequiredKeys(section: Section, report: Reporter<Code, ShipSectionFile>): void {
  const severity = section.value.shipsection?.nodesign ? 'warning' : 'error';
  for (const key of missingKeys(section)) {
    report[severity](
      'schema/missing-key',
      ['shipsection', key],
      `shipsection.${key} is missing, so the section is incomplete.`,
      {
        hint: `Add ${key}. Every section that can be built needs ${REQUIRED.join(', ')}.`,
      },
    );
  }
}

/** The game may know other types and classes, so only a word that is close to a usual one is reported. */
export function checkTypeAndClass({ value }: Section, report: Reporter<Code, ShipSectionFile>): void {
  for (const [key, usual] of [
    ['section_type', TYPES],
    ['section_class', CLASSES],
  ] as const) {
    const written = value.shipsection?.[key];
    const names = usual.map(foldCase);
    if (!written || names.includes(foldCase(written))) continue;
    const suggestion = nearest(written, names);
    if (suggestion === undefined) continue;
    const message = `shipsection.${key} is ${show(written)}, which is not one of ${names.join(', ')}. The design screen may not offer the section.`;
    report.warning('schema/unknown-value', ['shipsection', key], message, { suggestion });
  }
}

const COSTS = ['cost', 'maintenance_cost', 'cpoints', 'command_cost'];
/**
 * A published mod has some the wrong way round, so that is only a note. Azimuths are left out: the game's own files go
 * from 135 to -135 for an arc through the stern.
 */
const INCLINATIONS = ['min_inclination', 'max_inclination'];

export function checkFigures({ value: { shipsection: section } }: Section, report: Reporter<Code, ShipSectionFile>) {
  checkCosts(section, ['shipsection'], COSTS, report);
  for (const [index, bank] of section?.bank?.entries() ?? []) {
    for (const [rank, mount] of bank?.mount?.entries() ?? [])
      checkOrder(mount, ['shipsection', 'bank', index, 'mount', rank], INCLINATIONS, report.info);
  }
}
