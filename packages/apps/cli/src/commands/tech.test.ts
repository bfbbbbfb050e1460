import { expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const TECHS = 'mod/TechTree/MasterTechList.tech';
const files = {
  [TECHS]: `tech { name A_ROOT allows "Gun RP:40 Hiver:50 Zuul:0" }
tech { name Gun group ARMS allows "Cannon RP:900" }
tech { name Cannon }
`,
  'mod/Species/Hiver/sections/DEHull.shipsection': 'shipsection { requires GRP_ARMS }',
  'patch/Weapons/a.weapon': 'weapon { }',
};

it('prints the order of research, its cost and its chance', async () => {
  const { fl } = sandbox(files);
  expect((await fl('tech', 'path', 'mod', 'Cannon', '--race', 'Hiver')).stdout).toBe(
    `tech       RP  total  allowed by
Gun        40     40  A_ROOT
Cannon    900    940  Gun
Cannon costs Hiver 940 RP, and can be researched in 50% of games.
`,
  );
});

it.each([[['mod']], [[TECHS]], [['patch', '--base', 'mod']]])('finds the tree of %j', async (where) => {
  const { stdout } = await sandbox(files).fl('tech', 'path', ...where, 'gun', '--race', 'liir', '--format', 'json');
  expect(JSON.parse(stdout)).toMatchObject({ rp: 40, chance: 1, path: [{ tech: 'Gun', rp: 40, from: 'A_ROOT' }] });
});

it('gives no cost for a tech that the race cannot reach', async () => {
  const { stdout } = await sandbox(files).fl('tech', 'path', 'mod', 'Gun', '--race', 'Zuul', '--format', 'json');
  expect(JSON.parse(stdout)).toMatchObject({ rp: null, chance: 0, path: [] });
});

it.each([
  ['tech path mod Canon --race Liir', 'Did you mean "Cannon"?'],
  ['tech path mod Gun --race Elf', 'Use one of Human'],
  ['tech path patch Gun --race Liir', '--base'],
  ['render mod -o - --tech Canon', 'Did you mean "Cannon"?'],
  [`render ${TECHS} -o - --tech Gun --race Zuul`, 'Zuul can never research Gun'],
])('refuses %s', async (line, message) => {
  expect(await sandbox(files).fl(...line.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

it('gives no figures for a tree with an unfinished merge', async () => {
  const { fl } = sandbox({ [TECHS]: `${files[TECHS]}>>>>>>> topic\n` });
  expect(await fl('tech', 'path', 'mod', 'Gun', '--race', 'Liir')).toMatchObject({ status: 1, stdout: '' });
});

it('refs lists what needs a tech through its group', async () => {
  const { fl } = sandbox(files);
  expect((await fl('refs', 'mod', 'Gun')).stdout).toMatch(/1 use, and 1 through a group\n[^$]*group +mod.*DEHull/);
  expect((await fl('refs', 'mod', 'Cannon')).stdout).not.toContain('DEHull');
});
