import { type Explanation, Sample } from '@fl/core/format';

const radar = new Sample({
  'sensors/radar.toml': `[sensor]
id      = "demo:radar"
name    = "Nose radar"
type    = "radar"
emitter = true

[search]
az_half_angle_deg = 50.0
el_half_angle_deg = 25.0
min_range_nm      = 0.2
max_range_nm      = 30.0
pod               = 0.3

[track]
az_half_angle_deg = 40.0
el_half_angle_deg = 20.0
max_range_nm      = 20.0
pod               = 0.6
lock_hold_s       = 3.0
`,
});
const hardened = radar.replacing('emitter = true', 'emitter = true\neccm    = 0.5');
const infrared = radar.replacing('"radar"', '"ir"').replacing('= true', '= false');

/** The diagnostics of sensor files. */
export const codes = {
  'sensor/blind-lobe': {
    severity: 'error',
    meaning: "A lobe's minimum range is not below its maximum, so it sees nothing. The game rejects the sensor.",
    example: radar.brokenBy('= 0.2', '= 40.0'),
  },
  'sensor/cannot-lock': {
    severity: 'warning',
    meaning:
      'A radar or laser must emit to track a target. This one does not, so it never gets a lock. The rule does not apply to seeker heads.',
    example: radar.brokenBy('= true', '= false'),
  },
  'sensor/implausible': {
    severity: 'warning',
    meaning:
      'The search range is over 400 nm (25 nm for a visual sensor), or the search pod is under 0.001. This is probably a mistake.',
    example: radar.brokenBy('= 30.0', '= 55560.0'),
  },
  'sensor/inert-eccm': {
    severity: 'warning',
    meaning: 'eccm helps a radar to keep a lock while it is jammed. It has no effect on other sensors.',
    example: infrared.brokenBy('= false', '= false\neccm    = 0.5'),
  },
  'sensor/missing-angle': {
    severity: 'error',
    meaning: 'A lobe has no half-angle, and the sensor is not omnidirectional. The game rejects the sensor.',
    example: radar.brokenBy('el_half_angle_deg = 25.0\n', ''),
  },
  'sensor/no-lock-hold': {
    severity: 'warning',
    meaning: 'The track lobe has no lock_hold_s, so a single failed check drops the lock.',
    example: radar.brokenBy('= 3.0', '= 0.0'),
  },
  'sensor/passive-emitter': {
    severity: 'warning',
    meaning: 'An infrared or visual sensor is marked as emitting, so targets are warned when it looks at them.',
    example: infrared.brokenBy('= false', '= true'),
  },
  'sensor/stray-eccm': {
    severity: 'error',
    meaning: 'eccm is written above the [sensor] header, so it is in no table. The game rejects the sensor.',
    example: { good: hardened.files, bad: radar.replacing('[sensor]', 'eccm = 0.5\n\n[sensor]').files },
  },
  'sensor/track-beyond-search': {
    severity: 'warning',
    meaning: 'The track lobe is wider or longer than the search lobe, which finds the targets for it.',
    example: radar.brokenBy('= 40.0', '= 70.0'),
  },
  'sensor/weak-track': {
    severity: 'warning',
    meaning: 'The track lobe is less likely to see a target than the search lobe is.',
    example: radar.brokenBy('= 0.6', '= 0.1'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
