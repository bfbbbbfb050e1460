import type { Sound } from '@fl/core/format';
import type { Point } from '@fl/svg';
import { COMPASS_POINTS } from '../names';
import { playerOf, type ValidMission } from '../parts';
import type { Arrival, Order } from '../schema';

const ORIGIN: Point = [0, 0];

/** East and north of `from`, after going `length` on a compass heading. */
export function travel([east, north]: Point, heading: number, length: number): Point {
  const angle = (heading * Math.PI) / 180;
  return [east + length * Math.sin(angle), north + length * Math.cos(angle)];
}

/** One order that names a place, in metres from the group's start. */
export interface Leg {
  /** Its place among the group's orders, from 1. */
  step: number;
  from: Point;
  to: Point;
}

/** The legs of a group's orders, end to end. An order about another group has no known length, and is skipped. */
export function legsOf(orders: readonly (Sound<Order> | undefined)[] = []): Leg[] {
  const legs: Leg[] = [];
  for (const [index, order] of orders.entries()) {
    const { heading, distance } = typeof order?.destination === 'object' ? order.destination : {};
    if (heading === undefined || !distance) continue;
    const from = legs.at(-1)?.to ?? ORIGIN;
    legs.push({ step: index + 1, from, to: travel(from, heading, distance) });
  }
  return legs;
}

/** Where the lineup puts a group, in seconds of travel from the player: the file gives times and no distances. */
export interface Placement {
  arrival: Sound<Arrival>;
  at: Point;
  /** Where its range target is. */
  target: Point;
}

/** Places each group from its range target. One whose target has no place is set against the player. */
export function placeLineup(mission: ValidMission): Placement[] {
  const arrivals = new Map<number | undefined, Sound<Arrival>>();
  for (const arrival of mission.lineup ?? []) {
    if (arrival?.taskGroup !== undefined && !arrivals.has(arrival.taskGroup)) arrivals.set(arrival.taskGroup, arrival);
  }
  const player = playerOf(mission)?.id;
  const placed = new Map<Sound<Arrival>, Placement>();
  for (const first of arrivals.values()) {
    const chain = new Set<Sound<Arrival>>();
    let next: Sound<Arrival> | undefined = first;
    while (next && !placed.has(next) && !chain.has(next)) {
      chain.add(next);
      next = next.taskGroup === player ? undefined : arrivals.get(next.rangeTarget);
    }
    let target = (next && placed.get(next)?.at) ?? ORIGIN;
    for (const arrival of [...chain].reverse()) {
      const point = (COMPASS_POINTS as readonly unknown[]).indexOf(arrival.direction?.toUpperCase());
      const isAway = arrival.taskGroup !== player && point >= 0;
      const at = isAway ? travel(target, (point * 360) / COMPASS_POINTS.length, arrival.eta ?? 0) : target;
      placed.set(arrival, { arrival, at, target });
      target = at;
    }
  }
  return [...arrivals.values()].flatMap((arrival) => placed.get(arrival) ?? []);
}
