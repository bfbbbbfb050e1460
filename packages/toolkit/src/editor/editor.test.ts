import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { completionsAt, hoverAt, outlineOf, symbolAt } from '../editor';
import { openWorkspace } from '../node';
import { parse } from '../registry';

const DART = 'fighters-legacy/weapons/dart.toml';
const HAWK = 'fighters-legacy/entities/hawk.toml';
const PATROL = 'fighters-legacy/missions/first_patrol.yaml';
const SLUG = 'sots/Weapons/bal_slug.weapon';
const TECHS = 'sots/TechTree/MasterTechList.tech';
const COW = 'enigma/missions/north-atlantic/milch-cow.ems';

/** A sample in its project, with `old` replaced by `typed`, in which `|` is the cursor. */
async function typing(path, old, typed) {
  const [game, ...rest] = path.split('/');
  const { workspace } = await openWorkspace(join(samples, game));
  const inner = rest.join('/');
  const { text } = workspace.documents.get(inner);
  expect(text).toContain(old);
  const edited = workspace.with(inner, text.replace(old, typed.replace('|', '')));
  return [edited.documents.get(inner), text.indexOf(old) + typed.indexOf('|'), edited.projectOf(inner).project];
}

const labels = async (...where) => completionsAt(...(await typing(...where))).map(({ label }) => label);

describe('completion', () => {
  test.each([
    [DART, 'max_g ', 'ma| ', 'max_g'],
    [DART, '[warhead]', '[war|]', 'warhead'],
    [DART, '"missile"', '|', 'missile'],
    [DART, '"air-to-air"', '"air-|', 'air-to-air'],
    [DART, '"demo:dart_seeker"  #', '"demo:|  #', 'demo:dart_seeker'],
    [DART, 'true ', 't| ', 'true'],
    [HAWK, '"demo:tank", ', '"|", ', 'demo:tank'],
    [HAWK, '"hawk/hawk_damaged"', 'ha|', 'hawk/hawk_damaged'],
    [PATROL, 'minute: 45', 'mi|: 45', 'minute'],
    [PATROL, 'partly_cloudy', '|', 'partly_cloudy'],
    [PATROL, 'destroy(battery)', 'destroy(|)', 'battery'],
    [PATROL, 'demo:sam', 'demo:|', 'demo:sam'],
    [PATROL, 'demo:sam', 'de{|', 'demo:sam'],
    [SLUG, 'recharge_time', 're|', 'recharge_time'],
    [SLUG, '@WEAPON_BAL_SLUG', '@|', 'WEAPON_BAL_SLUG'],
    [SLUG, 'WEP_Slug', 'WEP|', 'WEP_Slug'],
    ['sots/Weapons/_weapons.txt', 'bal_slug.weapon', 'bal|', 'bal_slug.weapon'],
    [TECHS, '"Weapons/bal_slug.weapon"', '"|"', 'Weapons/bal_slug.weapon'],
    [TECHS, '"WEP_Cluster\tRP', '"WEP_|\tRP', 'WEP_Cluster'],
    [COW, 'TS\t0\t4\t', 'TS\t0\t|\t', 'destroyer'],
    [COW, 'LS\t21\t20', 'LS\t21\t2|', '20'],
    ['force-engine/quarry.tfem', 'FeatureSet: TFE', 'FeatureSet: |', 'TFE'],
    ['force-engine/quarry.tfem', 'MasterOnAmbient:', 'Ma|:', 'MasterOnAmbient'],
    ['force-engine/depot/DEPOT.INF', 'client: lift', 'client: l|', 'lift'],
    ['outlaws/RANCH.OBT', 'SECTOR: 5A1E0030', 'SECTOR: 5A|', '5A1E0030'],
  ])('%s: %j comes back from %j', async (path, old, typed, label) => {
    const [document, offset, project] = await typing(path, old, typed);
    const [whole] = await typing(path, old, `${old}|`);
    const { range, text } = completionsAt(document, offset, project).find((offer) => offer.label === label);
    expect(document.apply([{ ...range, text }]).text).toBe(whole.text);
  });

  test.each([
    [DART, 'max_g             = 25', '|', 'max_g', 'max_range_nm'],
    [DART, '[warhead]', '[|', 'warhead', 'damage'],
    [PATROL, 'speed: 160', 'sp|', 'speed', 'heading'],
    [PATROL, '- on: destroy(lead)\n    do: mission_failure', '- |', 'on', 'name'],
    [SLUG, 'range\t\t\t600', '|', 'requires', 'turretsize'],
    [SLUG, 'mass\t\t12', 'm|', 'mass', 'range'],
  ])('%s: in place of %j, %j may be %s and not %s', async (path, old, typed, offered, left) => {
    const keys = await labels(path, old, typed);
    expect(keys).toContain(offered);
    expect(keys).not.toContain(left);
  });

  test('open text is offered what the project repeats', async () => {
    expect(await labels(SLUG, 'turretclass\t\tstandard', 'turretclass\t\t|')).toEqual(['standard']);
  });

  test('a comment, a number and a new name are offered nothing', async () => {
    expect(await labels(DART, 'at burn-out', 'at |')).toEqual([]);
    expect(await labels(SLUG, 'on purpose', 'on |')).toEqual([]);
    expect(await labels(DART, '= 25', '= 2|')).toEqual([]);
    expect(await labels(DART, '"demo:dart"', '"|"')).toEqual([]);
  });
});

