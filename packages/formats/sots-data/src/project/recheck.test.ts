// The checks of a whole mod remember their results. After an edit, they must report what a fresh load reports.
import { expect, it } from 'vitest';
import { loadProject } from '../index';
import { treeOf } from './sample.fixture';

const TECHS = 'TechTree/MasterTechList.tech';
const GUN = 'Weapons/gun.weapon';
const BARGE = 'Species/Human/sections/DEBarge.shipsection';
const ZAPPER = 'Species/Human/sections/DEZapper.shipsection';

const weapon = (body) => `weapon { name a weaponclass b turretclass standard turretsize small ${body} }`;
const section = (body) => `shipsection { model a.x health 1 mass 1 ${body} }`;
const tree = (...techs) => techs.map((body) => `tech { name ${body} }`).join('\n');
const ROOT = 'A_ROOT allows "Zap"';

const START = {
  [TECHS]: tree(ROOT, 'Zap ship { section DEBarge }', 'Off group OLD', 'Gone'),
  [GUN]: weapon('requires Zap'),
  [BARGE]: section(''),
  [ZAPPER]: section(''),
  'Weapons/_weapons.txt': '1 gun.weapon\n',
  'Weapons/_turrets.txt': 'small small standard 1 1 1 1 ""\n',
  'Species/Human/sections/_shipsections.txt': '1 DEBarge.shipsection\n2 DEZapper.shipsection\n',
};

const plain = ({ diagnostics }) => diagnostics.map(({ fix, ...rest }) => rest);

/** Makes the edits one after another. After each, `code` is reported outside `skipped` for the expected text. */
async function expectSameAsFresh(code, steps, skipped) {
  const texts = { ...START };
  let project = await loadProject(treeOf(texts));
  expect(plain(project).filter((found) => found.code === code && found.file !== skipped)).toEqual([]);
  for (const [file, text, expected] of steps) {
    if (text === undefined) delete texts[file];
    else texts[file] = text;
    project = project.with(file, text);
    const found = plain(project);
    expect(found).toEqual(plain(await loadProject(treeOf(texts))));
    const messages = found.filter((one) => one.code === code && one.file !== skipped).map(({ message }) => message);
    expect(messages).toEqual(expected ? [expect.stringContaining(expected)] : []);
  }
}

it('follows edits to what cannot be researched', () =>
  expectSameAsFresh(
    'sots/unreachable',
    [
      [GUN, weapon('requires OFF'), '"OFF"'],
      [GUN, `\n\n${weapon('requires OFF')}`, '"OFF"'],
      [GUN, weapon('requires GRP_OLD requires Gone requires Off'), '"Gone"'],
      [GUN, undefined],
      [BARGE, section('requires GRP_Old'), 'group "Old"'],
      [TECHS, tree(`${ROOT} allows "Off"`, 'Zap', 'Off group OLD')],
      [TECHS, tree(ROOT, 'Zap', 'Off group OLD'), 'group "Old"'],
      [BARGE, section('requires Zap')],
    ],
    TECHS,
  ));

it('follows edits to the sections that a tech lists', () =>
  expectSameAsFresh('sots/wrong-section', [
    [ZAPPER, section('requires Zap'), '"DEZapper"'],
    [GUN, weapon('requires Zap cost 1'), '"DEZapper"'],
    [BARGE, section('option Zap')],
    [BARGE, section(''), '"DEZapper"'],
    [TECHS, tree('First', ROOT, 'Zap ship { section DEBarge }'), '"DEZapper"'],
    [TECHS, tree(ROOT, 'Zap ship { section DEBarge }', 'Other ship { section DEZapper }')],
    [TECHS, START[TECHS], '"DEZapper"'],
    [BARGE, undefined],
  ]));

it('follows edits that make a mod partial or complete', () => {
  const banks = Array.from({ length: 10 }, (_, index) => `bank { weapon Species/_NPC/weapons/w${index}.weapon }`);
  return expectSameAsFresh('sots/partial-mod', [
    [BARGE, section(banks.join(' ')), '10 weapons'],
    [GUN, weapon('cost 1'), '10 weapons'],
    ['Species/_NPC/weapons/w0.weapon', weapon('')],
    ['Weapons/_turrets.txt', undefined, '9 weapons'],
    [BARGE, section('')],
    ['Weapons/_weapons.txt', undefined, '2 tables'],
  ]);
});
