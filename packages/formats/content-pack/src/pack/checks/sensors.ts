import type { ProjectView } from '@fl/core';
import { show } from '@fl/core/format';
import { entityDef } from '@fl/entity-def';
import { sensorDef } from '@fl/sensor-def';
import { validDefinition } from '../lookup';
import { checkOf } from './check';

/** Every pair of sensors is compared, so the number is limited. No real entity has more. */
const MOST_SENSORS = 32;

/** A sensor's type, and its figures in a fixed order, each so that more is better. */
function profileOf(view: ProjectView, id: string | undefined): { type: unknown; figures: number[] } | undefined {
  const document = validDefinition(view, sensorDef, 'sensor', id);
  if (!document) return undefined;
  const { sensor, search, track } = sensorDef.resolve(document);
  const lobes = [search, track].flatMap((lobe) => [
    lobe?.az_half_angle_deg ?? 0,
    lobe?.el_half_angle_deg ?? 0,
    lobe ? -(lobe.min_range_m ?? 0) : Number.NEGATIVE_INFINITY,
    lobe?.max_range_m ?? 0,
    lobe?.pod ?? 0,
  ]);
  return {
    type: sensor?.type,
    figures: [...lobes, track?.lock_hold_s ?? 0, sensor?.eccm ?? 0, sensor?.emitter ? 0 : 1],
  };
}

/** Notes a sensor that another of the entity's, of the same type, matches in every figure and beats in some. */
export const checkRedundantSensors = checkOf(entityDef, ({ value }, view, report) => {
  const ids = value.entity?.sensors?.slice(0, MOST_SENSORS) ?? [];
  const profiles = ids.length > 1 ? ids.map((id) => profileOf(view, id)) : [];
  for (const [index, own] of profiles.entries()) {
    if (!own) continue;
    const better = profiles.findIndex((other) => {
      const leads = other?.type === own.type ? own.figures.map((figure, at) => [figure, other?.figures[at] ?? 0]) : [];
      return leads.every(([a = 0, b = 0]) => a <= b) && leads.some(([a = 0, b = 0]) => a < b);
    });
    if (better < 0) continue;
    const message = `${show(ids[index])} is not better in any value than ${show(ids[better])}, a sensor of the same type, so it may be redundant.`;
    report.info('pack/redundant-sensor', ['entity', 'sensors', index], message, {
      hint: 'Remove it, or check its values. No change is needed if this is intended.',
      related: [{ where: ['entity', 'sensors', better], message: 'The better sensor is listed here.' }],
    });
  }
});
