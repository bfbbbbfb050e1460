// What the commands do to the AI tables, sprites, icon placements and models of Sword of the Stars.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const AI = 'mod/Data/Strategy/AI';
const SPRITES = 'mod/GUI/SpriteTable.csv';
const PLACEMENTS = 'mod/GUI/WeaponIconPlacements.txt';
const MODEL = 'mod/TechTree/Techtree_IND.x';

function open(folder = 'mod') {
  const box = sandbox();
  for (const sample of ['sots', 'sots-tables']) box.copy(join(samples, sample), folder);
  const run = async (...args) => {
    const result = await box.fl(...args);
    expect(result.status, result.stdout + result.stderr).toBe(0);
    return result;
  };
  return { ...box, run };
}

describe('rename', () => {
  it("takes a tech's rows, icon, frame and branches along, and nothing else", async () => {
    const { run, text } = open();
    const files = [`${AI}/aitechpri.csv`, `${AI}/aitechmode.csv`, `${AI}/aitechgrp.csv`, SPRITES, MODEL];
    const before = files.map((file) => text(file));
    await run('rename', 'mod', 'WEP_Slug', 'Rail');
    expect(files.map((file) => text(file))).toEqual(before.map((old) => old.replace(/WEP_Slug/gi, 'Rail')));
  });

  it("takes a section's rows along, and its path in the settings", async () => {
    const { run, text } = open();
    await run('rename', 'mod', 'DEPicket', 'DEWarden');
    await run('rename', 'mod', 'DETug', 'DEMule');
    await run('rename', 'mod', '_Hulk', '_Wreck');
    expect(text(`${AI}/affinity_section.csv`)).toContain('DEWarden,any,scout\r\nDEWarden,Human');
    expect(text(`${AI}/raider_sections.csv`)).toBe('DEWarden\r\n');
    expect(text(`${AI}/stock_design_names.csv`)).toContain('Human,@SECTIONNAME_DEMule,\r\n');
    expect(text(PLACEMENTS)).toContain('Human  DEWarden     0');
    expect(text(SPRITES)).toContain('TECHSHIP_DEMule,');
    expect(text('mod/Data/encounters.txt')).toContain('"Species/_NPC/sections/_Wreck.shipsection"');
  });

  it('says when the game probably knows a tech by name', async () => {
    const { run, write } = open();
    write('mod/Data/Combat/ctechvars.txt', 'combattechvars\n{\n\tIND_PLATE_HealthMod 0.2\n}\n');
    const { stdout, stderr } = await run('rename', 'mod', 'IND_Plate', 'IND_Hull');
    expect(stdout + stderr).toContain(
      'has the key IND_PLATE_HealthMod, so the game probably looks up IND_Plate by name',
    );
  });
});

describe('copy', () => {
  it('gives a tech the rows and icon of its original, and leaves the model alone', async () => {
    const { run, text } = open();
    const model = text(MODEL);
    await run('copy', 'mod', 'WEP_Slug', 'WEP_Rail');
    expect(text(`${AI}/aitechpri.csv`)).toContain('WEP_Slug,5,5,5,40,5,20\r\nWEP_Rail,5,5,5,40,5,20\r\n');
    expect(text(`${AI}/aitechmode.csv`)).toContain('WEP_Slug,w\r\nwep_slug,e\r\nWEP_Rail,w\r\nWEP_Rail,e\r\nIND');
    expect(text(`${AI}/aitechgrp.csv`)).toContain('AITG_BALWEAP,WEP_Rail\r\n');
    expect(text(SPRITES).match(/TECHICON_WEP_Rail.*/g)).toEqual([
      'TECHICON_WEP_Rail,TechTree\\icons.tga,64,0,64,64// a rough sketch',
    ]);
    expect(text(MODEL)).toBe(model);
  });

  it("brings the base's tables into the mod for a section, which then checks clean", async () => {
    const { run, text, write } = open('game');
    write('mod/notes.md', '');
    await run('copy', 'mod', 'DEPicket', 'DEWarden', '--base', 'game');
    expect(text(PLACEMENTS)).toContain('\r\n  Human  DEWarden     0    70   -4     22      22\r\n');
    expect(text(`${AI}/affinity_section.csv`)).toContain('DEWarden,any,scout\r\nDEWarden,Human,point_defence\r\n');
    await run('check', 'mod', '--base', 'game', '--strict');
  });

  it('copies a section for one race without the rows of another', async () => {
    const { run, text, write } = open();
    write('mod/Species/Liir/sections/DEPicket.shipsection', text('mod/Species/Human/sections/DEPicket.shipsection'));
    write('mod/Species/Liir/sections/_shipsections.txt', '1 DEPicket.shipsection\r\n');
    write(PLACEMENTS, 'Human DEPicket 0 1 1 22 22\nLiir DEPicket 0 2 2 22 22\n');
    await run('copy', 'mod', 'DEPicket', 'DEWarden', '--in', 'Species/Liir');
    expect(text(PLACEMENTS)).toBe('Human DEPicket 0 1 1 22 22\nLiir DEPicket 0 2 2 22 22\nLiir DEWarden 0 2 2 22 22\n');
  });

  it('makes a weapon replace what its original replaces', async () => {
    const { run, text } = open();
    await run('copy', 'mod', 'bal_cluster', 'bal_flak');
    expect(text(`${AI}/weapon_replacements.csv`)).toContain('bal_cluster,bal_slug\r\nbal_flak,bal_slug\r\n');
  });
});

