import type { Unchecked } from '@fl/core';
import type { Sound, Subject } from '@fl/core/format';
import { raceOf, splitFileName } from '../layout';
import { defined, type Problem, pick, present, problemsOf, toFlag } from '../loaded';
import { BEHAVIOR_KINDS, type BehaviorKind } from './behaviors';
import { FIRE_CONTROL, type WeaponFile } from './schema';

type Weapon = NonNullable<WeaponFile['weapon']>;
type Bolt = Sound<NonNullable<Weapon['bolt']>>;

const TEXTS = [
  'name',
  'exclusive_species',
  'model1',
  'model2',
  'model3',
  'muzzle_effect',
  'muzzle_sound',
  'icon_file',
  'icon_rect',
] as const;
const COUNTS = ['cost', 'burst_volleys', 'range', 'range_planet', 'muzzle_speed', 'hpbonus', 'dam_est'] as const;
const TIMES = ['recharge_time', 'volley_period', 'volley_duration', 'buildup_delay', 'solution_tolerance'] as const;
const FLAGS = ['hidden', 'pinpoint', 'blindfire', 'secondary_pd'] as const;
const BOLT_KEYS = [
  'mass',
  'beam_origin',
  'beam_length',
  'ricochet_mod',
  'effect',
  'impact_effect',
  'expire_effect',
] as const;

type RangeTable = Record<
  'point_blank' | 'effective' | 'maximum',
  { range?: number; deviation?: number; damage?: number }
>;
type PlanetDamage = Pick<Bolt, 'dam_pop' | 'dam_infra' | 'dam_terra'>;

/** A weapon as the game sees it. A key that is absent or bad is left out. */
export interface WeaponDef
  extends Partial<Pick<Weapon, (typeof TEXTS | typeof COUNTS | typeof TIMES)[number]>>,
    Partial<Record<(typeof FLAGS)[number], boolean>> {
  file: string;
  stem: string;
  /** `NPC` for anything under `Species`. */
  scope: 'player' | 'NPC';
  /** From the manifest; only in a catalog. */
  id?: number;
  /** From the string table; only in a catalog. */
  display_name?: string;
  weapon_class?: string;
  weapon_family?: string;
  weapon_damage_type?: string;
  turret_size?: string;
  turret_class?: string;
  track_speed_mod?: number;
  requires: string[];
  compatible_section: string[];
  fc: Partial<Record<(typeof FIRE_CONTROL)[number], boolean>>;
  ratings: Partial<Record<'frate' | 'dam' | 'acc' | 'range', number>>;
  /** Its block is `raw[behavior_kind]`. */
  behavior_kind?: BehaviorKind;
  bolt?: Pick<Bolt, (typeof BOLT_KEYS)[number]> & { rangetable?: RangeTable; planet: PlanetDamage };
  rangetable?: RangeTable;
  planet_damage: PlanetDamage;
  /** The block as authored, bad values included. Without one, the file defines no weapon. */
  raw?: Unchecked<Weapon>;
  problems: Problem[];
}

function rangeTableOf({ rangetable: table }: Pick<Bolt, 'rangetable'> = {}): RangeTable | undefined {
  const band = (name: 'pb' | 'eff' | 'max') =>
    defined({
      range: table?.[`${name}_range`],
      deviation: table?.[`${name}_range_dev`],
      damage: table?.[`${name}_range_dam`],
    });
  return table && { point_blank: band('pb'), effective: band('eff'), maximum: band('max') };
}

const planetDamageOf = (behavior: PlanetDamage | undefined): PlanetDamage =>
  pick(behavior, ['dam_pop', 'dam_infra', 'dam_terra']);

export function resolve({ document, value }: Subject<WeaponFile>): WeaponDef {
  const { weapon = {} } = value;
  const { bolt } = weapon;
  const kind = BEHAVIOR_KINDS.find((name) => weapon[name]);
  const behavior: Pick<Bolt, 'rangetable' | keyof PlanetDamage> | undefined = kind && weapon[kind];
  return defined({
    file: document.path,
    stem: splitFileName(document.path).stem,
    scope: raceOf(document.path) === undefined ? 'player' : 'NPC',
    ...pick(weapon, [...TEXTS, ...COUNTS, ...TIMES]),
    ...Object.fromEntries(FLAGS.map((name) => [name, toFlag(weapon[name])])),
    weapon_class: weapon.weaponclass,
    weapon_family: weapon.weaponfamily,
    weapon_damage_type: weapon.weapondamagetype,
    turret_size: weapon.turretsize,
    turret_class: weapon.turretclass,
    track_speed_mod: weapon.trackspeed_mod,
    requires: present(weapon.requires),
    compatible_section: present(weapon.compatible_section),
    fc: defined(Object.fromEntries(FIRE_CONTROL.map((name) => [name, toFlag(weapon[`fc_${name}`])]))),
    ratings: defined({
      frate: weapon.rating_frate,
      dam: weapon.rating_dam,
      acc: weapon.rating_acc,
      range: weapon.rating_range,
    }),
    behavior_kind: kind,
    bolt: bolt && defined({ ...pick(bolt, BOLT_KEYS), rangetable: rangeTableOf(bolt), planet: planetDamageOf(bolt) }),
    rangetable: rangeTableOf(behavior),
    planet_damage: planetDamageOf(behavior),
    raw: value.weapon && document.value.weapon,
    problems: problemsOf(document),
  });
}
