import { applyEdits } from '@fl/core/format';
import { describe, expect, it } from 'vitest';
import { catalogOf, game, loadProject } from '../index';
import { textsOf, treeOf } from './sample.fixture';

const clean = textsOf('sots');
const TECHS = 'TechTree/MasterTechList.tech';
const SLUG = 'Weapons/bal_slug.weapon';
const IDS = 'Weapons/_weapons.txt';
const load = (texts, base) => loadProject(treeOf(texts), { base: base && treeOf(base) });
const brief = ({ diagnostics }) => diagnostics.map(({ code, file }) => `${code} ${file}`);

function fixed(texts, project) {
  const edits = {};
  for (const { file, fix } of project.diagnostics.filter(({ fix }) => fix?.safe)) {
    for (const change of [{ file, edits: fix.edits }, ...fix.elsewhere])
      edits[change.file] = [...(edits[change.file] ?? []), ...change.edits];
  }
  return {
    ...texts,
    ...Object.fromEntries(Object.entries(edits).map(([file, all]) => [file, applyEdits(texts[file] ?? '', all)])),
  };
}

it('finds nothing in the sample', async () => expect(brief(await load(clean))).toEqual([]));

it('finds the one dangling case of each kind, each as a diagnostic on its line', async () => {
  const project = await load(textsOf('broken/sots'));
  const { dangling, further } = catalogOf(project).cross_check;
  const found = Object.entries({ ...dangling, ...further });
  expect(found.filter(([, mentions]) => mentions.length !== 1)).toEqual([]);
  expect(found).toHaveLength(20);
  const place = ({ file, line }) => `${file}:${line}`;
  expect(project.diagnostics.map(place).sort()).toEqual(found.map(([, [mention]]) => place(mention)).sort());
});

it('knows a root from the folder of one race', () => {
  expect(game.isRoot(['WEAPONS/a.Weapon'])).toBe(true);
  expect(game.isRoot(['weapons/a.weapon', 'sections/b.shipsection'])).toBe(false);
  expect(game.isRoot(['weapons/a.toml'])).toBe(false);
});

it('spares stub sections, and does not repeat itself for a spare tech tree', async () => {
  const tree = clean[TECHS].replace('DETug', 'DEGone');
  const list = 'Species/Human/sections/_shipsections.txt';
  const project = await load({
    ...clean,
    [TECHS]: tree,
    'TechTree/Spare.tech': tree,
    'Species/Human/sections/Stub.shipsection': 'shipsection { nodesign 1 }',
    [list]: `${clean[list]}6 Stub.shipsection`,
  });
  expect(brief(project)).toEqual([`sots/unknown-section ${TECHS}`]);
});

it('gives every use of a name with its exact range', async () => {
  const project = await load(clean);
  const uses = (name) => project.references().filter((use) => use.name === name);
  for (const { file, range, name, targets } of project.references()) {
    expect(clean[file].slice(range.start, range.end)).toBe(name);
    expect(targets).not.toEqual([]);
  }
  expect(uses('WEP_Slug').map(({ file }) => file)).toEqual([
    'Locale/EN/Strings.csv',
    'Locale/EN/Strings.csv',
    TECHS,
    SLUG,
  ]);
  expect(uses('bal_slug').map(({ file }) => file)).toEqual([
    TECHS,
    'Weapons/_defaultweapons.txt',
    IDS,
    'Weapons/bal_cluster.weapon',
  ]);
});

it('gives the same after with as after loading again', async () => {
  const project = await load(clean);
  expect(project.diagnostics).toEqual([]);
  for (const [file, from, to] of [
    [TECHS, '"WEP_Slug"', '"WEP_Slugs"'],
    [TECHS, '"WEP_Slug"', '"WEP_SLUG"'],
    [IDS, '1 bal_slug', '1 bal_slag'],
    ['Weapons/_turrets.txt', 'skiffrider', 'other'],
    ['Locale/EN/Strings.csv', 'SECTIONDESC_DETug', 'X'],
  ]) {
    const text = clean[file].replace(from, to);
    const expected = brief(await load({ ...clean, [file]: text }));
    expect(expected).not.toEqual([]);
    expect(brief(project.with(file, text))).toEqual(expected);
  }
});

describe('safe fixes', () => {
  it('fix letter case in names, paths, groups and allows strings', async () => {
    const texts = {
      ...clean,
      [TECHS]: clean[TECHS].replace('"SLD_Veil\t', '"sld_veil\t').replace('bal_slug', 'BAL_Slug'),
      [SLUG]: clean[SLUG].replace('@WEAPON_BAL', '@weapon_bal'),
      [IDS]: clean[IDS].replace('brd_', 'BRD_'),
      'Species/Human/sections/DEPicket.shipsection': clean['Species/Human/sections/DEPicket.shipsection'].replace(
        'GUNS',
        'Guns',
      ),
    };
    expect(fixed(texts, await load(texts))).toEqual(clean);
  });

  it('list several new files under ids of their own', async () => {
    const texts = { ...clean, 'Weapons/a.weapon': clean[SLUG], 'Weapons/b.weapon': clean[SLUG] };
    expect(fixed(texts, await load(texts))[IDS]).toBe(`${clean[IDS]}5 a.weapon\r\n6 b.weapon\r\n`);
  });

  it("copy the base's manifest into a mod that has none", async () => {
    const mod = { 'Weapons/a.weapon': clean[SLUG], 'Weapons/b.weapon': clean[SLUG] };
    const mended = fixed(mod, await load(mod, clean));
    expect(mended[IDS]).toBe(`${clean[IDS]}5 a.weapon\r\n6 b.weapon\r\n`);
    expect(brief(await load(mended, clean))).toEqual([]);
  });
});

describe('over a base', () => {
  it("reports only the mod's own problems, matching files in any case", async () => {
    const base = { ...clean, [TECHS]: clean[TECHS].replace('DETug', 'DEGone') };
    const project = await load({ 'weapons/bal_slug.WEAPON': clean[SLUG].replace('WEP_Slug', 'WEP_Gone') }, base);
    expect(brief(project)).toEqual(['sots/unknown-tech weapons/bal_slug.WEAPON']);
    expect(catalogOf(project).weapons).toHaveLength(4);
  });

  it('reports a tech that the mod takes away from the base', async () => {
    const project = await load({ [TECHS]: clean[TECHS].replaceAll('WEP_Slug', 'WEP_Gun') }, clean);
    expect(project.diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
      { file: TECHS, related: [{ file: SLUG }] },
    ]);
  });

  it('reports ids that the mod renumbers or drops', async () => {
    const project = await load({ [IDS]: '1 bal_slug.weapon\n2 bal_cluster.weapon\n' }, clean);
    expect(brief(project)).toEqual([`sots/not-in-manifest ${IDS}`, `sots/reused-id ${IDS}`]);
  });

  it('asks for a base, and does not call every name dangling without one', async () => {
    const { diagnostics } = await load({ [SLUG]: clean[SLUG] });
    expect(diagnostics).toMatchObject([{ code: 'sots/partial-mod', hint: expect.stringContaining('--base') }]);
  });
});
