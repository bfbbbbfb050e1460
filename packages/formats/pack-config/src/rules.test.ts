import { describe, expect, it } from 'vitest';
import {
  airport,
  escalationStage,
  gameMode,
  hudLayout,
  livery,
  liveryTexture,
  manifest,
  playlist,
  theater,
  unit,
  zonePolicy,
} from './index';

const codesOf = (format, text) => format.parse(text).diagnostics.map(({ code }) => code);
const fixed = (format, text) => {
  const document = format.parse(text);
  return document.apply(document.diagnostics.find(({ fix }) => fix?.safe).fix.edits).text;
};

describe('manifest', () => {
  const text = (mod) =>
    manifest.stringify({ mod: { name: 'Demo', id: 'demo', version: '1', 'engine-api': '1.4', priority: 1, ...mod } });

  it.each([
    { id: 'a/b' },
    { id: 'a\\b' },
    { name: 'C:pack' },
    { id: 'Com3.txt' },
    { id: 'nul' },
    { name: 'é'.repeat(65) },
    { namespace: 'ab:c' },
  ])('refuses %o', (mod) => expect(codesOf(manifest, text(mod))).toEqual(['manifest/unsafe-name']));

  it.each([{ id: 'console' }, { id: 'com0' }, { name: 'Korea: 1951' }, { name: 'é'.repeat(64) }])('accepts %o', (mod) =>
    expect(codesOf(manifest, text(mod))).toEqual([]),
  );

  it('takes the id for a namespace that is left out', () => {
    expect(manifest.resolve(manifest.parse(text({}))).mod.namespace).toBe('demo');
    expect(manifest.resolve(manifest.parse(text({ namespace: 'own' }))).mod.namespace).toBe('own');
  });

  it('reads API 10 as another version than 1', () =>
    expect(codesOf(manifest, text({ 'engine-api': '10.0' }))).toEqual(['manifest/engine-api']));
});

describe('playlist', () => {
  it('mends the letter case of a state', () => {
    expect(fixed(playlist, '[[states]]\nid = "menu"  # first\ntracks = ["a"]\n')).toBe(
      '[[states]]\nid = "Menu"  # first\ntracks = ["a"]\n',
    );
  });

  it('needs a state, and a crossfade above zero', () => {
    expect(codesOf(playlist, '[crossfade]\nduration_s = 0\n').sort()).toEqual([
      'schema/missing-key',
      'schema/out-of-range',
    ]);
  });
});

describe('livery', () => {
  const head = '[livery]\nname = "Desert"\naircraft = "demo:hawk"\n\n';

  it('falls back to the aircraft map by map', () => {
    const { value } = livery.parse(`${head}[textures.skin]\ndiffuse = "sand"\n`);
    const names = [
      liveryTexture(value, 'skin', 'diffuse'),
      liveryTexture(value, 'skin', 'orm'),
      liveryTexture(value, 'constructor', 'normal'),
    ];
    expect(names).toEqual(['sand', 'skin_orm', 'constructor_normal']);
  });

  it('turns a quoted key into a slot and a map', () => {
    const mended = livery.parse(fixed(livery, `${head}[textures]\nskin.orm = "matt"\n"skin.diffuse" = "sand"\n`));
    expect(mended.diagnostics).toEqual([]);
    expect(mended.value.textures).toEqual({ skin: { orm: 'matt', diffuse: 'sand' } });
  });
});

it.each([
  [[-20, 170, -10, -170], []],
  [[0, -90, 10, 90], []],
  [[0, -91, 10, 90], ['theater/bad-bounds']],
  [[10, 0, 10, 5], ['theater/bad-bounds']],
  [[0, 5, 10, 5], ['theater/bad-bounds']],
  [[0, 0, 91, 5], ['schema/out-of-range']],
])('theater bounds %j give %j', ([min_lat, min_lon, max_lat, max_lon], codes) => {
  expect(
    codesOf(theater, theater.stringify({ theater: { id: 'a', bounds: { min_lat, min_lon, max_lat, max_lon } } })),
  ).toEqual(codes);
});

it.each([
  ['', ['airport/placement']],
  ['world_x = 1.0\nworld_z = 2.0', []],
  ['world_z = 2.0', ['airport/placement']],
  ['lat = 1.0\nlon = 2.0\nworld_x = 1.0', ['airport/placement']],
  ['lat = "north"\nlon = 2.0', ['schema/wrong-type']],
])('an airport placed by %j gives %j', (lines, codes) => {
  expect(codesOf(airport, `[airport]\nid = "a:b"\nname = "B"\naccepts_landings = false\n${lines}\n`)).toEqual(codes);
});

