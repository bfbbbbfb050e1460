import { type Draw, fill } from '@fl/testing';
import { schema, type Weapon } from './schema';

type Homing = NonNullable<Weapon['seeker']>;

const FEET_IN_A_MILE = 6076;

function homingFrom(draw: Draw, { type, fire_and_forget, requires_designator }: Homing, range: number): Homing {
  const sensor = { sensor_id: `demo:${draw.name()}` };
  const ownLobe = { fov_deg: draw.integer(1, 180), acquisition_nm: range };
  return {
    type,
    ...draw.pick([sensor, sensor, {}, ownLobe]),
    ...(fire_and_forget !== undefined && { fire_and_forget }),
    ...(requires_designator !== undefined && { requires_designator }),
    ...(type === 'active-radar' && { pitbull_nm: draw.number(1, range) }),
    ...(draw.chance() && { loft_bias_deg: draw.integer(1, 45), loft_range_nm: draw.number(1, range) }),
  };
}

/** A weapon of any type, with the tables that its type needs. */
export function validWeapon(draw: Draw): Weapon {
  const range = draw.integer(2, 80);
  const type = draw.pick(['missile', 'missile', 'missile', 'bomb', 'bomb', 'rocket', 'gun', 'pod', 'fuel'] as const);
  const { weapon, load, countermeasures, performance, warhead, seeker, guidance } = fill(draw, schema.root, {
    'weapon.id': () => `demo:${draw.name()}`,
    'weapon.name': () => draw.phrase(),
    'weapon.type': () => type,
    weight_lb: () => draw.number(12, 4000),
    drag_factor: () => draw.number(0, 0.2, 3),
    max_range_nm: () => undefined,
    standoff_range_ft: () => undefined,
    min_range_nm: () => draw.number(0, 1),
    motor_burn_time_s: () => undefined,
    max_g: () => draw.number(0, 60),
    nuclear: () => false,
    yield_kt: () => undefined,
  });
  if (type === 'pod' || type === 'fuel') return { weapon, load };
  const homing = seeker ?? guidance;
  return {
    weapon,
    ...(homing && { [draw.pick(['seeker', 'guidance'])]: homingFrom(draw, homing, range) }),
    performance: {
      ...(type === 'bomb' ? { standoff_range_ft: range * FEET_IN_A_MILE } : { max_range_nm: range }),
      ...performance,
      ...((type === 'missile' || type === 'rocket') && { motor_burn_time_s: draw.number(1, 20) }),
    },
    warhead: {
      blast_radius_ft: draw.integer(0, 900),
      damage: draw.integer(1, 500),
      ...warhead,
      ...(draw.chance(0.2) && { nuclear: true, yield_kt: draw.number(0.1, 300) }),
    },
    ...(countermeasures && { countermeasures }),
    load,
  };
}
