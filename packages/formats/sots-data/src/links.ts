import { type Severity, type ValueRecord, valueAt } from '@fl/core';
import { getKey, type SymbolPlan, show } from '@fl/core/format';
import type { Code } from './codes';
import { EXTENSIONS, type FileKind } from './layout';
import { NOWHERE } from './symbols';

/** Each way in which one file names something, with what follows when that thing is not there. */
const LINKS = {
  weaponRequires: ['error', 'The weapon may be available from the start, or never unlock.'],
  sectionRequires: ['error', 'The section may be available from the start, or never unlock.'],
  sectionOptions: ['error', 'The option can never be chosen.'],
  techRequires: ['error', 'The requirement will not work as intended.'],
  allowsChildren: ['error', 'This line unlocks nothing.'],
  techSections: ['error', 'The tech lists a section that no race can build.'],
  techWeaponFiles: ['error', 'The tech lists a weapon that players cannot get.'],
  bankWeaponFiles: ['error', 'The bank has nothing to fire.'],
  manifestIdsWithoutFile: ['warning', 'The id refers to nothing.'],
  weaponNameTokens: ['warning', 'The weapon has no name to show.'],
  riderSectionFiles: ['error', 'The weapon has nothing to launch.'],
  warheadWeapons: ['error', 'The weapon has nothing to release.'],
  defaultWeapons: ['error', 'Mounts of this kind have no default weapon.'],
  explicitSections: ['error', 'The design cannot be assembled.'],
  compatibleSections: ['warning', 'The line has no effect.'],
  excludedSections: ['warning', 'The line has no effect.'],
} as const satisfies Record<string, readonly [Severity, string]>;

/** A kind of link that is a name. */
export type NameLink = keyof typeof LINKS;

export const NAME_LINKS = Object.keys(LINKS) as NameLink[];

/** By the first and last key of the path that holds the name. */
const BY_KEYS: Readonly<Record<string, Readonly<Record<string, NameLink>>>> = {
  weapon: {
    requires: 'weaponRequires',
    name: 'weaponNameTokens',
    compatible_section: 'compatibleSections',
    section_file: 'riderSectionFiles',
    warhead_weapon: 'warheadWeapons',
    mirv_warhead_weapon: 'warheadWeapons',
  },
  shipsection: {
    requires: 'sectionRequires',
    option: 'sectionOptions',
    weapon: 'bankWeaponFiles',
    exclude: 'excludedSections',
    explicit_command_section: 'explicitSections',
    explicit_engine_section: 'explicitSections',
  },
  tech: { requires: 'techRequires', to: 'allowsChildren', section: 'techSections', filename: 'techWeaponFiles' },
  entries: { name: 'manifestIdsWithoutFile' },
  rows: { weapon: 'defaultWeapons' },
};

/** The link that a reference makes. The name inside a string's key makes none: a spare string does no harm. */
export function linkOf({ path }: SymbolPlan): NameLink | undefined {
  const links = getKey(BY_KEYS, String(path[0])) as ValueRecord | undefined;
  return links && (getKey(links, String(path.findLast((step) => typeof step === 'string'))) as NameLink | undefined);
}

function describeTarget({ kind, scope }: SymbolPlan, written: string): [code: Code, problem: string, hint: string] {
  const name = show(written);
  if (kind === 'tech')
    return ['sots/unknown-tech', `The tech ${name} does not exist.`, 'Correct the name, or add the tech.'];
  if (kind === 'group')
    return [
      'sots/unknown-group',
      `No tech is in the group ${name}.`,
      'Correct the name, or add a "group" line to a tech.',
    ];
  if (kind === 'string')
    return ['sots/unknown-string', `Strings.csv has no key for ${name}.`, 'Correct the key, or add a row for it.'];
  const code = kind === 'weapon' ? 'sots/unknown-weapon' : 'sots/unknown-section';
  if (scope === NOWHERE) {
    return [
      code,
      `${name} is not a valid name for a ${kind} file.`,
      `End the name with ${EXTENSIONS[kind as FileKind]}. Include a folder only if this key takes a path.`,
    ];
  }
  const place = scope === undefined || /[\\/]/.test(written) ? '' : ` in ${scope === '' ? 'the root' : 'this'} folder`;
  return [
    code,
    `The ${kind} ${name} does not exist${place}.`,
    'Correct the name, or add the file. If it comes with the game, check with --base.',
  ];
}

/** What to say about a reference that nothing defines. `value` is that of its document. */
export function describeDangling(
  link: NameLink,
  reference: SymbolPlan,
  value: unknown,
): { code: Code; severity: Severity; message: string; hint: string } {
  const [severity, outcome] = LINKS[link];
  const [code, problem, hint] = describeTarget(reference, String(valueAt(value, reference.path)));
  return { code, severity, message: `${problem} ${outcome}`, hint };
}
