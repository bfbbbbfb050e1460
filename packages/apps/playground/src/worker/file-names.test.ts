import { expect, test } from 'vitest';
import { TakenPaths } from './file-names';

const taken = new TakenPaths(['Weapons/gun.weapon', 'Weapons/Épée.weapon', 'aux/a.txt', 'gui/a.txt', 'GUI/b.txt']);

test.each([
  ['', 'Type a name'],
  ['Weapons/', 'Type a name'],
  ['/a', 'start with a slash'],
  ['a//b', 'two in a row'],
  ['../a', '".."'],
  ['a\tb', 'control character'],
  ['é'.repeat(128), '255 bytes'],
  ['C:/a', 'does not allow :'],
  ['a./b', 'end in a dot'],
  ['Weapons/NUL.weapon', 'reserves the name NUL'],
  ['Weapons', 'already a folder'],
  ['Weapons/gun.weapon', 'already a file'],
  ['Weapons/gun.weapon/a', 'is a file'],
  ['Weapons/GUN.weapon', 'Weapons/gun.weapon, which differs only in letter case'],
  ['weapons/new.weapon', 'Weapons, which differs only in letter case'],
  ['Weapons/épée.weapon', 'letter case'],
])('%j is refused', (path, reason) => {
  expect(taken.whyNot(path)).toContain(reason);
});

test.each(['Weapons/new.weapon', 'a b/.c', 'console.txt', 'aux/b.txt', 'gui/c.txt'])('%j is free', (path) => {
  expect(taken.whyNot(path)).toBeUndefined();
});
