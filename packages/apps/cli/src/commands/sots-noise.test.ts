import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const TECHS = 'TechTree/MasterTechList.tech';
const SLUG = 'Weapons/bal_slug.weapon';

async function check({ fl }, ...args) {
  const { status, stdout } = await fl('check', ...args, '--format', 'json');
  const { diagnostics } = JSON.parse(stdout);
  const serious = diagnostics.filter(({ severity }) => severity !== 'info');
  return { status, found: serious.map(({ severity, code }) => `${severity} ${code}`) };
}

const numbered = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1)).join('\n');
const treeNaming = (count) => `tech { name A\nship {\n${numbered(count, (n) => `section DE${n}`)}\n} }\n`;

describe('a mod that holds only its changes', () => {
  const mod = { [TECHS]: treeNaming(12), 'Weapons/_weapons.txt': numbered(12, (n) => `${n} gun${n}.weapon`) };

  it('is told so once', async () => {
    const box = sandbox(mod);
    expect(await check(box, '.')).toEqual({ status: 0, found: ['warning sots/partial-mod'] });
    expect((await check(box, '.', '--strict')).status).toBe(1);
  });

  it('still has the errors that no base could cure', async () => {
    const own =
      'tech { name B requires Gone weapon { filename Weapons/gun1.weapon filename Weapons/unlisted.weapon } }';
    expect(await check(sandbox({ ...mod, [TECHS]: mod[TECHS] + own }), '.')).toEqual({
      status: 1,
      found: ['warning sots/partial-mod', 'error sots/unknown-tech', 'error sots/unknown-weapon'],
    });
  });

  it('is judged in full over a base', async () => {
    const { found } = await check(sandbox(mod), '.', '--base', join(samples, 'sots'));
    expect(found.filter((one) => one === 'error sots/unknown-section')).toHaveLength(12);
  });

  it('keeps a baseline of the single problems, and shows a new one', async () => {
    const entry = (file, code, text, about) => ({ file, code, text, about });
    const problems = [
      entry('Weapons/_turrets.txt', 'sots/missing-file', ''),
      ...Array.from({ length: 12 }, (_, at) =>
        entry(TECHS, 'sots/unknown-section', `section DE${at + 1}`, `DE${at + 1}`),
      ),
    ];
    const box = sandbox({ ...mod, 'Weapons/_weapons.txt': '', 'known.json': JSON.stringify({ version: 1, problems }) });
    expect(await check(box, '.', '--baseline', 'known.json')).toEqual({ status: 0, found: [] });
    box.write(TECHS, treeNaming(13));
    expect((await check(box, '.', '--baseline', 'known.json')).found).toEqual(['error sots/unknown-section']);
  });

  it('can be baselined anew', async () => {
    const box = sandbox(mod);
    await box.fl('check', '.', '--baseline', 'known.json', '--update-baseline');
    expect(await check(box, '.', '--baseline', 'known.json', '--strict')).toEqual({ status: 0, found: [] });
  });

  it.skipIf(!hasCorpus)('is what the two real ones are taken for, and BSOTS is not', async () => {
    for (const root of ['sots-more/hively', 'sots-more/stock']) {
      const { status, found } = await check(sandbox(), join(corpus, root));
      expect(status).toBe(0);
      expect(found).toEqual(expect.arrayContaining(['warning sots/partial-mod', 'warning schema/wrong-type']));
    }
    const { found } = await check(sandbox(), join(corpus, 'sots/bsots', TECHS));
    expect(found).toContain('error sots/unknown-section');
    expect(found.join()).not.toContain('partial-mod');
  });
});

it('a whole root that lacks many sections still fails', async () => {
  const box = sandbox(join(samples, 'sots'));
  box.write(TECHS, box.text(TECHS) + treeNaming(12));
  expect(await check(box, '.')).toEqual({ status: 1, found: ['error sots/partial-mod'] });
});

describe('an old error', () => {
  function damaged() {
    const box = sandbox(join(samples, 'sots'));
    box.write(SLUG, box.text(SLUG).replace(/range\s+600/, 'range far'));
    return box;
  }
  const expectCounted = ({ status, stderr }) => {
    expect(status).toBe(0);
    expect(stderr).toContain('1 error existed before this command');
    expect(stderr).not.toContain('weapon.range');
  };

  it('is only counted by set and convert', async () => {
    const { fl, text, write } = damaged();
    expectCounted(await fl('set', SLUG, 'weapon.cost=41'));
    expectCounted(await fl('convert', SLUG, 'slug.json'));
    write('slug.json', text('slug.json').replace('"cost": 41', '"cost": 42'));
    expectCounted(await fl('convert', 'slug.json', SLUG, '--onto', SLUG));
  });

  it('is shown when the edit changed that value, and so is a new one', async () => {
    const { fl } = damaged();
    expect((await fl('set', SLUG, 'weapon.range=near')).stderr).toContain('weapon.range must be');
    const { stderr } = await fl('set', SLUG, 'weapon.cost=dear', '--force');
    expect(stderr).toContain('weapon.cost must be');
    expect(stderr).not.toContain('weapon.range must be');
  });
});

it('set refuses a typo that the game would load, and a file with merge markers', async () => {
  const { fl, text, write, snapshot } = sandbox(join(samples, 'sots'));
  expect((await fl('set', SLUG, 'weapon.cost=50;')).status).toBe(1);
  write(SLUG, text(SLUG).replace(/\tcost.*\r\n/i, '<<<<<<< HEAD\r\n$&=======\r\n$&>>>>>>> topic\r\n'));
  const before = snapshot();
  expect(await fl('set', 'Weapons/*.weapon', 'weapon.cost*=2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('contains an unfinished merge'),
  });
  expect(snapshot()).toEqual(before);
});

it('a translation is completed, and edited beside the English', async () => {
  const GERMAN = 'Locale/DE/Strings.csv';
  const { fl, text, write } = sandbox({ 'Locale/EN/Strings.csv': 'HI,Hello\nBYE,Goodbye\n', [GERMAN]: 'HI,Hallo\n' });
  await fl('check', '.', '--accept', 'sots/untranslated');
  await fl('convert', GERMAN, 'de.csv', '--rows', 'strings', '--columns', 'key,translation(EN),text');
  expect(text('de.csv')).toContain('HI,Hello,Hallo');
  write('de.csv', text('de.csv').replace('Goodbye,Goodbye', 'Goodbye,Ade'));
  expect((await fl('convert', 'de.csv', GERMAN, '--onto', GERMAN)).status).toBe(0);
  expect(text(GERMAN)).toBe('HI,Hallo\nBYE,Ade\n');
});
