import { describe, expect, it } from 'vitest';
import { loadProject } from '../game';
import { textsOf, treeOf } from '../sample.fixture';

const AI = 'Data/Strategy/AI';
const SPRITES = 'GUI/SpriteTable.csv';
const MODEL = 'TechTree/Techtree_IND.x';
const game = textsOf('sots');
const tables = textsOf('sots-tables');
const whole = { ...game, ...tables };

async function problemsOf(texts, base) {
  const project = await loadProject(treeOf(texts), { base: base && treeOf(base) });
  return project.diagnostics.map(({ severity, code, file }) => `${severity} ${code} ${file.split('/').at(-1)}`);
}

/** The problems that the files add to those of the others. */
async function addedBy(files, others = whole) {
  const known = await problemsOf(others);
  return (await problemsOf({ ...others, ...files })).filter((problem) => !known.includes(problem));
}

function replacing(file, from, to) {
  expect(whole[file]).toContain(from);
  return { [file]: whole[file].replace(from, to) };
}

it('the sample is read whole, and is clean both over its base and joined with it', async () => {
  expect((await loadProject(treeOf(whole))).unrecognised).toEqual([]);
  expect(await addedBy(tables, game)).toEqual([]);
  expect(await problemsOf(tables, game)).toEqual([]);
});

it.each([
  [`${AI}/aitechpri.csv`, 'WEP_Slug', 'WEP_Slag', 'warning sots/unknown-tech'],
  [`${AI}/aitechpri.csv`, ',255', ',256', 'warning schema/out-of-range'],
  [`${AI}/aitechpri.csv`, ',255', ',never', 'error schema/wrong-type'],
  [`${AI}/aitechpri.csv`, ',255', '', 'error sots/bad-row'],
  [`${AI}/aitechpri.csv`, ',255', ',255,1', 'warning sots/bad-row'],
  [`${AI}/aitechpri.csv`, 'SLD_Veil', '//SLD_Veil', 'warning sots/bad-row'],
  [`${AI}/aitechpri.csv`, 'SLD_Veil', 'wep_slug', 'warning sots/duplicate-row'],
  [`${AI}/aitechmode.csv`, 'IND_Plate', 'IND_Plaet', 'warning sots/unknown-tech'],
  [`${AI}/aitechmode.csv`, 'Plate,e', 'Plate,x', 'warning schema/unknown-value'],
  [`${AI}/aitechmode.csv`, 'slug,e', 'slug,w', 'info sots/duplicate-row'],
  [`${AI}/aitechgrp.csv`, 'WEP_Slug', 'WEP_Slag', 'warning sots/unknown-tech'],
  [`${AI}/affinity_section.csv`, 'DEPicket,any', 'DEPickle,any', 'warning sots/unknown-section'],
  [`${AI}/affinity_section.csv`, 'DEPicket,Human', '_Hulk,Human', 'warning sots/unknown-section'],
  [`${AI}/raider_sections.csv`, 'DEPicket', 'DEPickle', 'warning sots/unknown-section'],
  [`${AI}/weapon_replacements.csv`, ',bal_slug', ',hulk_ray', 'warning sots/unknown-weapon'],
  [`${AI}/stock_design_names.csv`, '_DETug', '_DETog', 'warning sots/unknown-string'],
  [`${AI}/stock_design_names.csv`, '"Tern"', '"Tern', 'error sots/unclosed-quote'],
  [`${AI}/stock_diplomacy_messages.csv`, '_DETug', '_DETog', 'warning sots/unknown-string'],
  ['Data/encounters.txt', '_Hulk', '_Hull', 'warning sots/unknown-section'],
  ['Data/encounters.txt', 'DERELICT_CHANCE\t\t0.05', 'REBELAI_BADGE SKULL', 'warning sots/missing-sprite'],
  ['TechTree/TechTreeDisplay.script', '@TECHNAME', '@TECHNAEM', 'warning sots/unknown-string'],
  [
    'GUI/WeaponIconPlacements.txt',
    '// race',
    'Human DEGone 0 1 1 1 1\r\nHuman DEGone 1 1 1 1 1 //',
    'info sots/leftover',
  ],
  [MODEL, 'Frame label', 'Frame WEP_Gone', 'warning sots/unknown-tech'],
  [MODEL, 'Frame label', 'Frame Branch_WEP_Gone_WEP_Slug', 'info sots/leftover'],
  ['Effects/flame.effect', 'NUM_EMITTERS 1', 'NUM_EMITTERS 2', 'warning sots/wrong-count'],
  ['Effects/flame.effect', '\tEND\r\n', '', 'error sots/unclosed-block'],
  ['Effects/flame.effect', '\tEND\r\n', '\tEND\r\nEND\r\n', 'error sots/surplus-brace'],
  ['Effects/flame.effect', 'EFFECTLOOPS 1', '// note', 'error sots/bad-row'],
  ['Effects/flame.effect', '1.500000', '1,5', 'warning schema/wrong-type'],
  ['Effects/flame.effect', '"Blue Flame"', 'Blue Flame', 'error sots/bad-row'],
])('%s with %j as %j gives one %s', async (file, from, to, problem) => {
  expect(await addedBy(replacing(file, from, to))).toEqual([`${problem} ${file.split('/').at(-1)}`]);
});

