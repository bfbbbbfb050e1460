import { expect, it } from 'vitest';
import { parse } from './index';

const doc = parse('T\t2\tWolves\t1\t2\t0\t0\t0\nO\t1\tHunt\t1\t0\t0\t0\t0\n');
const PLACE = { heading: 225, distance: 2000 };
const LISTS = { ships: 'taskGroups', orders: 'taskGroups', members: 'objectives', actions: 'objectives' };

function added(list, item) {
  const { text } = doc.edit((mission) => mission[LISTS[list]][0][list].push(item));
  return /^(TS|TO|OS|OA)\t.*/m.exec(text)[0].replaceAll('\t', ' ');
}

it.each([
  ['ships', { type: 'bomber' }, /^TS 1 0 /],
  ['ships', { type: 'fighter' }, /^TS 1 1 /],
  ['ships', { type: 'corvette' }, /^TS 0 3 /],
  ['orders', { order: 'hold', timer: 60 }, /^TO 9 60 1 0\.0 0$/],
  ['orders', { order: 'hold', destination: 2 }, /^TO 9 0 0 2 0$/],
  ['orders', { order: 'destroy', destination: 11 }, /^TO 1 0 0 11 0$/],
  ['orders', { order: 'location', destination: PLACE }, /^TO 8 0 1 225\.2000 0$/],
  ['orders', { order: 'location', destination: '225.2000' }, /^TO 8 0 1 225\.2000 0$/],
  ['members', { taskGroup: 2, ratio: PLACE }, /^OS 2 0 2 225\.2000 0$/],
  ['actions', { objective: 1, order: 'destroy', taskGroup: 2 }, /^OA 1 1 1 0 2 0\.0$/],
  [
    'actions',
    { taskGroup: 2, side: 'friend', ammo: {}, health: 1, fuel: 2, battery: 3, air: 4 },
    /^OA 0 2 0 .* 1 2 3 4$/,
  ],
])('adds to %s what follows from %j', (list, item, line) => {
  expect(added(list, item)).toMatch(line);
});

it.each([
  ['ships', { vehicle: 'boat', type: 'bomber' }, 'ships[0].type'],
  ['orders', { order: 'destroy' }, 'it is missing'],
  ['orders', { order: 'hold', destinationType: 'taskGroup' }, 'orders[0].destination'],
  ['members', { taskGroup: 2, ratio: 50 }, 'members[0].ratioTarget'],
])('does not guess for %s from %j', (list, item, message) => {
  expect(() => added(list, item)).toThrow(message);
});

function coordinateHints(longitude, latitude) {
  const { diagnostics } = parse(`M\t1\tA\t0\t0600\t0\t0\t0\t0\t0\t0\t0\t${longitude}\t${latitude}\n`);
  return diagnostics.filter(({ code }) => code === 'enigma/bad-coordinate').map(({ hint }) => hint);
}

it.each([
  ['-180.00.00', '90.0.0'],
  ['179.59.59W', 's89.59.59'],
  ['W.120.30', 'N.52.15'],
])('takes the place %s, %s', (longitude, latitude) => {
  expect(coordinateHints(longitude, latitude)).toEqual([]);
});

it.each([
  ['0.0.0', '95.70.99', 'at most 90 degrees. Write minutes and seconds'],
  ['0.0.0', '90.00.01', 'at most 90 degrees'],
  ['181.0.0', '0.0.0', 'at most 180 degrees'],
  ['20.60.00', '0.0.0', 'from 0 to 59'],
  ['0.0.0', 'N.95.00', 'at most 90 degrees'],
  ['52.15.00N', '0.0.0', 'Use E or W for a longitude'],
  ['-20.30.00E', '0.0.0', 'one sign or hemisphere letter'],
])('doubts the place %s, %s', (longitude, latitude, hint) => {
  expect(coordinateHints(longitude, latitude)).toEqual([expect.stringContaining(hint)]);
});