describe('deleting a bank', () => {
  const bank = (node) => `\tbank { turretclass standard turretsize small mount { node ${node} } }\n`;
  const sectionOf = (race) => `mod/Species/${race}/sections/DEGun.shipsection`;
  const rows = (race, ...lefts) => lefts.map((left, index) => `${race} DEGun ${index} ${left} 0 22 22\n`).join('');

  function armed() {
    const box = open();
    for (const race of ['Human', 'Liir', 'Zuul'])
      box.write(
        sectionOf(race),
        `shipsection\n{\n\tmodel a.x\n\thealth 1\n\tmass 1\n${['A', 'B', 'C'].map(bank).join('')}}\n`,
      );
    box.write(PLACEMENTS, rows('Human', 10, 20, 30) + rows('Liir', 11, 21, 31) + rows('Zuul', 12, 22, 32));
    return box;
  }
  const WITHOUT_FIRST = rows('Human', 20, 30) + rows('Liir', 21, 31) + rows('Zuul', 12, 22, 32);

  it('is refused while placements name the banks', async () => {
    const { status, stderr } = await armed().fl('set', sectionOf('Human'), '--delete', 'shipsection.bank[0]');
    expect(status).toBe(1);
    expect(stderr).toMatch(/WeaponIconPlacements.txt, line 1.*--renumber/s);
  });

  it('deletes its row and renumbers the others, for several sections at once', async () => {
    const { run, text } = armed();
    await run('set', sectionOf('Human'), sectionOf('Liir'), '--delete', 'shipsection.bank[0]', '--renumber');
    expect(text(PLACEMENTS)).toBe(WITHOUT_FIRST);
  });

  it('does the same through a folder of documents', async () => {
    const { run, text, write } = armed();
    await run('convert', 'mod', 'json/');
    for (const race of ['Human', 'Liir']) {
      const path = `${sectionOf(race).replace('mod', 'json')}.json`;
      const document = JSON.parse(text(path));
      document.value.shipsection.bank.shift();
      write(path, JSON.stringify(document));
    }
    await run('convert', 'json', 'mod', '--onto', 'mod', '--renumber');
    expect(text(PLACEMENTS)).toBe(WITHOUT_FIRST);
  });
});

describe('diff', () => {
  async function differences(name, before, after) {
    const { stdout } = await sandbox({ [`a/${name}`]: before, [`b/${name}`]: after }).fl('diff', 'a', 'b');
    return stdout.split('\n').flatMap((line) => (line.startsWith('  ') ? line.trim() : []));
  }

  it('knows a placement by its race, section and bank together', async () => {
    const before = 'Human DEGun 0 10 0 22 22\nHuman DEGun 1 20 0 22 22\nHuman DEGun 2 30 0 22 22\n';
    const after = '// new\nHuman  DEGun  0  10  0  22  22\nHuman  DEGun  2  20  0  22  22\n';
    const found = await differences('WeaponIconPlacements.txt', before, after);
    expect(found).toEqual([expect.stringContaining('rows[Human DEGun 1]'), 'rows[Human DEGun 2].left 30 → 20']);
  });

  it('passes over quotes, padding and comments', async () => {
    const after = '"# tech",,\n,,\n"A", 1,2,3,4,5,6,\nB,1,2,3,4,9,6\n';
    expect(await differences('aitechpri.csv', 'A,1,2,3,4,5,6\nB,1,2,3,4,5,6\n', after)).toEqual(['rows[B].zuul 5 → 9']);
  });

  it('finds a value in an effect', async () => {
    expect(await differences('a.effect', 'TXT\nEFFECTLENGTH 1.000000\n', 'TXT\nEFFECTLENGTH 1.5\n')).toEqual([
      'entries[EFFECTLENGTH].value 1 → 1.5',
    ]);
  });
});
