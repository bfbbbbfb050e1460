import { expect } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

export const WEAPONS = `${samples}/fighters-legacy/weapons`;

/** What the first release exported from the sample's weapons. */
export const OLD_SHEET = `file,weapon.id,weapon.name,weapon.type,weapon.category,weapon.mesh,performance.max_range_nm,performance.max_speed_kts,performance.rate_of_fire_rpm,performance.min_range_nm,performance.motor_burn_time_s,performance.max_g,warhead.blast_radius_ft,warhead.damage,load.weight_lb,load.drag_factor,load.rounds,seeker.type,seeker.sensor_id,seeker.fire_and_forget,countermeasures.flare_susceptibility,fl:1
cannon.toml,demo:cannon,'20 mm cannon,gun,air-to-air,,0.8,1900,1500,,,,4,5,160,0,280,,,,,v86966e76c498
dart.toml,demo:dart,Dart,missile,air-to-air,dart,8,1400,,0.4,4.5,25,28,60,190,0.0005,,ir,demo:dart_seeker,true,0.55,v80f7c41372a5
tank.toml,demo:tank,'150 gal tank,fuel,air-to-ground,,,,,,,,,,1100,0.002,,,,,,ve51966dbdcfc
`;

/** The sample's weapons in `W`, after some `fl set` edits to the dart, and exported as `sheet`. */
export async function weapons(sheet = 'w.csv', ...edits) {
  const box = sandbox();
  box.copy(WEAPONS, 'W');
  if (edits.length > 0) expect((await box.fl('set', 'W/dart.toml', ...edits)).status).toBe(0);
  const out = (...flags) => box.fl('convert', 'W', sheet, ...flags);
  expect((await out()).status).toBe(0);
  return {
    ...box,
    before: box.snapshot('W'),
    out,
    back: (...flags) => box.fl('convert', sheet, 'W', '--onto', 'W', ...flags),
    /** Replaces text in the CSV sheet, which must hold it. */
    replace(from, to) {
      expect(box.text(sheet)).toMatch(from);
      box.write(sheet, box.text(sheet).replace(from, to));
    },
  };
}

/** A sheet as fl once wrote it, from one of today's: no added zeros, and no digests of cells. */
export function asOldSheet(text) {
  return text.replace(/(?<=,-?\d+\.\d{3})0+(?=,)/g, '').replace(/(?<=,v[\da-f]{12})-\w*/g, '');
}

export const refusal = (message) => ({ status: 1, stderr: expect.stringMatching(message) });
