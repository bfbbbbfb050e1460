import type { Sound } from '@fl/core/format';
import {
  axes,
  type Box,
  boundsOf,
  type Child,
  colors,
  element,
  fitBounds,
  legend,
  type Point,
  type Projection,
  pathData,
  picture,
  shorten,
  sourceAttributes,
  text,
} from '@fl/svg';
import { playerOf, type ValidMission } from '../parts';
import type { Order, TaskGroup } from '../schema';
import { legsOf, placeLineup } from './geometry';

type Group = Sound<TaskGroup>;

const WIDTH = 1000;
const LEFT = 76;
const LINEUP: Box = { x: LEFT, y: 96, width: 560, height: 420 };
const ROSTER_AT = LINEUP.x + LINEUP.width + 24;
const ROSTER_ROW = 34;
const TRACK = { width: 232, height: 200, across: 3, stride: 326 };
const LINE = 15;
const MOST_ORDERS_LISTED = 8;
const SMALL = { 'font-size': 11, fill: colors.muted };
const HALO = { stroke: colors.paper, 'stroke-width': 3, 'paint-order': 'stroke' };
const BOLD = { 'font-weight': 'bold' };

function colorOf(group: Group | undefined, player: Group | undefined): string {
  if (group?.side === undefined) return colors.muted;
  if (group === player) return colors.green;
  return group.side === 'enemy' ? colors.vermilion : colors.blue;
}

function nameOf(id: number | undefined, group: Group | undefined): string {
  return `${id ?? '?'}  ${group?.description ?? '(no such task group)'}`;
}

function describeShips(group: Group | undefined): string {
  const counts = new Map<string, number>();
  for (const { type = 'unknown' } of group?.ships?.map((ship) => ship ?? {}) ?? [])
    counts.set(type, (counts.get(type) ?? 0) + 1);
  return Array.from(counts, ([type, count]) => `${count} ${type}`).join(', ');
}

function describeOrder({ order, destination, timer, trigger }: Sound<Order> = {}): string {
  const place =
    typeof destination === 'object' && destination.distance
      ? `${destination.heading ?? '?'}° for ${destination.distance} m`
      : '';
  const what = `${order ?? '?'} ${typeof destination === 'number' ? `group ${destination}` : place}`.trim();
  return [what, timer && `${timer} s`, trigger && `fires objective ${trigger}`].filter(Boolean).join(', ');
}

