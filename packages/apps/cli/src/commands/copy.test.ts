import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const pack = join(samples, 'fighters-legacy');
const mod = join(samples, 'sots');
const TREE = 'TechTree/MasterTechList.tech';
const STRINGS = 'Locale/EN/Strings.csv';

const problemsIn = async (box, ...args) =>
  JSON.parse((await box.fl('check', ...args, '--format', 'json')).stdout).diagnostics.map(({ code }) => code);

it('clones a weapon with its comments, a new id and its string', async () => {
  const box = sandbox(mod);
  const before = box.snapshot();
  const problems = await problemsIn(box, '.');
  await box.fl('copy', '.', 'bal_slug', 'bal_rail');
  const [weapon, list, strings] = ['Weapons/bal_slug.weapon', 'Weapons/_weapons.txt', STRINGS].map((path) =>
    join(path),
  );
  expect(box.snapshot()).toEqual({
    ...before,
    [join('Weapons/bal_rail.weapon')]: before[weapon].replace('BAL_SLUG', 'BAL_RAIL'),
    [list]: `${before[list]}5 bal_rail.weapon\r\n`,
    [strings]: before[strings].replace('Thrower,,\r\n', 'Thrower,,\r\nWEAPON_BAL_RAIL,Slug Thrower,,\r\n'),
  });
  expect(await problemsIn(box, '.')).toEqual(problems);
});

it.each([
  ['IND_Plate', /tech\r\n{\r\n\tname\t\t"IND_Plate".*?\n}\r\n/s],
  ['WEP_Cluster', /\/\/ Needs armour first.*?\n}\r\n/s],
  ['SLD_Veil', /tech\r\n{\r\n\tname\t\t"SLD_Veil".*?\n}\r\n/s],
])('clones the tech %s as it is written, right after it', async (name, pattern) => {
  const box = sandbox(mod);
  const before = box.text(TREE);
  await box.fl('copy', '.', name, 'X_New');
  expect(box.text(TREE)).toBe(before.replace(pattern, (block) => `${block}\r\n${block.replace(name, 'X_New')}`));
  expect(box.text(STRINGS).match(/^TECH\w+_X_New/gm)).toEqual(['TECHNAME_X_New', 'TECHDESC_X_New']);
});

it('clones an entity, a mission and an object with their comments', async () => {
  const box = sandbox(pack);
  const mission = box.text('missions/first_patrol.yaml');
  await box.fl('copy', '.', 'demo:hawk', 'demo:kite');
  expect(box.text('entities/kite.toml')).toBe(box.text('entities/hawk.toml').replace('demo:hawk', 'demo:kite'));
  await box.fl('copy', '.', 'first_patrol', 'dawn', '--kind', 'mission');
  await box.fl('copy', 'missions/dawn.yaml', 'battery', 'second');
  expect(box.text('missions/dawn.yaml')).toBe(
    mission.replace(/ {2}# It faces.*?12000"\n/s, (item) => `${item}\n${item.replace('id: battery', 'id: second')}`),
  );
  expect(box.text('missions/first_patrol.yaml')).toBe(mission);
  expect(await problemsIn(box, '.')).toEqual([]);
});

it('lists the copy of a file that the manifest lists', async () => {
  const box = sandbox(pack);
  await box.fl('copy', '.', 'hawk', 'kite', '--kind', 'manual');
  expect(box.text('manifest.toml')).toMatch(/"manual\/hawk.md" = ("\w{64}")\n"manual\/kite.md" = \1\n$/);
});

it('starts a mod from a base with the tables that it needs, and leaves the base alone', async () => {
  const box = sandbox();
  box.copy(mod, 'base');
  box.write('base/Species/Liir/sections/DETug.shipsection', box.bytes('base/Species/Human/sections/DETug.shipsection'));
  mkdirSync(join(box.root, 'mod'));
  const base = box.snapshot('base');
  await box.fl('copy', 'mod', 'DETug', 'DEBarge', '--base', 'base', '--in', 'Species/Human');
  expect(Object.keys(box.snapshot('mod'))).toEqual(
    [STRINGS, 'Species/Human/sections/DEBarge.shipsection', 'Species/Human/sections/_shipsections.txt'].map((path) =>
      join(path),
    ),
  );
  expect(box.snapshot('mod')[join(STRINGS)].replace(/^\w+_DEBarge.*\r\n/gm, '')).toBe(base[join(STRINGS)]);
  expect(box.snapshot('base')).toEqual(base);
  expect((await box.fl('check', 'mod', '--base', 'base')).status).toBe(0);
});

it.each([
  [['DETug', 'depicket'], 'already defines the section "DEPicket"'],
  [['DETug', 'detug'], 'already defines'],
  [['DETug', 'a/b'], 'cannot be the name of a section'],
  [['WEP_Slug', 'WEP_Rail', '--base', '.'], 'never writes to a base'],
])('refuses %j', async (args, words) => {
  const box = sandbox(mod);
  const before = box.snapshot();
  expect(await box.fl('copy', '.', ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
  expect(box.snapshot()).toEqual(before);
});
