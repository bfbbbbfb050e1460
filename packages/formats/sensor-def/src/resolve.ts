import type { Subject } from '@fl/core/format';
import type { InSi } from '@fl/fighters-common';
import { type FilledSensor, type Sensor, schema } from './schema';

/** A sensor as the game sees it: defaults filled in, and ranges in metres. */
export type ResolvedSensor = InSi<Sensor>;

export function resolveSensor(subject: Subject<Sensor>): FilledSensor {
  const resolved: ResolvedSensor = schema.resolve(subject);
  for (const name of resolved.sensor?.omnidirectional ? (['search', 'track'] as const) : []) {
    const lobe = resolved[name];
    if (lobe && !subject.has([name, 'az_half_angle_deg'])) lobe.az_half_angle_deg = 180;
    if (lobe && !subject.has([name, 'el_half_angle_deg'])) lobe.el_half_angle_deg = 90;
  }
  return resolved as FilledSensor;
}

/**
 * The distance in metres at which a sensor's lobe detects a target with the given `[signatures]`. Radar range scales
 * with the square root of `rcs`. Other ranges are proportional. Returns `undefined` if the sensor has no such lobe.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { detectionRange, parse, resolve } from '@fl/sensor-def';
 *
 * const radar = resolve(parse(readFileSync('test-corpus/fighters-legacy/sensors/radar.toml')));
 * console.log(detectionRange(radar, { rcs: 0.25 }));
 * // → 22224
 * ```
 */
export function detectionRange(
  { sensor, ...lobes }: ResolvedSensor,
  signatures: { rcs?: number; ir?: number; visual?: number; laser?: number } = {},
  lobe: 'search' | 'track' = 'search',
): number | undefined {
  const range = lobes[lobe]?.max_range_m;
  if (range === undefined || !sensor?.type) return undefined;
  if (sensor.type === 'radar') return range * Math.sqrt(signatures.rcs ?? 1);
  return range * (signatures[sensor.type === 'infrared' ? 'ir' : sensor.type] ?? 1);
}
