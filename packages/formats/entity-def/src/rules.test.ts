// Each verdict follows a condition in the game's EntityDefParser.cpp or CrewDef.cpp.
import { expect, it } from 'vitest';
import { parse, resolve } from './index';

const verdictOf = (text) => parse(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const jet = (lines) => `[entity]\nid = "a:jet"\nname = "Jet"\ncategory = "player"\nmax_hp = 10\n${lines}\n`;

const DECK = 'accepts_landings = true\n[deck]\nlength_m = 90\nwidth_m = 20\n';
const DAMAGE =
  '[damage]\nheavy = { hp_fraction = 0.4 }\ncritical = { hp_fraction = 0.1 }\n[damage.light]\nhp_fraction = 0.7\n';
const station = (allowed, store) => `[[hardpoints]]\nslot = 0\nallowed = ${allowed}\ndefault = "${store}"\n`;
const GUN = station('["a:gun"]', '');
const PILOT = '[[crew]]\nrole = "pilot"\ncapabilities = ["fly", "fire"]\n';
const TURRET = '[[turrets]]\nid = "top"\n';

it.each([
  ['[signatures]\nrcs = 1\nradar = 2', 'error schema/unknown-key'],
  ['[ai]\nskil = 0.2', 'error schema/unknown-key'],
  ['[classic]\nskin = 1', 'warning schema/unknown-key'],
  ['sensors = [""]', 'error schema/wrong-length'],
  ['sensors = ["a:eye", "a:eye"]', 'error entity/duplicate-sensor'],
  ['sensors = ["a:eye", "a:Eye"]', 'warning entity/duplicate-sensor'],
  ['collision_radius_m = -1', 'warning schema/out-of-range'],
  ['mesh_variant = "b"', 'error entity/variant-without-mesh'],
  [`${DAMAGE}thrust_factor = -1`, 'warning schema/out-of-range'],
  [`${DAMAGE}[damage.subsystems.fuel]\nweight = 2`, 'warning schema/missing-key'],
  [station('["a:gun", ""]', ''), 'error schema/wrong-length'],
  [station('["a:gun"]', 'a:Gun'), 'error entity/default-not-allowed'],
  [`${DECK.replace('true', 'false')}height_m = 9`, 'error entity/closed-deck'],
  [`${DECK}height_m = -1`, 'error schema/out-of-range'],
  ...['cat_stroke_m', 'cat_end_speed_mps', 'wire_zone_m', 'max_trap_speed_mps'].map((key) => [
    `${DECK}height_m = 0\n${key} = 0`,
    'error schema/out-of-range',
  ]),
  [GUN + PILOT, 'error entity/nothing-to-fire'],
  [`${GUN}${TURRET}${PILOT}turret = "top"`, 'error entity/nothing-to-fire'],
  [`${GUN}${PILOT}stations = "0"`, 'error schema/wrong-type'],
  [`${GUN}${PILOT}turret = "top"`, 'error entity/unknown-turret'],
  [`${GUN}${PILOT}stations = [0, 0]`, 'error entity/repeated-station'],
  [`${GUN}${TURRET}stations = [0]\n${PILOT}turret = "top"\nstations = [0]`, 'error entity/repeated-station'],
  [`${GUN}${TURRET}stations = [0, 0]\n${PILOT}turret = "top"`, 'error entity/repeated-station'],
  [TURRET + TURRET, 'warning entity/duplicate-turret'],
  [`${TURRET}el_min_deg = 89`, 'warning entity/turret-limits'],
  [`${TURRET}stations = [3]`, 'warning entity/unknown-station'],
])('%j gives %s alone', (lines, expected) => expect(verdictOf(jet(lines))).toEqual([expected]));

it('takes an empty projectile_kind for none', () => {
  const text = jet('projectile_kind = ""');
  expect([verdictOf(text), resolve(parse(text)).entity.projectile_kind]).toEqual([[], undefined]);
  expect(resolve(parse(text.replace('player', 'projectile'))).entity.projectile_kind).toBe('missile');
});

it('mends the case of a default store', () => {
  const document = parse(jet(station('["a:gun"]', 'a:Gun')));
  const [{ fix }] = document.diagnostics;
  expect([fix.safe, document.apply(fix.edits).text]).toEqual([true, jet(station('["a:gun"]', 'a:gun'))]);
});
