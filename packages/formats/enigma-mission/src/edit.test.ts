import { EditError } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { missionIndex, parse, stringify } from './index';
import { barred, convoy, convoyWith, tabbed } from './samples.fixture';

const edited = (text, recipe) => barred(parse(tabbed(text)).edit(recipe).text);
const MERCHANT = 'TS|0|2|0|0|0.0.0.0.0.0.0.0.0.0.0.0|100|0|100|0|0|100|100';

describe('counts', () => {
  it("adding a ship updates its group's header and nothing else", () => {
    const result = convoy.edit((mission) => mission.taskGroups[1].ships.push({ type: 'merchant' }));
    const expected = barred(convoy.text)
      .replace('14|0|0|1|3|4', '14|0|0|1|4|4')
      .replace('TO|8|0|1|45.3000', `${MERCHANT}\r\n$&`);
    expect(barred(result.text)).toBe(expected);
  });

  it('a wrong count stays until its own list changes length', () => {
    const text = 'T|1|a|0|0|7|7|07\nTM|0|0|x\n';
    expect(edited(text, (m) => (m.taskGroups[0].messages[0].text = 'y'))).toBe('T|1|a|0|0|7|7|07\nTM|0|0|y\n');
    expect(edited(text, (m) => m.taskGroups[0].messages.pop())).toBe('T|1|a|0|0|0|7|07\n');
  });

  it('a count includes a line that could not be read', () => {
    expect(edited('L|1\nLS|1\n', (m) => m.lineup.push({ taskGroup: 2, direction: 'N' }))).toBe(
      'L|2\nLS|2|0|0|0|N|0\nLS|1\n',
    );
  });
});

describe('cells', () => {
  it('one part of a dotted cell changes, and spelling is kept', () => {
    const recipe = ({ taskGroups: [{ orders }] }) =>
      Object.assign(orders[0], { timer: 90, destination: { heading: 45, distance: 2500 } });
    expect(edited('T|1|a|0|0|0|0|1\nTO|8|0060|1|045.2000 0||', (m) => recipe(m))).toBe(
      'T|1|a|0|0|0|0|1\nTO|8|0090|1|045.2500 0||',
    );
  });

  it('short ammunition is not padded', () => {
    const text = 'T|1|a|0|0|0|1|0\nTS|0|3|0|0|1.2.3|1|1|1|0|0|0|0\n';
    expect(edited(text, (m) => (m.taskGroups[0].ships[0].ammo[1] = 9))).toBe(text.replace('1.2.3', '1.9.3'));
  });

  it('a T header changes form only when asked', () => {
    const old = 'T|1|a|0|0|0|0|0|2\n';
    const order = { order: 'hold', destinationType: 'taskGroup', destination: 1 };
    expect(edited(old, (m) => m.taskGroups[0].orders.push(order))).toBe(`${old}TO|9|0|0|1|0\n`);
    const toUsual = ({ taskGroups: [group] }) =>
      Object.assign(group, { destinationType: undefined, destination: undefined });
    expect(edited(old, (m) => toUsual(m))).toBe('T|1|a|0|0|0|0|0\n');
  });

  it('a bare D gets its tab, and a quoted cell keeps its quotes', () => {
    expect(edited('D\n"D"|"b"\n', (m) => (m.description = ['a', 'say "b"']))).toBe('D|a\n"D"|"say ""b"""\n');
  });
});

describe('blocks', () => {
  const TWO = 'T|1|a|0|0|1|0|0\nTM|0|0|x\n\nT|2|b|0|0|1|0|0\n// mine\nTM|0|0|y\n\nD|end';

  it('a group moves with its rows, and an unknown line stays', () => {
    expect(edited(TWO, (m) => m.taskGroups.reverse())).toBe(
      'T|2|b|0|0|1|0|0\nTM|0|0|y\n\nT|1|a|0|0|1|0|0\nTM|0|0|x\n// mine\n\nD|end',
    );
  });

  it('a new group is spaced like the others', () => {
    const result = edited(TWO, (m) => m.taskGroups.push({ id: 3, description: 'c', side: 'enemy' }));
    expect(result).toBe(TWO.replace('D|end', 'T|3|c|1|0|0|0|0\n\nD|end'));
  });

  it('a new section goes in its usual place', () => {
    expect(edited('T|1|a|0|0|0|0|0\nD|end\n', (m) => Object.assign(m, { lineup: [], victory: {} }))).toBe(
      'T|1|a|0|0|0|0|0\nV|0|0\nL|0\nD|end\n',
    );
  });
});

