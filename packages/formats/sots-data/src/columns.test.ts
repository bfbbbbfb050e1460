import { expect, it } from 'vitest';
import { columns } from './columns';
import { loadProject } from './index';
import { treeOf } from './project/sample.fixture';

const TECHS = 'TechTree/MasterTechList.tech';
const GUN = 'Weapons/gun_dual.weapon';
const HULL = 'Species/Hiver/sections/DEHull.shipsection';
const ENGLISH = 'Locale/EN/Strings.csv';

const { view } = await loadProject(
  treeOf({
    [TECHS]: `tech { name A_ROOT allows "Gun RP:40 Hiver:50" allows "Plate RP:7" }
      tech { name Gun group ARMS } tech { name Plate }`,
    [GUN]: `weapon { name @GUN requires Gun burst_volleys 3 recharge_time 4 bolt { rangetable { eff_range_dam 10 } } }`,
    'Weapons/hook.weapon': 'weapon { name Hook exclusive_species zuul recharge_time 0 grapple { dam 5 } }',
    [HULL]: 'shipsection { requires GRP_ARMS requires Plate }',
    [ENGLISH]: 'GUN,Twin Gun\nTECHNAME_Gun,Gunnery\nSECTIONNAME_DEHull,Hull\n',
    'Locale/DE/Strings.csv': 'gun,Zwilling\n',
  }),
);

it.each([
  [GUN, [], 'salvo', [], 30],
  [GUN, [], 'dps', [], 15],
  [GUN, [], 'display_name', [], 'Twin Gun'],
  [GUN, [], 'display_name', ['DE'], 'Zwilling'],
  [GUN, [], 'rp', ['Human'], 40],
  ['Weapons/hook.weapon', [], 'dps', [], undefined],
  ['Weapons/hook.weapon', [], 'display_name', [], 'Hook'],
  ['Weapons/hook.weapon', [], 'rp', ['Zuul'], 0],
  ['Weapons/hook.weapon', [], 'chance', ['Human'], 0],
  [HULL, [], 'display_name', [], 'Hull'],
  [HULL, [], 'rp', [], 47],
  [HULL, [], 'chance', [], 0.5],
  [HULL, [], 'rp', ['Human'], undefined],
  [TECHS, ['tech', 1], 'display_name', [], 'Gunnery'],
  [TECHS, ['tech', 1], 'research_path', ['Liir'], 'Gun'],
  [TECHS, ['tech', 0, 'allows', 1], 'rp', ['Liir'], 7],
  [TECHS, [], 'chance', ['Liir'], undefined],
  [ENGLISH, ['strings', 0], 'translation', ['de'], 'Zwilling'],
  [ENGLISH, ['strings', 1], 'translation', ['de'], undefined],
])('%s %j: %s %j is %s', (file, path, name, args, expected) => {
  const document = view.document(file);
  const column = columns.find((other) => other.name === name && other.formats.includes(document.format.id));
  expect(column.compute({ file, document, path, project: view }, ...args)).toBe(expected);
});
