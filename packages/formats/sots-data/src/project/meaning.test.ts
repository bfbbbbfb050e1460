import { applyEdits } from '@fl/core/format';
import { describe, expect, it } from 'vitest';
import { loadProject, shipSection, techTree, weapon } from '../index';
import { textsOf, treeOf } from './sample.fixture';

const TECHS = 'TechTree/MasterTechList.tech';
const IDS = 'Weapons/_weapons.txt';
const SLUG = 'Weapons/bal_slug.weapon';
const clean = textsOf('sots');
const load = (texts, base) => loadProject(treeOf(texts), { base: base && treeOf(base) });
const brief = ({ diagnostics }) => diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const messages = ({ diagnostics }, code) =>
  diagnostics.filter((one) => one.code === code).map(({ message }) => message);
const treeText = (...techs) => techs.map((body) => `tech { name ${body} }`).join('\n');
const sectionWith = (body) => shipSection.parse(`shipsection { model a.x health 1 mass 1 ${body} }`);
const weaponWith = (body) =>
  weapon.parse(`weapon { name a weaponclass b turretclass standard turretsize small ${body} }`);

it('reports each problem of the case with many', async () => {
  expect(brief(await load(textsOf('cases/sots/unreachable-and-translated')))).toEqual(
    expect.arrayContaining([
      'warning sots/circular-requirement',
      'info sots/unreachable',
      'warning sots/negative-cost',
      'warning sots/out-of-order',
      'warning sots/unknown-family',
      'warning sots/untranslated',
      'warning sots/unknown-translation',
      'warning sots/wrong-placeholders',
      'warning sots/text-too-long',
    ]),
  );
});

it.each([
  ['itself', ['A requires a'], 1],
  ['its grandchild', ['R allows "A"', 'A requires C allows "B"', 'B allows "C"', 'C'], 1],
  ['a group of its children', ['R allows "A"', 'A requires GRP_G allows "B"', 'B group G'], 1],
  ['a tech that requires it', ['R allows "A" allows "B"', 'A requires B', 'B requires A'], 2],
  ['a child that has another parent', ['R allows "A" allows "B"', 'A requires B allows "B"', 'B'], 0],
  ['its own group, which has another member', ['R group G allows "A"', 'A group G requires GRP_G'], 0],
  ['a tech that is switched off', ['R allows "A"', 'A requires Off', 'Off'], 0],
])('a tech that requires %s', (_, techs, count) => {
  expect(messages(techTree.parse(treeText(...techs)), 'sots/circular-requirement')).toHaveLength(count);
});

it('notes each cause of unreachable techs once, and spares those that an event unlocks', async () => {
  const none = 'Human:0 Zuul:0 Hiver:0 Tarkas:0 Liir:0 Morrigi:0';
  const project = await load({
    [TECHS]: treeText(
      `A_ROOT allows "Gated" allows "Never ${none}" allows "Rare Human:0"`,
      'Gated requires Off allows "Later"',
      'Later',
      'Off',
      'Never',
      'Rare',
      'Gift unlock_explicitly 1',
    ),
    'Weapons/a.weapon': 'weapon { requires Later }',
    'Weapons/b.weapon': 'weapon { requires Gift requires Rare }',
  });
  expect(messages(project, 'sots/unreachable')).toEqual([
    'No race can research "Off": no tech allows it. This also makes 2 more techs unreachable.',
    'No race can research "Never": every race has a chance of 0.',
    'No race can research "Later", so no race can build this weapon.',
  ]);
});

it.each([
  ['crew false', 'warning schema/wrong-type'],
  ['netforcelimits { force_right o }', 'warning schema/wrong-type'],
  ['range 1.0f', 'warning schema/wrong-type'],
  ['bank { mount { min_inclination 0-5 } }', 'warning schema/wrong-type'],
  ['cost false', 'error schema/wrong-type'],
  ['range 1,5', 'error schema/wrong-type'],
  ['maintenance_cost -1', 'warning sots/negative-cost'],
  ['bank { mount { min_inclination 9 max_inclination 2 } }', 'info sots/out-of-order'],
  ['bank { mount { min_azimuth 135 max_azimuth -135 } }', undefined],
])('a section with %s: %s', (body, expected) => {
  expect(brief(sectionWith(body))).toEqual(expected ? [expected] : []);
});