describe('zone policy', () => {
  const policy = (row) => zonePolicy.parse(`[policy]\nid = "a"\nname = "A"\n[escalation.peacetime]\n${row}\n`);

  it('escalates at each threshold, and at once where a row is left out', () => {
    const { value } = policy('warning_dwell = 10\nintercept_dwell = 20\nhostile_dwell = 40');
    const stages = [0, 9.9, 10, 20, 39, 40].map((seconds) => escalationStage(value, 'peacetime', seconds));
    expect(stages).toEqual(['none', 'none', 'warned', 'intercepted', 'intercepted', 'hostile']);
    expect(escalationStage(value, 'elevated', 0)).toBe('hostile');
  });

  it('counts a dwell that is left out as 0', () => {
    expect(policy('warning_dwell = 10').diagnostics.map(({ code }) => code)).toContain('policy/falling-dwell');
  });
});

it('clamps a game mode as the game does', () => {
  const document = gameMode.parse('[mode]\nid = "a:b"\n[match]\nmin_players = 0\n[respawn]\nwave_interval_s = 900\n');
  expect(document.diagnostics.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(gameMode.resolve(document)).toMatchObject({
    match: { min_players: 1 },
    respawn: { wave_interval_s: 600 },
    scoring: { points_per_kill: 1 },
  });
});

it('warns of a HUD element off the screen', () => {
  const { diagnostics } = hudLayout.parse('[layout]\nname = "A"\n[[elements]]\nid = "a"\npos = [640, 0.5]\n');
  expect(diagnostics).toMatchObject([
    { code: 'schema/out-of-range', severity: 'warning', path: ['elements', 0, 'pos', 0] },
  ]);
});

it("resolves a unit's ranges to metres", () => {
  const document = unit.parse(
    '[unit]\nid = "a"\nname = "A"\ntype = "sam"\n[[weapons]]\nweapon_id = "b"\nmax_range_nm = 2\nmax_alt_ft = 1000\n',
  );
  expect(unit.resolve(document).weapons).toEqual([{ weapon_id: 'b', max_range_m: 3704, max_alt_m: 304.8 }]);
});

describe("the verdicts of the game's parsers", () => {
  const verdictOf = (format, text) => format.parse(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
  const mode = (value) => `[mode]\nid = "a:b"\n[rules]\nfriendly_fire = "${value}"\n`;
  const field = (lines) => `[airport]\nid = "a:b"\nname = ""\naccepts_landings = false\n${lines}\n`;
  const box = (west, east) =>
    theater.stringify({ theater: { id: 'a', bounds: { min_lat: 0, max_lat: 9, min_lon: west, max_lon: east } } });
  const pack = (mod) =>
    manifest.stringify({ mod: { name: 'A', id: 'a', version: '1', 'engine-api': '1', priority: 1, ...mod } });

  it.each([
    ['On', 'on'],
    ['TRUE', 'on'],
    ['false', 'off'],
    ['Server', 'server'],
  ])('friendly_fire %j is %s', (written, meant) => {
    const document = gameMode.parse(mode(written));
    expect([document.diagnostics, gameMode.resolve(document).rules.friendly_fire]).toEqual([[], meant]);
  });

  it.each([
    [mode('maybe'), gameMode, ['warning schema/unknown-value']],
    [field('lat = 1\nlon = 2\nworld_x = 3'), airport, ['warning airport/placement']],
    [field('lat = 1\nlon = 2\nworld_x = 3\nworld_z = 4'), airport, ['error airport/placement']],
    [field('lat = 1\nworld_x = 3'), airport, ['error airport/placement']],
    [field('lat = 1\nlon = 245'), airport, ['warning schema/out-of-range']],
    [field('lat = 1\nlon = 2\nelevation_m = -60'), airport, ['info schema/out-of-range']],
    [field('lat = 1\nlon = 2').replace('a:b', 'a:b/c'), airport, ['warning def/path-as-id']],
    [box(5, 5), theater, ['warning theater/bad-bounds']],
    [box(-90, 90.0000000001), theater, ['error theater/bad-bounds']],
    [pack({ id: 'my:pack' }), manifest, ['error manifest/unsafe-name']],
    [pack({ id: 'my:pack', namespace: 'mine' }), manifest, []],
    [pack({ priority: 2 ** 31 }), manifest, ['error schema/out-of-range']],
    ['[livery]\nname = ""\naircraft = "a:b"\n[textures]\nskin.orm = "c"\n', livery, []],
    ['[[states]]\nid = "Menu"\ntracks = ["a"]\nloop = 0\n', playlist, ['warning schema/wrong-type']],
  ])('%j', (text, format, expected) => expect(verdictOf(format, text)).toEqual(expected));
});