test.each([
  [DART, '[warhead]', '[war|', 5],
  [PATROL, 'objects:', 'wi|\nobjects:', 3],
  [SLUG, 'recharge_time', 're|\nrecharge_time', 3],
  [COW, 'TS\t0\t4\t', 'TS\t0\t|\t', 3],
])('completion parses %s only a few times', async (path, old, typed, most) => {
  const [document, offset, project] = await typing(path, old, typed);
  const apply = vi.spyOn(Object.getPrototypeOf(document), 'apply');
  onTestFinished(() => apply.mockRestore());
  expect(completionsAt(document, offset, project)).not.toEqual([]);
  expect(apply.mock.calls.length).toBeLessThanOrEqual(most);
});

describe('hover', () => {
  const factsOf = (hover) => Object.fromEntries(hover.facts.map(({ label, text }) => [label, text]));

  test('gives meaning, range, default and SI value, though the next line is broken', async () => {
    const hover = hoverAt(...(await typing(DART, 'min_range_nm      = 0.4 ', 'min_|range_nm = 0.4\n[[ ')));
    expect(hover.title).toBe('performance.min_range_nm');
    expect(hover.meaning).not.toBe('');
    expect(factsOf(hover)).toMatchObject({ Range: expect.stringContaining('0'), Default: '0', SI: '0.4 nm = 740.8 m' });
  });

  test('finds a key in a table that is continued further down', async () => {
    const hover = hoverAt(...(await typing(HAWK, '[classic]', '[damage.critical]\nhp_|fraction = 0.1\n[classic]')));
    expect(hover.title).toBe('damage.critical.hp_fraction');
  });

  test('names an enum that the file has as a number', async () => {
    expect(factsOf(hoverAt(...(await typing(COW, 'TS\t0\t4', 'TS\t0\t|4')))).Value).toBe('destroyer');
  });

  test('says nothing of a comment or an unknown key', async () => {
    expect(hoverAt(...(await typing(DART, 'burn-out', 'burn|-out')))).toBeUndefined();
    expect(hoverAt(...(await typing(DART, 'max_g ', 'max|_q ')))).toBeUndefined();
  });
});

test('of a name inside a name, the inner is meant', async () => {
  const [document, offset] = await typing('sots/Locale/EN/Strings.csv', 'NAME_WEP_Slug', 'NAME_WEP|_Slug');
  expect(symbolAt(document, offset)).toMatchObject({ kind: 'tech', name: 'WEP_Slug' });
});

describe('outline', () => {
  test('names items by their ids, in file order', async () => {
    const [techs] = outlineOf((await typing(TECHS, 'tech', 'tech|'))[0]);
    expect(techs.children.map(({ name }) => name)).toEqual(['IND_Plate', 'WEP_Slug', 'WEP_Cluster', 'SLD_Veil']);
    expect(techs.children[1].children[1]).toMatchObject({ name: 'threat', detail: '1', kind: 'number' });
  });

  test('stops at the items of a long list', async () => {
    const [list] = outlineOf(await parse('[[a]]\nb = 1\nc = 2\n'.repeat(2000), { as: 'toml' }));
    expect(list.children).toHaveLength(2000);
    expect(list.children[7]).toMatchObject({ name: '[7]', children: [] });
  });
});