it.each(['min', 'max'])('offers to fix a doubled %s_azimuth', (end) => {
  const { text, diagnostics } = sectionWith(`bank { mount { ${end}_azimuth -10 ${end}_azimuth 130 } }`);
  expect(applyEdits(text, diagnostics[0].fix.edits)).toContain('min_azimuth -10 max_azimuth 130');
});

describe('a family', () => {
  it('of techs is a typo only when it is alone and close to a known one', () => {
    const found = (...techs) => messages(techTree.parse(treeText(...techs)), 'sots/unknown-family');
    expect(found('WEP_A family NRH')).toHaveLength(1);
    expect(found('WEP_A family NRH', 'WEP_B family NRH', 'BAT_C family BAT', 'D family PSI')).toEqual([]);
  });

  it("of weapons is the mod's own when several weapons or the AI have it", async () => {
    const { text } = weaponWith('weaponfamily maser');
    const found = async (texts) => messages(await load({ 'Weapons/a.weapon': text, ...texts }), 'sots/unknown-family');
    expect(await found({})).toHaveLength(1);
    expect(await found({ 'Weapons/b.weapon': text, 'Weapons/c.weapon': text })).toEqual([]);
    expect(await found({ 'Data/Strategy/AI/affinity_weapon.csv': 'maser,armor\n' })).toEqual([]);
  });
});

it.each([
  ['%s of %s', '%s von %s', []],
  ['%s of %s', '%s von', ['warning sots/wrong-placeholders']],
  ['100%%s', '100 Prozent', []],
  ['10% increase', '10% mehr, 5% sicher', []],
  ['%s%% done', '%s% fertig', ['warning sots/wrong-placeholders']],
])('%j translated as %j', async (english, german, expected) => {
  const tables = { 'Locale/EN/Strings.csv': `A,"${english}"\n`, 'Locale/DE/Strings.csv': `a,"${german}"\n` };
  expect(brief(await load(tables, clean))).toEqual(expected);
});

describe('a retired weapon', () => {
  const tree = clean[TECHS].replaceAll('WEP_Slug', 'WEP_Gun');
  const aboutSlug = ({ diagnostics }) => diagnostics.filter(({ message }) => message.includes('bal_slug'));

  it.each(['//1 bal_slug.weapon', '// DELETED - 1'])('of the base may lose its tech: %s', async (line) => {
    const found = aboutSlug(
      await load({ [TECHS]: tree, [IDS]: clean[IDS].replace(/1\sbal_slug.weapon/, line) }, clean),
    );
    expect(new Set(found.map(({ severity }) => severity))).toEqual(new Set(['info']));
  });

  it('of the mod is only noted, and no fix lists it again', async () => {
    const project = await load({ ...clean, [TECHS]: tree, [IDS]: clean[IDS].replace(/1\sbal_slug/, '//$&') });
    expect(
      project.diagnostics
        .filter(({ file }) => file === SLUG)
        .map(({ severity, fix }) => [severity, fix?.safe ?? false]),
    ).toEqual([
      ['info', false],
      ['info', false],
    ]);
  });
});

it("keeps only a spare tech tree's own problems", async () => {
  const tree = clean[TECHS]
    .replace('"IND_Plate"\r\n\tstrategy', '"IND_Gone"\r\n\tstrategy')
    .replace('threat\t\t1', 'threat x');
  const spare = `tech { name Own requires Lost }\n${tree}`;
  const alone = await load({ ...clean, [TECHS]: tree });
  const { diagnostics } = await load({ ...clean, [TECHS]: tree, 'TechTree/Spare.tech': spare });
  expect(alone.diagnostics).not.toEqual([]);
  expect(diagnostics).toMatchObject([...alone.diagnostics.map(({ code }) => ({ code })), { unresolved: 'Lost' }]);
});
