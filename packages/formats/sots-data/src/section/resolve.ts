import type { Document, Path, Unchecked } from '@fl/core';
import { diagnose, foldCase, type Sound, type Subject } from '@fl/core/format';
import type { Code } from '../codes';
import { raceOf, SPECIES, type Species, splitFileName } from '../layout';
import { defined, lineOf, type Problem, pick, present, problemsOf, toFlag } from '../loaded';
import { checkRequiredKeys, isStub } from './rules';
import type { ShipSectionFile } from './schema';
import { CLASSES, TYPES } from './schema';

type Section = NonNullable<ShipSectionFile['shipsection']>;
type Bank = NonNullable<Section['bank']>[number];
type Mount = NonNullable<Bank['mount']>[number];

const SOCKETS = ['socket_fore', 'socket_aft', 'dam_socket_fore', 'dam_socket_aft'] as const;
const TEXTS = [
  'model',
  'dam_model',
  'design_class',
  'entity_class',
  'engine_techera',
  'explicit_command_section',
  'explicit_engine_section',
] as const;
const NUMBERS = [
  'health',
  'mass',
  'cost',
  'cpoints',
  'crew',
  'command_cost',
  'maintenance_cost',
  'command_quota',
  'ftlspeed',
  'nodespeed',
  'range',
  'scanrange',
] as const;
const FLAGS = ['explicit_section', 'autonomous', 'nodesign'] as const;

/** Techs of which a design may use one. */
export interface OptionGroup {
  members: string[];
  /** It is written as `option TECH`, not as a block. */
  scalar: boolean;
  line: number;
}

/** Mounts that all carry the same weapon. */
export interface BankDef {
  turret_class?: string;
  turret_size?: string;
  /** The class or the size is given more than once. */
  repeated_turret_spec: boolean;
  weapon?: string;
  show_turrets?: boolean;
  invincible?: boolean;
  mounts: Mount[];
  line: number;
}

/** A ship section as the game sees it. A key that is absent or bad is left out. */
export interface ShipSectionDef
  extends Pick<Section, (typeof SOCKETS | typeof TEXTS | typeof NUMBERS)[number] | 'netforcelimits'>,
    Partial<Record<(typeof FLAGS)[number], boolean>> {
  file: string;
  stem: string;
  /** The folder under `Species`. */
  race?: string;
  species?: Species;
  /** From the manifest; only in a catalog. */
  id?: number;
  /** From the string table; only in a catalog. */
  display_name?: string;
  description?: string;
  /** The techs that list it, in their order; only in a catalog. */
  unlocked_by?: string[];
  requires: string[];
  section_type_text?: string;
  section_type: (typeof TYPES)[number] | 'None' | 'Other';
  section_class_text?: string;
  section_class: (typeof CLASSES)[number] | 'None' | 'Other';
  /** It joins other sections, and is not a ship by itself. */
  has_sockets: boolean;
  options: OptionGroup[];
  optiondef?: OptionGroup;
  banks: BankDef[];
  tactical_sensor_range?: number;
  thrusters: NonNullable<Section['thruster']>;
  exclude: string[];
  /** The block as authored, bad values included. Without one, the file defines no section. */
  raw?: Unchecked<Section>;
  problems: Problem[];
}

function named<Name extends string>(names: readonly Name[], text: string | undefined): Name | undefined {
  return names.find((name) => foldCase(name) === foldCase(text ?? ''));
}

function optionGroup(
  document: Document<ShipSectionFile>,
  option: string | Sound<NonNullable<Section['optiondef']>>,
  path: Path,
): OptionGroup {
  const scalar = typeof option === 'string';
  return { members: scalar ? [option] : present(option.option), scalar, line: lineOf(document, path) };
}

function bankDef(document: Document<ShipSectionFile>, bank: Sound<Bank>, path: Path): BankDef {
  const keys = document.node(path)?.children.map(({ name }) => name) ?? [];
  return defined({
    turret_class: bank.turretclass,
    turret_size: bank.turretsize,
    repeated_turret_spec: ['turretclass', 'turretsize'].some((key) => keys.indexOf(key) !== keys.lastIndexOf(key)),
    weapon: bank.weapon,
    show_turrets: toFlag(bank.showturrets),
    invincible: toFlag(bank.invincible),
    mounts: present(bank.mount).map((mount) => ({ ...mount })),
    line: lineOf(document, path),
  });
}

export function resolve(subject: Subject<ShipSectionFile>): ShipSectionDef {
  const { document, value } = subject;
  const { shipsection: section = {} } = value;
  const race = raceOf(document.path);
  // A stub gets no diagnostics for its missing keys, but they are still listed in `problems`.
  const unreported = isStub(subject)
    ? diagnose<ShipSectionFile, Code>(document, (report) => checkRequiredKeys(subject, report))
    : [];
  return defined({
    file: document.path,
    stem: splitFileName(document.path).stem,
    race,
    species: named(SPECIES, race),
    ...pick(section, [...TEXTS, ...SOCKETS, ...NUMBERS]),
    ...Object.fromEntries(FLAGS.map((name) => [name, toFlag(section[name])])),
    requires: present(section.requires),
    section_type_text: section.section_type,
    section_type: named(TYPES, section.section_type) ?? (section.section_type ? 'Other' : 'None'),
    section_class_text: section.section_class,
    section_class: named(CLASSES, section.section_class) ?? (section.section_class ? 'Other' : 'None'),
    has_sockets: Boolean(section.socket_fore || section.socket_aft),
    options: present(
      section.option?.map((option, index) =>
        option === undefined ? option : optionGroup(document, option, ['shipsection', 'option', index]),
      ),
    ),
    optiondef: section.optiondef && optionGroup(document, section.optiondef, ['shipsection', 'optiondef']),
    banks: present(section.bank?.map((bank, index) => bank && bankDef(document, bank, ['shipsection', 'bank', index]))),
    tactical_sensor_range: section.tacticalsensorrange,
    netforcelimits: section.netforcelimits && { ...section.netforcelimits },
    thrusters: present(section.thruster).map((thruster) => ({ ...thruster })),
    exclude: present(section.exclude),
    raw: value.shipsection && document.value.shipsection,
    problems: problemsOf(document, [...document.diagnostics, ...unreported]),
  });
}