function pointer([x, y]: Point, heading: number, shape: string, color: string): Child {
  return element('path', {
    d: shape,
    fill: color,
    transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${heading})`,
  });
}

/** A frame around some points and the origin, at least `least` across, so that a lone point still gets sensible ticks. */
function frame(points: readonly Point[], box: Box, least: number, padding: number): Projection {
  return fitBounds(boundsOf([...points, [-least / 2, -least / 2], [least / 2, least / 2]]), box, { padding });
}

/** Groups some marks, and links them to a value of the mission. */
function linkedTo(path: readonly (string | number)[], ...marks: Child[]): Child {
  return element('g', sourceAttributes({ path }), marks);
}

function drawLineup(mission: ValidMission): { drawing: Child; bottom: number } {
  const placements = placeLineup(mission);
  const player = playerOf(mission);
  const groups = new Map(mission.taskGroups?.toReversed().map((group) => [group?.id, group]));
  const { x, y, point } = frame(
    placements.map(({ at }) => at),
    LINEUP,
    20,
    40,
  );
  const sharing = new Map<string, number>();
  const parts = placements.map(({ arrival, at, target }, index) => {
    const { taskGroup: id, heading, direction = '?', eta = '?', rangeTarget } = arrival;
    const group = groups.get(id);
    const color = colorOf(group, player);
    const [left, top] = point(at);
    const spot = `${Math.round(left / 12)} ${Math.round(top / 12)}`;
    const rank = sharing.get(spot) ?? 0;
    sharing.set(spot, rank + 1);
    const row = LINEUP.y + 12 + index * ROSTER_ROW;
    const arrives =
      group === player
        ? 'the player'
        : `${eta} s ${direction} of ${rangeTarget ? `group ${rangeTarget}` : 'the player'}`;
    const room = WIDTH - ROSTER_AT - 12;
    return {
      link: element('path', {
        d: pathData([point(target), point(at)]),
        stroke: color,
        'stroke-dasharray': '4 4',
        fill: 'none',
      }),
      marks: linkedTo(
        ['lineup', mission.lineup?.indexOf(arrival) ?? 0],
        heading === undefined
          ? element('circle', { cx: left, cy: top, r: 5, fill: color })
          : pointer([left, top], heading, 'M0 -11L7 9L0 5L-7 9Z', color),
        text(left + 13, top + 4 + rank * 13, id, { ...BOLD, ...HALO, fill: color }),
        text(ROSTER_AT, row, shorten(nameOf(id, group), room / 1.1), { ...BOLD, fill: color }),
        text(ROSTER_AT, row + 14, shorten([arrives, describeShips(group)].filter(Boolean).join('; '), room, 11), SMALL),
      ),
    };
  });
  const drawing = [
    text(LINEUP.x, LINEUP.y - 10, placements.length > 0 ? 'Lineup' : 'Lineup: none', { ...BOLD, 'font-size': 14 }),
    axes(x, y, { xLabel: 'Seconds of travel east of the player', yLabel: 'Seconds north' }),
    parts.map(({ link }) => link),
    parts.map(({ marks }) => marks),
  ];
  return { drawing, bottom: LINEUP.y + Math.max(LINEUP.height + 44, placements.length * ROSTER_ROW) };
}

function orderLines({ orders = [] }: Group): string[] {
  const lines = orders.slice(0, MOST_ORDERS_LISTED).map((order, index) => `${index + 1}. ${describeOrder(order)}`);
  return orders.length > lines.length ? [...lines, `and ${orders.length - lines.length} more`] : lines;
}

function drawTrack(group: Group, position: number, color: string, box: Box): Child {
  const path = ['taskGroups', position];
  const legs = legsOf(group.orders);
  const { x, y, point } = frame(
    legs.map(({ to }) => to),
    box,
    legs.length > 0 ? 20 : 2000,
    22,
  );
  const [startX, startY] = point([0, 0]);
  const room = TRACK.stride - 50;
  return linkedTo(
    path,
    text(box.x, box.y - 8, shorten(nameOf(group.id, group), room / 1.1), { ...BOLD, fill: color }),
    axes(x, y, { xLabel: 'Metres east of its start', yLabel: 'Metres north' }),
    element('path', {
      d: pathData([point([0, 0]), ...legs.map(({ to }) => point(to))]),
      stroke: color,
      'stroke-width': 2,
      fill: 'none',
    }),
    element('circle', { cx: startX, cy: startY, r: 4, fill: colors.paper, stroke: color, 'stroke-width': 2 }),
    legs.map(({ step, from, to }) => {
      const heading = Math.round((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI);
      const [left, top] = point(to);
      return linkedTo(
        [...path, 'orders', step - 1],
        pointer([left, top], heading, 'M0 -2L5 9L-5 9Z', color),
        text(left + 8, top - 5, step, { ...HALO, 'font-size': 11 }),
      );
    }),
    orderLines(group).map((line, index) =>
      linkedTo(
        [...path, 'orders', index],
        text(box.x, box.y + box.height + 54 + index * LINE, shorten(line, room, 11), SMALL),
      ),
    ),
  );
}

function drawTracks(mission: ValidMission, top: number): { drawing: Child; bottom: number } {
  const player = playerOf(mission);
  const groups = mission.taskGroups?.flatMap((group) => (group?.orders?.length ? [group] : [])) ?? [];
  const drawing: Child[] = [groups.length > 0 && text(LEFT, top + 24, 'Orders and legs', { ...BOLD, 'font-size': 14 })];
  let bottom = top + (groups.length > 0 ? 26 : 0);
  for (let first = 0; first < groups.length; first += TRACK.across) {
    const row = groups.slice(first, first + TRACK.across);
    const y = bottom + 28;
    for (const [column, group] of row.entries()) {
      drawing.push(
        drawTrack(group, mission.taskGroups?.indexOf(group) ?? 0, colorOf(group, player), {
          x: LEFT + column * TRACK.stride,
          y,
          width: TRACK.width,
          height: TRACK.height,
        }),
      );
    }
    bottom = y + TRACK.height + 50 + LINE * Math.max(...row.map((group) => orderLines(group).length));
  }
  return { drawing, bottom };
}

/** The lineup around the player, and below it a plot of the legs of each group that has orders. North is up. */
export function renderMission(mission: ValidMission): string {
  const { name: title = 'Mission', time, weather, latitude, longitude } = mission.mission ?? {};
  const facts = [
    time,
    weather && `${weather} seas`,
    latitude && `latitude ${latitude}`,
    longitude && `longitude ${longitude}`,
  ];
  const lineup = drawLineup(mission);
  const tracks = drawTracks(mission, lineup.bottom);
  const sides = [
    { label: 'Player', color: colors.green },
    { label: 'Friend', color: colors.blue },
    { label: 'Enemy', color: colors.vermilion },
  ];
  return picture(
    { title, width: WIDTH, height: tracks.bottom + 12 },
    text(LEFT, 34, shorten(title, (WIDTH - 2 * LEFT) / 1.1, 20), { ...BOLD, 'font-size': 20 }),
    text(LEFT, 54, shorten(facts.filter(Boolean).join(' · '), WIDTH - 2 * LEFT), { fill: colors.muted }),
    legend(sides, { x: ROSTER_AT - 2, y: LINEUP.y - 24, width: WIDTH - ROSTER_AT }),
    lineup.drawing,
    tracks.drawing,
  );
}