it('a table that was saved with semicolons gets one error', async () => {
  const file = `${AI}/aitechpri.csv`;
  expect(await addedBy({ [file]: whole[file].replaceAll(',', ';') })).toEqual([
    'error sots/wrong-separator aitechpri.csv',
  ]);
});

describe('what a tech or section lacks', () => {
  it.each([
    [SPRITES, 'TECHICON_SLD_Veil', 'SPARE', 'warning sots/missing-sprite MasterTechList.tech'],
    [SPRITES, 'TECHSHIP_DETug', 'SPARE', 'info sots/missing-sprite MasterTechList.tech'],
    [MODEL, 'Frame SLD_Veil', 'Frame static_1', 'info sots/missing-frame MasterTechList.tech'],
    ['GUI/WeaponIconPlacements.txt', '  Human', '//Human', 'warning sots/missing-placement DEPicket.shipsection'],
  ])('is reported there: %s without %j', async (file, from, to, problem) => {
    expect(await addedBy(replacing(file, from, to))).toEqual([problem]);
  });

  it('is reported for the first section of a tech in the case sprite-missing', async () => {
    expect(await problemsOf(textsOf('cases/sots/sprite-missing'))).toContain(
      'info sots/missing-sprite MasterTechList.tech',
    );
  });

  it('is not reported twice when its row cannot be read', async () => {
    expect(await addedBy(replacing(SPRITES, ',192,0', ''))).toEqual(['error sots/bad-row SpriteTable.csv']);
  });

  it("is reported once on a mod's table, when that drops what the base needs", async () => {
    const mod = { [SPRITES]: 'SPARE,a.tga,0,0,1,1\r\n', 'GUI/WeaponIconPlacements.txt': '// none\r\n' };
    expect(await problemsOf(mod, whole)).toEqual([
      'warning sots/missing-sprite SpriteTable.csv',
      'warning sots/missing-placement WeaponIconPlacements.txt',
    ]);
  });
});

it("a mod's tech tree that drops a tech is told of the base's rows for it", async () => {
  const path = 'TechTree/MasterTechList.tech';
  const spare = { [path]: `${game[path]}tech { name "WEP_Spare" }\r\n` };
  const base = { ...whole, ...spare, [`${AI}/aitechmode.csv`]: 'WEP_Spare,w\r\n' };
  expect(await problemsOf({ [path]: game[path] }, base)).toContain('info sots/leftover MasterTechList.tech');
});

describe('what may come with the game is not reported', () => {
  it('in tables with nothing around them', async () => {
    const found = await problemsOf(tables);
    expect(found.filter((problem) => /\.(csv|x|script)$|encounters|Placements/.test(problem))).toEqual([]);
  });

  it('when a manifest lists it', async () => {
    const { 'Weapons/bal_slug.weapon': _, ...partial } = game;
    const file = `${AI}/weapon_replacements.csv`;
    expect(await addedBy({ [file]: tables[file] }, partial)).toEqual([]);
  });

  it('when its race has no manifest, unless it has no name either', async () => {
    const file = `${AI}/affinity_section.csv`;
    expect(await addedBy({ [file]: 'DETug,Zuul,scout\r\n' })).toEqual([]);
    expect(await addedBy({ [file]: 'DETog,Zuul,scout\r\n' })).toEqual([
      'warning sots/unknown-section affinity_section.csv',
    ]);
  });
});

it('a model that is not listed or is binary, and notes among the settings, are left alone', async () => {
  const files = {
    'TechTree/Techtree_OLD.x': 'xof 0303txt 0032\r\nFrame WEP_Gone { }\r\n',
    'TechTree/Cube.X': 'xof 0303bzip0032\0\0\0\x01',
    'Data/Strategy/credits.txt': 'Star names by a friend, "as is\r\n',
  };
  expect(await addedBy(files)).toEqual([]);
});
