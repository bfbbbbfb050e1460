import type { Reporter, Subject } from '@fl/core/format';
import type { Code } from '../codes';
import type { ShipSectionFile } from './schema';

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
    report[severity]('schema/missing-key', ['shipsection', key], `shipsection.${key} is missing.`, {
      hint: `Add ${key}. Every section that can be built needs ${REQUIRED.join(', ')}.`,
    });
  }
}
