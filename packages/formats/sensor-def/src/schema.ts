import { choice, defineSchema, type Filled, flag, type Infer, number, optional, record, text } from '@fl/core/schema';
import { defId, type SiKeys, tomlRules, units } from '@fl/fighters-common/internal';

const halfAngle = (direction: string, whenOmnidirectional: number) =>
  optional(
    number(
      `How far it sees ${direction} of its axis. Required unless omnidirectional, when it defaults to ${whenOmnidirectional}.`,
      {
        above: 0,
        max: 180,
        unit: units.degrees,
      },
    ),
  );

const lobe = {
  az_half_angle_deg: halfAngle('to each side', 180),
  el_half_angle_deg: halfAngle('above and below', 90),
  min_range_nm: optional(number('The distance within which it is blind.', { min: 0, unit: units.nauticalMiles }), 0),
  max_range_nm: number('Its range against a target whose signature is 1.', { above: 0, unit: units.nauticalMiles }),
  pod: number('The chance of noticing a new target at each check, ten times a second.', { above: 0, max: 1 }),
};

const root = record(
  'A radar, infrared, visual or laser sensor, on a vehicle or in a missile.',
  {
    sensor: record('What the sensor is.', {
      id: defId('sensor'),
      name: text('The name that players see.'),
      type: choice('What it senses.', ['radar', 'ir', 'visual', 'laser'], { aliases: { infrared: 'ir' } }),
      omnidirectional: optional(flag('Whether it sees all round, so that its lobes need no angles.'), false),
      emitter: optional(flag('Whether it gives itself away when it looks.'), false),
      role: optional(
        choice('A seeker may hold a lock without emitting. Only checks read this.', ['aircraft', 'seeker']),
        'aircraft',
      ),
      eccm: optional(number('Resistance to jamming. Only a radar with a track lobe uses it.', { min: 0, max: 1 }), 0),
    }),
    search: record('The lobe that finds targets.', lobe),
    track: optional(
      record('The lobe that holds a lock. Without it the sensor only searches.', {
        ...lobe,
        lock_hold_s: optional(
          number('How long a lock outlasts losing the target.', { min: 0, max: 60, unit: units.seconds }),
          0,
        ),
      }),
    ),
  },
  { reserved: ['eccm'] },
);

/** A sensor file as it is written. */
export type Sensor = Infer<typeof root>;

/** What `resolve` gives for a sensor without errors: each key that is required or has a default is there. */
export type FilledSensor = SiKeys<Filled<typeof root>>;

export const schema = defineSchema(root, tomlRules('The game does not load this sensor.'));
