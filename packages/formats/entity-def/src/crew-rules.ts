import type { Path, Severity } from '@fl/core';
import { nearest, show } from '@fl/core/format';
import { REJECTED, type Rule, repeats } from './rule';

const SOLE_CHANNELS = new Set(['fly', 'radar', 'countermeasures', 'command']);

function stationsOf(owner: { stations?: readonly number[] } | undefined, path: Path): (readonly [number, Path])[] {
  return (owner?.stations ?? []).map((slot, index) => [slot, [...path, 'stations', index]]);
}

/** The game looks at turrets only when there are seats. */
function turretConsequence(crew: readonly unknown[]): { severity: Severity; outcome: string } {
  return crew.length > 0
    ? { severity: 'error', outcome: REJECTED }
    : { severity: 'warning', outcome: 'The game will reject the entity if you add a [[crew]] seat.' };
}

const checkTurrets: Rule = ({ value: { turrets = [], crew = [] } }, report) => {
  const { severity, outcome } = turretConsequence(crew);
  for (const { key, path, first } of repeats(
    turrets.map((turret, index) => [turret?.id, ['turrets', index, 'id']] as const),
  )) {
    report[severity]('entity/duplicate-turret', path, `Two turrets have the id ${show(key)}. ${outcome}`, {
      hint: 'Give each turret a different id.',
      related: [{ where: first, message: 'The other turret is here.' }],
    });
  }
  for (const [index, turret = {}] of turrets.entries()) {
    const limits = [
      ['az', turret.az_min_deg ?? -180, turret.az_max_deg ?? 180],
      ['el', turret.el_min_deg ?? -5, turret.el_max_deg ?? 85],
    ] as const;
    for (const [axis, least, most] of limits.filter(([, from, to]) => from > to)) {
      const message = `${axis}_min_deg (${least}) is greater than ${axis}_max_deg (${most}), so the turret cannot aim. ${outcome}`;
      report[severity]('entity/turret-limits', ['turrets', index, `${axis}_min_deg`], message, {
        hint: 'Swap the two values.',
      });
    }
  }
};

const checkStationsExist: Rule = ({ value: { hardpoints = [], turrets = [], crew = [] }, document }, report) => {
  const slots = new Set(hardpoints.map((station) => station?.slot));
  // A slot that could not be read may be the one that a seat or turret refers to.
  if (slots.has(undefined) || document.unread.length > 0) return;
  const named = [
    ...turrets.flatMap((turret, index) => stationsOf(turret, ['turrets', index])),
    ...crew.flatMap((seat, index) => stationsOf(seat, ['crew', index])),
  ];
  const hint =
    slots.size > 0
      ? `Use one of the existing slots: ${[...slots].slice(0, 20).join(', ')}.`
      : 'Add a [[hardpoints]] table with this slot number.';
  const { severity, outcome } = turretConsequence(crew);
  for (const [slot, path] of named) {
    if (!slots.has(slot))
      report[severity]('entity/unknown-station', path, `No hardpoint has slot number ${slot}. ${outcome}`, { hint });
  }
};

const checkSeats: Rule = ({ value: { crew = [], turrets = [] } }, report) => {
  const turretIds = new Set(turrets.map((turret) => turret?.id));
  for (const [index, seat = {}] of crew.entries()) {
    const { capabilities, turret, stations = [] } = seat;
    if (turret && !turretIds.has(turret) && !turretIds.has(undefined)) {
      report.error(
        'entity/unknown-turret',
        ['crew', index, 'turret'],
        `The turret ${show(turret)} does not exist. ${REJECTED}`,
        {
          suggestion: index < 50 ? nearest(turret, turretIds as Set<string>) : undefined,
          hint: 'Use the id of one of the [[turrets]] in this file.',
        },
      );
    }
    if (
      (turret || stations.length > 0) &&
      capabilities &&
      !capabilities.includes('fire') &&
      !capabilities.includes(undefined)
    ) {
      const message = `This seat has ${turret ? 'a turret' : 'stations'}, but not the "fire" capability. ${REJECTED}`;
      report.error('entity/seat-cannot-fire', ['crew', index, 'capabilities'], message, {
        hint: 'Add "fire" to its capabilities.',
      });
    }
    if (seat.empty && seat.bot) {
      const hint = 'Delete bot to leave the seat for a player, or delete empty.';
      report.error(
        'entity/empty-seat-with-bot',
        ['crew', index, 'bot'],
        `This seat is marked as empty, but also has a bot. ${REJECTED}`,
        { hint },
      );
    }
  }
};

