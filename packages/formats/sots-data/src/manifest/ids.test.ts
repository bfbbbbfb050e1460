import { candidate } from '@fl/core/format';
import { expect, it } from 'vitest';
import { addToManifest, game, manifest, removeFromManifest } from '../index';

const TEXT = '// Ids\n1\ta.weapon\n// DELETED - 2\n3\tb.weapon\n// the big one\n4\tc.weapon\n';
const ids = manifest.parse(TEXT);

it('keeps a tombstone when the entry below it is deleted', () => {
  expect(ids.edit(({ entries }) => entries.splice(1, 1)).text).toBe(TEXT.replace('3\tb.weapon\n', ''));
});

it('leaves a tombstone where a removed file was', () => {
  expect(removeFromManifest(ids, 'B').text).toBe(TEXT.replace('3\tb.weapon', '// DELETED - 3'));
  expect(removeFromManifest(ids, 'c.WEAPON').text).toBe(TEXT.replace('// the big one\n4\tc.weapon', '// DELETED - 4'));
  expect(removeFromManifest(manifest.parse('1 a.weapon\n2 b.weapon'), 'b').text).toBe('1 a.weapon\n// DELETED - 2');
});

it('never gives an id twice', () => {
  expect(addToManifest(removeFromManifest(ids, 'c'), 'd.weapon').value.entries.at(-1)).toEqual({
    id: 5,
    name: 'd.weapon',
  });
  for (const line of ['// REMOVED - 9 x.weapon', '//9 x.weapon', '9 x y.weapon']) {
    expect(addToManifest(manifest.parse(`1 a.weapon\n${line}\n`), 'b.weapon').value.entries.at(-1).id).toBe(10);
  }
});

it('refuses what is listed, what is not, and what is no file name', () => {
  expect(() => addToManifest(ids, 'A.weapon')).toThrow(/already has an id/);
  expect(() => addToManifest(ids, 'Weapons/d.weapon')).toThrow(/no folder/);
  expect(() => removeFromManifest(ids, 'z')).toThrow(/not listed/);
});

it('looks ids up in any case', () => {
  const registry = manifest.resolve(ids);
  expect([registry.idOf('B'), registry.idOf('b.Weapon'), registry.find(4).stem, registry.isDeleted(2)]).toEqual([
    3,
    3,
    'c',
    true,
  ]);
  expect(manifest.counts(ids)).toEqual({ ids: 3, deleted: 1 });
});

it.each([
  ['_WEAPONS.TXT', 'sots-manifest'],
  ['_shipsections.txt', 'sots-manifest'],
  ['_turrets.txt', 'sots-turrets'],
  ['_defaultweapons.txt', 'sots-default-weapons'],
  ['Strings.csv', 'sots-strings'],
  ['readme.txt', undefined],
])('knows %s by its name alone', (name, id) => {
  expect(game.formatOf(candidate(name, new Uint8Array()))?.id).toBe(id);
});

it('renumbers the very tombstone that was changed, of two for one id', () => {
  const twice = manifest.parse('// DELETED - 9\n// deleted: 9\n');
  expect(twice.edit(({ deleted }) => deleted.splice(0, 1, 4)).text).toBe('// DELETED - 4\n// deleted: 9\n');
});

it('refuses an id that would leave its line unread', () => {
  expect(() => ids.edit(({ entries }) => (entries[0].id = 'x'))).toThrow('would not be a valid row');
});
