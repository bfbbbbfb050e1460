import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createArchive, openArchive } from '@fl/archive';
import { describe, expect, test } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { parse } from '../index';
import { mergeOne, mergeSets, textOf } from './merge.fixture';

const lines = (word) => Array.from({ length: 9 }, (_, at) => `${word} ${at}\n`).join('');
const NOTES = lines('note');

describe('files', () => {
  const base = { 'a.toml': 'a = 1\n', 'b.toml': 'b = 1\n' };

  test('one that a side lacks is deleted, or with overlays unchanged and left out', async () => {
    const sides = [{ 'a.toml': 'a = 2\n' }, { ...base, 'c.txt': 'c' }];
    expect((await mergeSets(base, ...sides)).texts).toEqual({ 'a.toml': 'a = 2\n', 'c.txt': 'c' });
    const overlaid = await mergeSets(base, { 'a.toml': 'a = 2\n' }, { 'c.txt': 'c' }, { overlays: true });
    expect([overlaid.texts, overlaid.conflicts]).toEqual([{ 'a.toml': 'a = 2\n', 'c.txt': 'c' }, []]);
  });

  test.each([
    ['a value', 'a = 2\n', 1],
    ['a comment', 'a = 1 # why\n', 1],
    ['only the layout', '\r\na=1\r\n', 0],
  ])('a deletion against a change of %s', async (_, text, count) => {
    const { conflicts, texts } = await mergeSets({ 'a.toml': 'a = 1\n' }, {}, { 'a.toml': text });
    expect(conflicts).toHaveLength(count);
    expect(texts).toEqual(count > 0 ? { 'a.toml': text } : {});
  });

  test('two new files of one name conflict unless they say the same', async () => {
    expect((await mergeSets({}, { 'a.toml': 'a = 1' }, { 'A.TOML': 'a=1\n' })).texts).toEqual({ 'a.toml': 'a = 1' });
    expect((await mergeSets({}, { 'a.toml': 'a = 1' }, { 'a.toml': 'b = 1' })).conflicts).toMatchObject([
      { kind: 'file' },
    ]);
  });

  test('a renamed one gets the other side’s edits', async () => {
    const merged = await mergeSets({ 'a.md': NOTES }, { 'a.md': `${NOTES}end\n` }, { 'b.md': `top\n${NOTES}` });
    expect([merged.texts, [...merged.moves]]).toEqual([{ 'b.md': `top\n${NOTES}end\n` }, [['a.md', 'b.md']]]);
  });

  test('two new names are a conflict, and so is one against a deletion', async () => {
    const sets = [{ 'a.md': NOTES }, { 'b.md': NOTES }, { 'c.md': NOTES }];
    expect(await mergeSets(...sets, { prefer: 'theirs' })).toMatchObject({
      texts: { 'c.md': NOTES },
      conflicts: [{ kind: 'name', base: 'a.md', ours: 'b.md', theirs: 'c.md' }],
    });
    expect(await mergeSets(sets[0], {}, sets[2])).toMatchObject({ texts: sets[2], conflicts: [{ kind: 'name' }] });
    expect((await mergeSets(sets[0], {}, sets[2], { prefer: 'ours' })).texts).toEqual({});
  });

  test('an archive merges by entry', async () => {
    const zip = (text) => createArchive('zip', new Map([['a.toml', Buffer.from(text)]]));
    const { bytes, conflicts } = await mergeOne('m.zip', zip('a=1\nb=1'), zip('a=2\nb=2'), zip('a=1\nb=3'), {
      prefer: 'theirs',
    });
    expect(conflicts).toMatchObject([{ file: 'm.zip/a.toml', path: 'b' }]);
    expect(textOf(await openArchive(bytes).read('a.toml'))).toBe('a=2\nb=3');
  });
});

