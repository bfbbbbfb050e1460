import {
  choice,
  defineSchema,
  type Filled,
  flag,
  type Infer,
  integer,
  number,
  optional,
  record,
  text,
  type Unit,
} from '@fl/core/schema';
import { assetName, defId, defReference, type SiKeys, tomlRules, units } from '@fl/fighters-common/internal';

const amount = (description: string, unit?: Unit) => number(description, { min: 0, unit });
const susceptibility = (decoy: string) =>
  optional(number(`How easily ${decoy} defeats it: 0 never, 1 always.`, { min: 0, max: 1 }), 0);

const homing = (description: string) =>
  record(
    description,
    {
      type: choice(
        'What it homes on.',
        ['active-radar', 'semi-active-radar', 'ir', 'laser', 'gps', 'anti-radiation', 'unguided'],
        {
          aliases: { infrared: 'ir' },
        },
      ),
      sensor_id: optional(defReference('sensor', 'The id of the sensor that is its seeker head.')),
      fire_and_forget: optional(flag('Whether the launcher may turn away once it is fired.'), false),
      requires_designator: optional(flag('Whether someone must keep marking the target.'), false),
      pitbull_nm: optional(
        amount('Distance from the target at which its own radar comes on; 0 is at launch.', units.nauticalMiles),
        0,
      ),
      loft_bias_deg: optional(
        number('How steeply it climbs while far from the target.', { min: 0, max: 45, unit: units.degrees }),
        0,
      ),
      loft_range_nm: optional(amount('Distance from the target at which the climb ends.', units.nauticalMiles), 0),
      fov_deg: optional(
        number('Deprecated: the field of view of a seeker that has no sensor_id.', {
          min: 0,
          max: 180,
          unit: units.degrees,
        }),
      ),
      acquisition_nm: optional(amount('Deprecated: the range of a seeker that has no sensor_id.', units.nauticalMiles)),
    },
    { reserved: ['pitbull_range_m'] },
  );

const root = record('A weapon or other store that hangs on a hardpoint.', {
  weapon: record('What the weapon is.', {
    id: defId('weapon'),
    name: text('The name that players see.'),
    type: choice('The kind of store. A pod or a fuel tank is carried and never fired.', [
      'missile',
      'bomb',
      'rocket',
      'gun',
      'pod',
      'fuel',
    ]),
    category: choice('What it is meant to hit. Surface-to-air missiles are air-to-air.', [
      'air-to-air',
      'air-to-ground',
      'air-to-sea',
      'anti-radiation',
    ]),
    mesh: optional(assetName('mesh', 'The mesh shown in flight; empty for the placeholder.'), ''),
  }),
  seeker: optional(homing('Homing by a sensor in the weapon. Not together with guidance.')),
  guidance: optional(homing('Homing directed from outside the weapon. Not together with seeker.')),
  performance: optional(
    record('How far and how fast it goes. Required except for pods and fuel tanks.', {
      max_range_nm: optional(
        amount('The reach of a powered weapon. Give this or standoff_range_ft.', units.nauticalMiles),
      ),
      standoff_range_ft: optional(amount('How far a dropped weapon glides. Give this or max_range_nm.', units.feet)),
      min_range_nm: optional(amount('The distance within which it does not arm.', units.nauticalMiles), 0),
      max_speed_kts: optional(amount('Its top speed.', units.knots), 0),
      motor_burn_time_s: optional(amount('How long the motor burns; 0 is unpowered.', units.seconds), 0),
      max_g: optional(amount('How hard it can turn; 0 is not at all.'), 0),
      CEP_ft: optional(amount('The radius within which half of all shots land; 0 is unstated.', units.feet), 0),
      rate_of_fire_rpm: optional(amount("A gun's rounds a minute; 0 leaves it to the engine."), 0),
    }),
  ),
  warhead: optional(
    record('What a hit does. Required except for pods and fuel tanks.', {
      blast_radius_ft: amount('How far the blast kills.', units.feet),
      damage: amount('Hit points taken at the centre of the blast.'),
      nuclear: optional(flag('Whether it has nuclear effects. Needs yield_kt.'), false),
      yield_kt: optional(amount('The yield in kilotons. Only with nuclear = true.')),
    }),
  ),
  countermeasures: optional(
    record('What can defeat it. Without this table, nothing can.', {
      chaff_susceptibility: susceptibility('chaff'),
      flare_susceptibility: susceptibility('a flare'),
      notch_susceptibility: susceptibility('flying across its beam'),
    }),
    {},
  ),
  load: record('What carrying it costs the aircraft.', {
    weight_lb: number('The mass of the store.', { above: 0, unit: units.pounds }),
    drag_factor: amount("What it adds to the aircraft's zero-lift drag coefficient."),
    rounds: optional(
      integer('Shots on each station. 0 or absent is 500 for a gun, and otherwise 1.', { min: 0, max: 65535 }),
    ),
  }),
});

/** A weapon file as it is written. */
export type Weapon = Infer<typeof root>;

/** What `resolve` gives for a weapon without errors: each key that is required or has a default is there. */
export type FilledWeapon = SiKeys<Filled<typeof root>>;

export const schema = defineSchema(root, tomlRules('The game does not load this weapon.'));