describe('refusals', () => {
  it.each([
    [(m) => (m.mission.name = 'a\tb'), 'mission.name: a field cannot contain a tab'],
    [(m) => m.description.push('a\tb'), 'description[3]: a field cannot contain a tab'],
    [(m) => (m.description[0] = 'a\nb'), 'description[0]: a field cannot contain a line break'],
    [(m) => (m.mission.name = '→'), 'mission.name: the file is saved as Windows-1252'],
    [(m) => (m.mission.weather = 'stromy'), 'but is "stromy". Did you mean "stormy"?'],
    [(m) => (m.mission.pionts = 1), 'mission.pionts: this kind of file cannot store that key. Did you mean "points"?'],
    [(m) => (m.mission.weather = 7), '7 would be read back as "stormy"'],
    [(m) => delete m.mission.name, 'mission.name: it is missing'],
    [(m) => (m.taskGroups[0].ships[0].ammo.torpedos = 1), 'Did you mean "torpedoes"?'],
    [(m) => (m.taskGroups[0].ships[0].vehicle = 'plane'), 'ships[0].type: it must be one of bomber, fighter'],
    [(m) => (m.taskGroups[1].orders[0].destination = 225.2), 'destination: it must be a heading and a distance'],
    [(m) => (m.taskGroups[1].ships = 3), 'taskGroups[1].ships: it must be a list'],
  ])('%# names path and cause', (recipe, message) => {
    const attempt = () => convoy.edit((mission) => recipe(mission));
    expect(attempt).toThrow(EditError);
    expect(attempt).toThrow(message);
  });

  it('a group is not taken from above its unread line', () => {
    expect(() => convoyWith('TO|1|300|0|1|0', 'TO|1').edit((m) => m.taskGroups.pop())).toThrow('Fix that line first');
  });
});

describe('stringify', () => {
  it('gives the sample back from its value', () => {
    expect(stringify(convoy.value)).toBe(convoy.text);
  });

  it('fills in what a person leaves out', () => {
    const mission = { id: 1, name: 1942, time: 600, longitude: '0.0.0', latitude: '0.0.0' };
    const orders = [{ order: 'location', destinationType: 'location', destination: '225.2000' }];
    const group = {
      id: 1,
      description: 'a',
      side: 'friend',
      ships: [{ type: 'merchant', ammo: { mines: 3 } }],
      orders,
    };
    expect(barred(stringify({ mission, taskGroups: [group] })).split('\r\n')).toEqual([
      'M|1|1942|0|0600|0|0|0|0|0|0|0|0.0.0|0.0.0',
      'T|1|a|0|0|0|1|1',
      MERCHANT.replace('0.0.0.0.0', '0.0.0.0.3'),
      'TO|8|0|1|225.2000|0',
      '',
    ]);
  });

  it('carries a tab that a file can hold', () => {
    expect(stringify({ description: ['a\tb'] })).toBe('D\ta\tb\r\n');
  });
});

it('refuses to remove a row along with cells that could not be read', () => {
  expect(() => edited('O|1|a|0|0|0|0|0|surplus\n', (m) => m.objectives.pop())).toThrow('could not be parsed');
});

it('refuses to leave only stray zeros, which would pass for UTF-16', () => {
  const index = missionIndex.parse('N\t1\tPatrols\t\t\r\0\n\0\n');
  expect(() => index.update({ packages: [] })).toThrow('another encoding');
});
