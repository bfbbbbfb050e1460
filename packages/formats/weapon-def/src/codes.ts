import { type Explanation, Sample } from '@fl/core/format';

const WARHEAD = `[warhead]
blast_radius_ft = 30.0
damage          = 60.0

`;

const missile = new Sample({
  'weapons/dart.toml': `[weapon]
id       = "demo:dart"
name     = "Dart"
type     = "missile"
category = "air-to-air"

[seeker]
type      = "ir"
sensor_id = "builtin:ir-seeker"

[performance]
max_range_nm      = 8.0
min_range_nm      = 0.5
motor_burn_time_s = 4.0

${WARHEAD}[load]
weight_lb   = 180.0
drag_factor = 0.001
`,
});
const radarMissile = missile.replacing('"ir"', '"active-radar"\npitbull_nm = 5.0');
const nuclearMissile = missile.replacing('= 60.0\n', '= 60.0\nnuclear         = true\nyield_kt        = 1.5\n');
const tank = new Sample({
  'weapons/tank.toml': `[weapon]
id       = "demo:tank"
name     = "Drop tank"
type     = "fuel"
category = "air-to-ground"

[load]
weight_lb   = 900.0
drag_factor = 0.002
`,
});

/** The diagnostics of weapon files. */
export const codes = {
  'weapon/arms-out-of-reach': {
    severity: 'error',
    meaning:
      'The minimum range is greater than the maximum range, so the weapon can never be fired. The game rejects the weapon.',
    example: missile.brokenBy('= 0.5', '= 9.5'),
  },
  'weapon/deprecated-lobe': {
    severity: 'warning',
    meaning:
      'fov_deg and acquisition_nm are deprecated: a seeker head is now described in a sensor file. The game still reads these keys, but support for them will be removed.',
    example: missile.brokenBy('sensor_id = "builtin:ir-seeker"', 'fov_deg   = 40.0\nacquisition_nm = 6.0'),
  },
  'weapon/half-a-loft': {
    severity: 'error',
    meaning:
      'A lofted shot needs both loft_bias_deg (how steeply to climb) and loft_range_nm (where to stop climbing). The game rejects a weapon that has only one of them.',
    example: missile
      .replacing('"ir"', '"ir"\nloft_bias_deg = 15.0\nloft_range_nm = 4.0')
      .brokenBy('\nloft_range_nm = 4.0', ''),
  },
  'weapon/implausible': {
    severity: 'warning',
    meaning:
      "A value is far outside the range of real weapons, which usually means a wrong unit. The limits are 100 g, 2000 m/s, a blast radius of 300 m, a drag factor of 0.2 and a mass of 5 to 5000 kg. A seeker should see at least a quarter of the weapon's range.",
    example: missile.brokenBy('180.0', '18000.0'),
  },
  'weapon/inert-store': {
    severity: 'warning',
    meaning: 'A fuel tank or pod has a table that only applies to weapons that fire. The table has no effect.',
    example: tank.brokenBy('[load]', `${WARHEAD}[load]`),
  },
  'weapon/lobe-and-sensor': {
    severity: 'error',
    meaning: 'The seeker names a sensor and also has the deprecated lobe keys. The game rejects the weapon.',
    example: missile.brokenBy('"ir"', '"ir"\nfov_deg   = 40.0'),
  },
  'weapon/missing-table': {
    severity: 'error',
    meaning:
      'Every weapon except a fuel tank or pod needs [performance] and [warhead]. The game rejects a weapon without them.',
    example: missile.brokenBy(WARHEAD, ''),
  },
  'weapon/motor-mismatch': {
    severity: 'warning',
    meaning:
      'A missile has no motor burn time, so it only glides. Or a bomb has a motor burn time, which is probably a mistake.',
    example: missile.brokenBy('= 4.0', '= 0.0'),
  },
  'weapon/no-range': {
    severity: 'error',
    meaning: '[performance] has neither max_range_nm nor standoff_range_ft. The game rejects the weapon.',
    example: missile.brokenBy('max_range_nm      = 8.0\n', ''),
  },
  'weapon/nuclear-without-yield': {
    severity: 'error',
    meaning:
      'A nuclear warhead has no yield_kt. The game scales nuclear effects from the yield, so it rejects the weapon.',
    example: nuclearMissile.brokenBy('yield_kt        = 1.5\n', ''),
  },
  'weapon/pitbull-in-metres': {
    severity: 'error',
    meaning:
      "The file uses pitbull_range_m, which is the engine's internal name. The game rejects the weapon. The key in a file is pitbull_nm.",
    example: radarMissile.brokenBy('pitbull_nm = 5.0', 'pitbull_range_m = 9260.0'),
  },
  'weapon/pitbull-without-radar': {
    severity: 'error',
    meaning:
      'pitbull_nm is the distance at which a missile turns on its own radar, but this seeker has no radar. The game rejects the weapon.',
    example: radarMissile.brokenBy('"active-radar"', '"ir"'),
  },
  'weapon/range-conflict': {
    severity: 'error',
    meaning: '[performance] has both max_range_nm and standoff_range_ft. The game rejects the weapon.',
    example: missile.brokenBy('= 8.0\n', '= 8.0\nstandoff_range_ft = 9000.0\n'),
  },
  'weapon/seeker-and-guidance': {
    severity: 'error',
    meaning:
      '[seeker] and [guidance] both describe how a weapon finds its target. The game rejects a weapon that has both.',
    example: missile.brokenBy('[performance]', '[guidance]\ntype = "laser"\n\n[performance]'),
  },
  'weapon/yield-without-nuclear': {
    severity: 'error',
    meaning: 'The warhead has a yield but is not marked nuclear. The game rejects the weapon.',
    example: nuclearMissile.brokenBy('= true', '= false'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
