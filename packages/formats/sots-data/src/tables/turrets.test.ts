import { expect, it } from 'vitest';
import { turretTable } from '../index';

const TEXT =
  'small   tiny   standard   300  45  1.00  1.00  "a.x"\nmedium  small  standard   900  30  1.00  0.25  ""  // none\n';
const table = turretTable.parse(TEXT);

it('keeps the columns when a cell changes width', () => {
  expect(table.edit(({ rows }) => Object.assign(rows[1], { health: 1200 })).text).toBe(TEXT.replace('  900', ' 1200'));
});

it('sets a new row under the one above', () => {
  const row = { ...table.value.rows[0], mount_size: 'large', turret_class: 'beam', health: 2700, track_speed: 5 };
  expect(table.edit(({ rows }) => rows.push(row)).text).toBe(
    `${TEXT}large   tiny   beam      2700   5  1.00  1.00  "a.x"\n`,
  );
});

it('answers which turrets exist, in any case', () => {
  const turrets = turretTable.resolve(table);
  expect(turrets.find('MEDIUM', 'small', 'Standard')).toMatchObject({ health: 900, model: '', line: 2 });
  expect([turrets.hasWeaponPair('tiny', 'standard'), turrets.hasBankPair('tiny', 'standard')]).toEqual([true, false]);
});

it('refuses null for its rows', () => expect(() => table.update({ rows: null })).toThrow('it must be a list'));

it('keeps CR CR LF whole, as the ending of one line', () => {
  const doubled = (text) => text.replaceAll('\n', '\r\r\n');
  const recipe = ({ rows }) => rows.reverse().push({ ...rows[1], health: 5 });
  expect(turretTable.parse(doubled(TEXT)).edit(recipe).text).toBe(doubled(table.edit(recipe).text));
});

it('refuses to bring a stray byte order mark to the front', () => {
  expect(() => turretTable.parse(`${TEXT}ï»¿// joined\n`).update({ rows: [] })).toThrow('another encoding');
});
