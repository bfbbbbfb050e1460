import { toJson } from '@fl/core';
import { expect, it } from 'vitest';
import { catalogOf, game, loadProject, shipSection, techTree, weapon } from '../index';
import { textsOf, treeOf } from './sample.fixture';

const project = await loadProject(treeOf(textsOf('sots')));
const catalog = catalogOf(project);

it('counts a root', () => {
  expect(game.counts(project.view)).toEqual({
    weapons: 4,
    sections: 4,
    banks: 2,
    mounts: 3,
    techs: 4,
    edges: 3,
    dangling: 0,
    further_dangling: 0,
  });
});

it('resolves a weapon', () => {
  expect(catalog.weapon('BAL_SLUG')).toMatchObject({
    id: 1,
    scope: 'player',
    display_name: 'Slug Thrower',
    cost: 40,
    track_speed_mod: 0.5,
    fc: { requires_los: true },
    behavior_kind: 'bolt',
    bolt: { mass: 12, planet: { dam_pop: 500, dam_infra: 0.00005 } },
    rangetable: { point_blank: { range: 200, deviation: 1.5, damage: 30 }, maximum: { range: 600 } },
  });
  expect(catalog.weaponById(4)).toMatchObject({ display_name: 'Skiff Bay', hidden: true, raw: { hidden: 1 } });
  expect(catalog.weaponByFile('species\\_npc\\weapons\\HULK_RAY.weapon')).toMatchObject({
    scope: 'NPC',
    display_name: 'Hulk’s Ray',
  });
  expect(catalog.weapons.map(({ stem, id }) => `${stem} ${id}`)).toEqual([
    'bal_cluster 3',
    'bal_slug 1',
    'brd_skiff 4',
    'hulk_ray undefined',
  ]);
});

it('resolves a section', () => {
  expect(catalog.section('human', 'depicket')).toMatchObject({
    species: 'Human',
    section_type: 'Mission',
    section_class: 'Destroyer',
    has_sockets: true,
    options: [
      { members: ['IND_Plate'], scalar: true, line: 13 },
      { members: ['IND_Plate', 'SLD_Veil'], scalar: false, line: 14 },
    ],
    optiondef: { members: ['SLD_Veil'] },
    banks: [
      { turret_size: 'small', repeated_turret_spec: false, mounts: [{ min_azimuth: -120 }, { node: 'GunNode02' }] },
    ],
  });
  expect(catalog.sectionById('Human', 2)).toMatchObject({
    display_name: 'Tug Drive',
    unlocked_by: ['IND_Plate'],
    netforcelimits: { speed: 45 },
  });
  expect(catalog.sectionsNamed('_hulk')).toMatchObject([{ race: '_NPC', mass: 50000, section_type: 'None' }]);
});

it('resolves the tech tree', () => {
  const tree = catalog.tech_tree;
  expect(tree.edgesTo('sld_veil')).toMatchObject([
    { from: 'IND_Plate', rp: 9000, pct: { Zuul: 0, Liir: 90, _NPC: 100 } },
  ]);
  expect(tree.edgesFrom('WEP_Slug')[0].pct_written).toEqual({});
  expect(tree.groups).toEqual({ GUNS: ['WEP_Slug', 'WEP_Cluster'], WARHEADS: ['WEP_Cluster'] });
  expect(['GRP_Guns', 'wep_slug', 'GRP_None', 'GUNS'].map(tree.requirementExists)).toEqual([true, true, false, false]);
  expect(catalog.cross_check.informational.roots).toEqual(['IND_Plate']);
  expect(catalog.techNode('WEP_Cluster')).toMatchObject({
    family_inferred: 'WEP',
    benefits_inc: ['TECHBEN_DAMAGE'],
    display_name: 'Cluster Shells',
  });
});

it('is plain data', () => {
  expect(toJson(game.resolve(project.view))).toEqual(JSON.parse(JSON.stringify(catalog)));
});

it('leaves a bad value out, reports it and keeps it raw', () => {
  const section = shipSection.resolve(
    shipSection.parse('shipsection { model a mass 1 mass 2 crew false ftlspeed 1.0f'),
  );
  expect(section).toMatchObject({ mass: 2, raw: { crew: false, ftlspeed: '1.0f' } });
  expect(section).not.toHaveProperty('crew');
  expect(section.problems.map(({ kind, key }) => `${kind} ${key}`).sort()).toEqual([
    'BadValue shipsection.crew',
    'BadValue shipsection.ftlspeed',
    'Duplicate shipsection.mass',
    'MissingKey shipsection.health',
    'Syntax ',
  ]);
});

it('gives the other kinds of problem', async () => {
  expect(weapon.resolve(weapon.parse('')).problems).toMatchObject([{ kind: 'MissingBlock' }]);
  expect(techTree.resolve(techTree.parse('tech { name A allows "A RP:x" }')).problems).toMatchObject([
    { kind: 'Unparsed' },
  ]);
  expect(catalogOf(await loadProject(treeOf({}))).problems.map(({ kind }) => kind)).toEqual([
    'IoError',
    'IoError',
    'IoError',
  ]);
});

it('draws every tech by its display name, with text kept as text', () => {
  expect(game.render(project.view, {})).toContain('>Hull Plating<');
  const svg = techTree.render(techTree.parse('tech { name "<b>" allows "__proto__ RP:1" allows "<b>" }'));
  expect(svg).toContain('&lt;b&gt;');
  expect(svg).toContain('not defined');
  expect(svg).not.toMatch(/<b>|NaN/);
});
