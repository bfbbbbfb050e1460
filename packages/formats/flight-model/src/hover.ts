import type { Frozen } from '@fl/core';
import type { Resolved } from '@fl/core/schema';
import type { FlightModel, Helicopter, Multirotor } from './schema';
import { GRAVITY } from './trim/atmosphere';

/** The lift of all rotors at sea level and the weight with full fuel, in newtons. */
export function rotorForces(model: unknown, payloadKg = 0): { thrust: number; weight: number } | undefined {
  const {
    flight_model: body,
    multirotor,
    helicopter,
  } = model as Resolved<Omit<Multirotor, 'aircraft'> & Omit<Helicopter, 'aircraft'>>;
  const thrust =
    helicopter?.main_rotor_max_thrust_n ?? (multirotor?.rotor_count ?? 0) * (multirotor?.rotor_thrust_max_n ?? 0);
  if (!thrust || body?.mass_kg === undefined || body.fuel_kg === undefined) return undefined;
  return { thrust, weight: (body.mass_kg + body.fuel_kg + payloadKg) * GRAVITY };
}

/** A rotorcraft's greatest thrust at sea level over its weight with full fuel; `undefined` for other vehicles. */
export function thrustToWeight(model: Frozen<Resolved<FlightModel>>, payloadKg = 0): number | undefined {
  const forces = rotorForces(model, payloadKg);
  return forces && forces.thrust / forces.weight;
}

/** The throttle at which a rotorcraft hovers at sea level, out of ground effect. Above 1 it cannot. */
export function hoverThrottle(model: Frozen<Resolved<FlightModel>>, payloadKg = 0): number | undefined {
  const forces = rotorForces(model, payloadKg);
  return forces && forces.weight / forces.thrust;
}
