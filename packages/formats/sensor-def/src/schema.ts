import { choice, defineSchema, type Filled, flag, type Infer, number, optional, record, text } from '@fl/core/schema';
import { defId, type SiKeys, tomlRules, units } from '@fl/fighters-common/internal';

const halfAngle = (direction: string, whenOmnidirectional: number) =>
  optional(
    number(
      `The angle that the sensor sees ${direction} its axis. Required unless the sensor is omnidirectional, where the default is ${whenOmnidirectional}.`,
      {
        above: 0,
        max: 180,
        unit: units.degrees,
      },
    ),
  );

const lobe = {
  az_half_angle_deg: halfAngle('to each side of', 180),
  el_half_angle_deg: halfAngle('above and below', 90),
  min_range_nm: optional(
    number('The minimum range. The sensor cannot see closer targets.', { min: 0, unit: units.nauticalMiles }),
    0,
  ),
  max_range_nm: number('The range against a target whose signature is 1.', { above: 0, unit: units.nauticalMiles }),
  pod: number('The chance of detecting a new target in each check. There are ten checks per second.', {
    above: 0,
    max: 1,
  }),
};

const root = record(
  'A radar, infrared, visual or laser sensor, on a vehicle or in a missile.',
  {
    sensor: record('The id, name and type of the sensor.', {
      id: defId('sensor'),
      name: text('The name that players see.'),
      type: choice('The kind of sensor.', ['radar', 'ir', 'visual', 'laser'], { aliases: { infrared: 'ir' } }),
      omnidirectional: optional(
        flag('Whether the sensor sees in all directions. If so, its lobes need no angles.'),
        false,
      ),
      emitter: optional(flag('Whether the sensor emits a signal that targets can detect.'), false),
      role: optional(
        choice('What carries the sensor. A seeker can hold a lock without emitting. Only validators read this key.', [
          'aircraft',
          'seeker',
        ]),
        'aircraft',
      ),
      eccm: optional(number('Resistance to jamming. Only a radar with a track lobe uses it.', { min: 0, max: 1 }), 0),
    }),
    search: record('The lobe that finds targets.', lobe),
    track: optional(
      record('The lobe that holds a lock. Without it the sensor only searches.', {
        ...lobe,
        lock_hold_s: optional(
          number('How long a lock lasts after the target is lost.', { min: 0, max: 60, unit: units.seconds }),
          0,
        ),
      }),
    ),
  },
  { reserved: ['eccm'] },
);

/** A sensor file as it is written. */
export type Sensor = Infer<typeof root>;

/** The result of `resolve` for a sensor without errors. Every required key and every key with a default is present. */
export type FilledSensor = SiKeys<Filled<typeof root>>;

export const schema = defineSchema(root, tomlRules('The game does not load this sensor.'));
