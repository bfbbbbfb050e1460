import { type Field, fieldAt } from '@fl/core/schema';
import { type Draw, type Fillers, fill } from '@fl/testing';
import { type Entity, schema } from './schema';

type Seat = NonNullable<Entity['crew']>[number];

function fillersFor(draw: Draw): Fillers {
  const defId = () => `demo:${draw.name()}`;
  return {
    'entity.id': defId,
    'entity.name': () => draw.phrase(),
    'sensors[]': defId,
    'allowed[]': defId,
    'light.hp_fraction': () => draw.number(0.7, 1),
    'heavy.hp_fraction': () => draw.number(0.3, 0.6),
    'critical.hp_fraction': () => draw.number(0.01, 0.2),
    thrust_factor: () => draw.number(0, 1),
    control_factor: () => draw.number(0, 1),
    az_min_deg: () => draw.integer(-180, 0),
    az_max_deg: () => draw.integer(0, 180),
    el_min_deg: () => draw.integer(-20, 0),
    el_max_deg: () => draw.integer(0, 85),
    mount_orient: () => [0, 0, 0, 1],
    stations: () => undefined,
    turret: () => undefined,
    crew: () => undefined,
  };
}

/** A pilot, and a gunner for each turret. No two seats share a control, and each that fires has something to fire. */
function crewOf(draw: Draw, { hardpoints = [], turrets = [] }: Entity): Seat[] {
  const seatWith = (duties: Partial<Seat>): Seat => {
    const seat = fill(draw, fieldAt(schema.root, ['crew', 0]) as Field<Seat>, fillersFor(draw));
    if (seat.empty) delete seat.bot;
    return { ...seat, ...duties };
  };
  const free = hardpoints.map(({ slot }) => slot);
  const gunners = turrets.slice(0, free.length).map((turret) => {
    turret.stations = free.splice(0, 1);
    return seatWith({ capabilities: ['fire'], turret: turret.id });
  });
  const capabilities: Seat['capabilities'] = ['fly', ...draw.some(['radar', 'countermeasures', 'command'] as const)];
  const duties: Partial<Seat> = { capabilities };
  if (free.length > 0) {
    capabilities.push('fire');
    duties.stations = free;
  }
  return [seatWith(duties), ...gunners];
}

/** An entity of any category, whose seats, turrets and hardpoints refer to each other. */
export function validEntity(draw: Draw): Entity {
  const value = fill(draw, schema.root, fillersFor(draw));
  const { entity, hardpoints = [] } = value;
  entity.mesh ??= draw.name();
  if (entity.category === 'air_vehicle') entity.flight_model ??= draw.name();
  if (entity.category !== 'projectile') delete entity.projectile_kind;
  if (value.deck) entity.accepts_landings = true;

  const subsystems = value.damage?.subsystems ?? {};
  const otherEngines = draw.pick([['engine'], ['engine_left', 'engine_right']] as const);
  for (const key of otherEngines) delete subsystems[key];
  for (const part of Object.values(subsystems)) part.hp ??= draw.integer(1, 100);

  for (const [slot, station] of hardpoints.entries()) {
    station.slot = slot;
    station.default = draw.pick([...station.allowed, '']);
  }
  if (draw.chance(0.7)) value.crew = crewOf(draw, value);
  return value;
}
