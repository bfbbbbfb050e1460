import { join } from 'node:path';
import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const pack = join(samples, 'fighters-legacy');
const mod = join(samples, 'sots');

it('shows where a tech is defined and used, in any letter case', async () => {
  expect((await sandbox(mod).fl('refs', '.', 'wep_slug')).stdout.split('\n')).toEqual([
    'tech WEP_Slug: 4 uses, and 1 through a group',
    '  defined  TechTree/MasterTechList.tech:19:9  name "WEP_Slug"',
    '  used     Locale/EN/Strings.csv:9:10  TECHNAME_WEP_Slug,Slug Throwers,,',
    '  used     Locale/EN/Strings.csv:10:10  TECHDESC_WEP_Slug,"Known to crews as ""the rattle"".",,',
    '  used     TechTree/MasterTechList.tech:9:11  allows "WEP_Slug RP:0"',
    '  used     Weapons/bal_slug.weapon:10:12  requires WEP_Slug',
    '  group    Species/Human/sections/DEPicket.shipsection:5:16  requires GRP_GUNS',
    '',
  ]);
});

it.each([
  ['@WEAPON_BAL_SLUG', 'string WEAPON_BAL_SLUG'],
  ['bal_slug.weapon', 'weapon bal_slug'],
  ['DETug.ShipSection', 'section DETug'],
  ['grp_guns', 'group GUNS'],
])('takes a name as the files spell it: %s', async (written, heading) => {
  expect((await sandbox(mod).fl('refs', '.', written)).stdout).toMatch(new RegExp(`^${heading}:`));
});

it.each(['rename', 'copy'])('%s does not double the extension of a new name', async (verb) => {
  const { fl, text } = sandbox(mod);
  await fl(verb, '.', 'bal_slug.weapon', 'bal_rail.weapon');
  expect(text('Weapons/bal_rail.weapon')).toContain('@WEAPON_BAL_RAIL\r\n');
});

it('gives each meaning of a name, and the mentions in scripts', async () => {
  const box = sandbox(pack);
  box.write('ai/director.lua', '-- battery\nwatch("battery")\n');
  const { names } = JSON.parse((await box.fl('refs', '.', 'battery', '--kind', 'object', '--format', 'json')).stdout);
  expect(names.find(({ definitions }) => definitions[0].file === 'missions/first_patrol.yaml')).toMatchObject({
    references: [{ line: 45, column: 17, excerpt: '- on: destroy(battery)' }],
    mentions: [{ file: 'ai/director.lua', line: 2, column: 8 }],
  });
});

it('suggests a name, and lists the kinds', async () => {
  const box = sandbox(pack);
  expect(await box.fl('refs', '.', 'dart', '--kind', 'weapon')).toMatchObject({
    status: 1,
    stderr: 'fl: Nothing defines or uses the weapon "dart". Did you mean demo:dart?\n',
  });
  const { status, stderr } = await box.fl('refs', '.', '--unused', '--kind', 'tech');
  expect([status, stderr]).toEqual([2, expect.stringContaining('The kinds are: airport, audio, entity')]);
});

it('lists what nothing names, and not what the game finds by itself', async () => {
  const box = sandbox(pack);
  expect((await box.fl('refs', '.', '--unused')).stdout).toBe('');
  await box.fl('copy', '.', 'demo:dart', 'demo:spare');
  await box.fl('copy', '.', 'hawk', 'kite', '--kind', 'manual');
  box.write('ai/patrol.lua', `${box.text('ai/patrol.lua')}fire("demo:spare")\n`);
  expect((await box.fl('refs', '.', '--unused')).stdout).toMatch(
    /^manual\/kite.md {2}manual kite\nweapons\/spare.toml:\d+:\d+ {2}weapon demo:spare {2}\(but see ai\/patrol.lua:7:7\)\n$/,
  );
});

it('takes neither a manifest line nor a string for a use', async () => {
  const box = sandbox(mod);
  await box.fl('copy', '.', 'DETug', 'DEBarge');
  expect((await box.fl('refs', '.', '--unused', '--kind', 'section')).stdout).toContain('section DEBarge');
  expect((await box.fl('refs', '.', '--unused')).stdout).not.toMatch(/DETug|SECTIONNAME/);
});