/**
 * A seat fires its own stations and its turret's. No station may repeat, and a seat that can fire needs at least one.
 */
const checkFiredStations: Rule = ({ value: { crew = [], turrets = [] }, has }, report) => {
  const turretIndexes = new Map(turrets.map((turret, index) => [turret?.id, index] as const).reverse());
  const counted = new Set<number>();
  for (const [index, seat = {}] of crew.entries()) {
    const mount = seat.turret ? turretIndexes.get(seat.turret) : undefined;
    // A turret that is missing, or that two seats aim, has its own diagnostic.
    if (seat.turret && (mount === undefined || counted.has(mount))) continue;
    const owners: [{ stations?: readonly number[] } | undefined, Path][] = [[seat, ['crew', index]]];
    if (mount !== undefined) {
      owners.unshift([turrets[mount], ['turrets', mount]]);
      counted.add(mount);
    }
    const fired = owners.flatMap(([owner, path]) => stationsOf(owner, path));
    for (const { key, path, first } of repeats(fired)) {
      report.error('entity/repeated-station', path, `Hardpoint ${key} is listed twice for the same seat. ${REJECTED}`, {
        hint: 'List it only once. A seat automatically fires the stations of its turret.',
        related: [{ where: first, message: 'First listed here.' }],
      });
    }
    const rank = seat.capabilities?.indexOf('fire') ?? -1;
    const isUnread =
      owners.some(([owner, path]) => !owner?.stations && has([...path, 'stations'])) ||
      (seat.turret === undefined && has(['crew', index, 'turret']));
    if (rank < 0 || fired.length > 0 || isUnread) continue;
    const message = `This seat has the "fire" capability, but no stations to fire. ${REJECTED}`;
    report.error('entity/nothing-to-fire', ['crew', index, 'capabilities', rank], message, {
      hint: 'Give the seat stations, or a turret that has stations. Otherwise, remove "fire".',
    });
  }
};

/** Each control channel has one owner, so that the seats' inputs can be merged without conflict. */
const checkOwners: Rule = ({ value: { crew = [], turrets = [] } }, report) => {
  const turretsById = new Map(turrets.map((turret) => [turret?.id, turret]));
  const aimed = new Set<string>();
  const claims = crew.flatMap((seat = {}, index) => {
    const own = new Map<string, Path>();
    for (const [rank, channel = ''] of seat.capabilities?.entries() ?? []) {
      if (SOLE_CHANNELS.has(channel)) own.set(channel, ['crew', index, 'capabilities', rank]);
    }
    for (const [slot, path] of stationsOf(seat, ['crew', index])) own.set(`hardpoint ${slot}`, path);
    if (seat.turret) {
      const path = ['crew', index, 'turret'];
      own.set(`the turret ${show(seat.turret)}`, path);
      if (!aimed.has(seat.turret))
        for (const slot of turretsById.get(seat.turret)?.stations ?? []) own.set(`hardpoint ${slot}`, path);
      aimed.add(seat.turret);
    }
    return [...own];
  });
  for (const { key, path, first } of repeats(claims)) {
    report.error('entity/shared-control', path, `Two seats control ${key === 'fly' ? 'flying' : key}. ${REJECTED}`, {
      hint: 'Remove it from one of the two seats.',
      related: [{ where: first, message: 'The other seat is here.' }],
    });
  }
  const isCertain = crew.every((seat) => seat?.capabilities && !seat.capabilities.includes(undefined));
  if (crew.length > 0 && isCertain && !claims.some(([channel]) => channel === 'fly')) {
    report.error('entity/no-pilot', ['crew', 0, 'capabilities'], `No seat has the "fly" capability. ${REJECTED}`, {
      hint: 'Add "fly" to the capabilities of one seat.',
    });
  }
};

export const checkCrew: Rule = (subject, report) => {
  for (const rule of [checkTurrets, checkStationsExist, checkSeats, checkFiredStations, checkOwners])
    rule(subject, report);
};
