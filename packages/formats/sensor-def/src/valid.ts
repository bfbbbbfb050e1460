import { type Draw, fill } from '@fl/testing';
import { type Sensor, schema } from './schema';

/** A sensor of any type, whose track lobe lies inside its search lobe. */
export function validSensor(draw: Draw): Sensor {
  const sensor = fill(draw, schema.root, {
    'sensor.id': () => `demo:${draw.name()}`,
    'sensor.name': () => draw.phrase(),
    min_range_nm: () => draw.number(0, 1),
    'search.max_range_nm': () => draw.number(12, 25),
    'track.max_range_nm': () => draw.number(2, 12),
    'search.pod': () => draw.number(0.05, 0.5),
    'track.pod': () => draw.number(0.5, 1),
  });
  const { sensor: head, search, track } = sensor;
  for (const angle of ['az_half_angle_deg', 'el_half_angle_deg'] as const) {
    if (head.omnidirectional && search[angle] === undefined) continue;
    const widest = draw.integer(10, 180);
    search[angle] = widest;
    if (track) track[angle] = draw.integer(1, widest);
  }
  if (track) track.lock_hold_s = draw.number(0.5, 60);
  if (head.type !== 'radar' || !track) delete head.eccm;
  if (head.type === 'radar' || head.type === 'laser') head.emitter = true;
  else if (head.emitter) head.emitter = false;
  return sensor;
}
