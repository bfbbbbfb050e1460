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
  optional(number(`How easily ${decoy} defeats the weapon, from 0 (never) to 1 (always).`, { min: 0, max: 1 }), 0);

const homing = (description: string) =>
  record(
    description,
    {
      type: choice(
        'How the weapon finds its target.',
        ['active-radar', 'semi-active-radar', 'ir', 'laser', 'gps', 'anti-radiation', 'unguided'],
        {
          aliases: { infrared: 'ir' },
        },
      ),
      sensor_id: optional(defReference('sensor', 'The id of the sensor that is used as the seeker head.')),
      fire_and_forget: optional(flag('Whether the launching aircraft can turn away after firing.'), false),
      requires_designator: optional(flag('Whether someone must keep marking the target.'), false),
      pitbull_nm: optional(
        amount(
          'The distance from the target at which the weapon turns on its own radar. 0 means at launch.',
          units.nauticalMiles,
        ),
        0,
      ),
      loft_bias_deg: optional(
        number('How steeply the weapon climbs while it is far from the target.', {
          min: 0,
          max: 45,
          unit: units.degrees,
        }),
        0,
      ),
      loft_range_nm: optional(amount('The distance from the target at which the climb ends.', units.nauticalMiles), 0),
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
  weapon: record('The id, name and type of the weapon.', {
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
    category: choice('The kind of target that the weapon is for. Surface-to-air missiles use air-to-air.', [
      'air-to-air',
      'air-to-ground',
      'air-to-sea',
      'anti-radiation',
    ]),
    mesh: optional(assetName('mesh', 'The mesh that is shown in flight. Leave it empty for the placeholder.'), ''),
  }),
  seeker: optional(homing('Homing by a sensor in the weapon. Cannot be used together with guidance.')),
  guidance: optional(homing('Homing directed from outside the weapon. Cannot be used together with seeker.')),
  performance: optional(
    record('The range and speed of the weapon. Required except for pods and fuel tanks.', {
      max_range_nm: optional(
        amount('The range of a powered weapon. Set either this or standoff_range_ft.', units.nauticalMiles),
      ),
      standoff_range_ft: optional(
        amount('How far a dropped weapon glides. Set either this or max_range_nm.', units.feet),
      ),
      min_range_nm: optional(
        amount('The minimum range. The weapon does not arm at a shorter distance.', units.nauticalMiles),
        0,
      ),
      max_speed_kts: optional(amount('The top speed.', units.knots), 0),
      motor_burn_time_s: optional(
        amount('How long the motor burns. 0 means that there is no motor.', units.seconds),
        0,
      ),
      max_g: optional(amount('How hard the weapon can turn, in g. 0 means that it cannot turn.'), 0),
      CEP_ft: optional(amount('The radius within which half of all shots land. 0 means not specified.', units.feet), 0),
      rate_of_fire_rpm: optional(amount("A gun's rate of fire in rounds per minute. 0 lets the engine decide."), 0),
    }),
  ),
  warhead: optional(
    record('What a hit does. Required except for pods and fuel tanks.', {
      blast_radius_ft: amount('The lethal radius of the blast.', units.feet),
      damage: amount('The damage at the centre of the blast, in hit points.'),
      nuclear: optional(flag('Whether the warhead has nuclear effects. Needs yield_kt.'), false),
      yield_kt: optional(amount('The yield in kilotons. Only with nuclear = true.')),
    }),
  ),
  countermeasures: optional(
    record('The countermeasures that can defeat the weapon. Without this table, none can.', {
      chaff_susceptibility: susceptibility('chaff'),
      flare_susceptibility: susceptibility('a flare'),
      notch_susceptibility: susceptibility('flying across its beam'),
    }),
    {},
  ),
  load: record('The mass and drag that the store adds to the aircraft.', {
    weight_lb: number('The mass of the store.', { above: 0, unit: units.pounds }),
    drag_factor: amount("The amount that the store adds to the aircraft's zero-lift drag coefficient."),
    rounds: optional(
      integer('The number of shots on each station. If it is 0 or missing, a gun has 500 and any other weapon has 1.', {
        min: 0,
        max: 65535,
      }),
    ),
  }),
});

/** A weapon file as it is written. */
export type Weapon = Infer<typeof root>;

/** The result of `resolve` for a weapon without errors. Every required key and every key with a default is present. */
export type FilledWeapon = SiKeys<Filled<typeof root>>;

export const schema = defineSchema(root, tomlRules('The game does not load this weapon.'));
