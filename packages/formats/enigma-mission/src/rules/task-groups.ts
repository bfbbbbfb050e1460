import type { Path } from '@fl/core';
import type { Sound } from '@fl/core/format';
import { type Context, each, isListRead, playerOf } from '../parts';
import { isAllRead } from '../rows/read';
import type { Ship, TaskGroup } from '../schema';

const MOST_ORDERS = 40;

function checkShip({ report }: Context, { faction }: Sound<TaskGroup>, ship: Sound<Ship>, path: Path): void {
  const { vehicle, type, altitude = 0, depth = 0 } = ship;
  const inapplicable = (key: keyof Ship, message: string): void =>
    report.warning('enigma/not-applicable', [...path, key], message, {
      hint: 'Write 0.',
      fix: { title: 'Change to 0', safe: false, replacement: '0' },
    });
  const isOther = type !== undefined && type !== 'submarine';
  if (
    ship.class !== undefined &&
    ship.class !== 'typeVII' &&
    (isOther || (faction !== undefined && faction !== 'german'))
  ) {
    inapplicable('class', `Only a German submarine can have a class, but this vehicle has the class ${ship.class}.`);
  }
  if (altitude > 0 && vehicle === 'boat')
    inapplicable('altitude', `Only a plane can have an altitude, but this boat has an altitude of ${altitude}%.`);
  if (depth > 0 && isOther) inapplicable('depth', `This ${type} cannot dive, but its depth is ${depth} m.`);
}

function checkGroup(context: Context, group: Sound<TaskGroup>, at: Path): void {
  const { rows, report } = context;
  const { id, ships = [], orders = [] } = group;
  if (ships.length === 0 && isListRead(rows, at, 'ships')) {
    report.error('enigma/no-ships', at, 'This task group has no ships, but it needs at least one.', {
      hint: 'Add a TS line below it.',
    });
  }
  if (orders.length > MOST_ORDERS) {
    const message = `This task group has ${orders.length} orders, but the game's limit is ${MOST_ORDERS}.`;
    report.error('enigma/too-many-orders', [...at, 'orders', MOST_ORDERS], message, {
      hint: 'Remove some orders, for example by using fewer, longer legs.',
    });
  }
  if (group.destinationType !== undefined) {
    const message =
      'This T line has eight fields, with a destination instead of a count of orders. This seems to be an older form.';
    report.info('enigma/destination-header', at, message, {
      hint: 'No change is needed if the game accepts it. Otherwise, end the line with the number of TO lines, and put the destination in a TO line.',
    });
  }
  for (const [ship, path] of each(ships, ...at, 'ships')) checkShip(context, group, ship, path);
  for (const [{ order, destinationType, destination }, path] of each(orders, ...at, 'orders')) {
    if (order !== 'destroy' || destinationType !== 'taskGroup' || id === undefined || destination !== id) continue;
    report.warning(
      'enigma/destroys-itself',
      [...path, 'destination'],
      `Task group ${id} is ordered to destroy itself.`,
      { hint: 'Write the id of another group.' },
    );
  }
}

function checkPlayer({ mission, rows, report }: Context): void {
  const player = playerOf(mission);
  if (player?.id === undefined || (player.id !== 1 && !isAllRead(rows, 'T'))) return;
  const index = mission.taskGroups?.indexOf(player) ?? 0;
  const at = ['taskGroups', index];
  if (player.id !== 1 || index > 0) {
    const message =
      index > 0
        ? "Task group 1 is not the first in the file, so either could be the player's."
        : "No task group has the id 1, so fl assumes that the first group is the player's.";
    report.warning('enigma/unclear-player', [...at, 'id'], message, {
      hint: "Put the player's group first, and give it the id 1.",
    });
  }
  const { length } = player.ships ?? [];
  if (length > 1) {
    const message = `The player's group has ${length} ships, but it must contain only the player's ship.`;
    report.error('enigma/player-ships', [...at, 'ships', 1], message, {
      hint: 'Move the other ships to a separate task group.',
    });
  }
  if (player.side === 'enemy')
    report.warning('enigma/enemy-player', [...at, 'side'], "The player's group is marked as an enemy.", {
      hint: 'Write 0, for friend.',
    });
}

export function checkTaskGroups(context: Context): void {
  for (const [group, path] of each(context.mission.taskGroups, 'taskGroups')) checkGroup(context, group, path);
  checkPlayer(context);
}