describe('a mod', () => {
  const TREE = 'TechTree/MasterTechList.tech';
  const MANIFEST = 'Weapons/_weapons.txt';
  const tech = (name, threat = 1) => `tech\n{\n\tname ${name}\n\tthreat ${threat}\n\tfamily ${name.slice(0, 3)}\n}\n`;
  const weapon = (requires, cost = 1) =>
    `weapon\n{\n\tname Gun\n\tweaponclass bullet\n\tturretclass standard\n\tturretsize small\n\trequires ${requires}\n\tcost ${cost}\n}\n`;
  const base = {
    [TREE]: tech('WEP_Old') + tech('IND_Spare'),
    [MANIFEST]: '1 gun.weapon\n',
    'Weapons/gun.weapon': weapon('WEP_Old'),
  };
  const adding = (name, requires) => ({
    ...base,
    [MANIFEST]: `1 gun.weapon\n2 ${name}\n`,
    [`Weapons/${name}`]: weapon(requires, 9),
  });

  test.each(['ours', 'theirs'])(
    'an id that %s renamed gets the other side’s edits and new references',
    async (renamer) => {
      const renamed = { ...base, [TREE]: tech('WEP_New') + tech('IND_Spare'), 'Weapons/gun.weapon': weapon('WEP_New') };
      const edited = { ...adding('new.weapon', 'wep_old'), [TREE]: tech('WEP_Old', 7) + tech('IND_Spare') };
      const merged = await mergeSets(base, ...(renamer === 'ours' ? [renamed, edited] : [edited, renamed]));
      expect([merged.conflicts, merged.problems]).toEqual([[], []]);
      expect(merged.texts).toEqual({
        ...adding('new.weapon', 'WEP_New'),
        ...renamed,
        [MANIFEST]: edited[MANIFEST],
        [TREE]: tech('WEP_New', 7) + tech('IND_Spare'),
      });
    },
  );

  test('their new manifest id is renumbered, past any that a comment retires', async () => {
    const ours = { ...adding('z.weapon', 'WEP_Old'), [MANIFEST]: '1 gun.weapon\n//3 old.weapon\n2 z.weapon\n' };
    const { texts, notes, conflicts } = await mergeSets(base, ours, adding('a.weapon', 'WEP_Old'));
    expect([texts[MANIFEST], conflicts]).toEqual([`${ours[MANIFEST]}4 a.weapon\n`, []]);
    expect(notes).toEqual([
      { file: MANIFEST, message: 'both sides used the id 2, so their a.weapon now has the id 4.' },
    ]);
  });

  test('only the problems that neither side had are reported', async () => {
    const ours = { ...base, [TREE]: tech('WEP_Old'), 'Weapons/gun.weapon': weapon('WEP_Typo') };
    const { problems } = await mergeSets(base, ours, adding('new.weapon', 'IND_Spare'));
    expect(problems).toMatchObject([{ file: 'Weapons/new.weapon', code: 'sots/unknown-tech' }]);
  });
});

test('a new script for a wall that the other side moved is a conflict', async () => {
  const read = (name) => readFileSync(join(samples, 'force-engine/depot', name));
  const base = { 'DEPOT.LEV': read('DEPOT.LEV'), 'DEPOT.INF': read('DEPOT.INF') };
  const level = await parse(base['DEPOT.LEV'], { path: 'DEPOT.LEV' });
  const turned = level.edit(({ sectors }) => void sectors[0].walls.push(...sectors[0].walls.splice(8, 1)));
  const script = `${base['DEPOT.INF']}\nitem: line name: dock num: 9\n seq\n class: trigger switch1\n client: lift\n seqend\n`;
  const { conflicts } = await mergeSets(
    base,
    { ...base, 'DEPOT.LEV': turned.bytes() },
    { ...base, 'DEPOT.INF': script },
  );
  expect(conflicts).toMatchObject([
    { file: 'DEPOT.INF', theirs: 9, reason: expect.stringContaining('is now number 8') },
  ]);
});
