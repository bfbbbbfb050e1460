import { applyEdits } from '@fl/core/format';
import { expect, it } from 'vitest';
import { replacing, sample } from './sample.fixture';

const DART = 'weapons/dart.toml';
const HEAD = 'type            = "ir"\nsensor_id       = "demo:dart_seeker"  # in sensors/dart_seeker.toml\n';

function moved(head, project = sample.with('sensors/dart_seeker.toml', undefined)) {
  const broken = replacing(project, DART, HEAD, head).project;
  const { fix } = broken.diagnostics.find(({ code }) => code === 'weapon/deprecated-lobe');
  return {
    fix,
    seeker: fix && /\[seeker\]\n(.*?)\n\n/s.exec(broken.documents.get(DART).apply(fix.edits).text)[1],
    made: Object.fromEntries(fix?.elsewhere.map(({ file, edits }) => [file, applyEdits('', edits)]) ?? []),
  };
}

it('moves the lobe and its comments into the sensor that the game would make up', () => {
  const { fix, seeker, made } = moved(
    'type            = "active-radar"\n# From the manual.\nfov_deg         = 40\nacquisition_nm  = 6.5  # a guess\n',
  );
  expect(fix.safe).toBe(true);
  expect(seeker).toMatchInlineSnapshot(`
    "type            = "active-radar"
    fire_and_forget = true                # the launcher may turn away
    sensor_id       = "demo:dart_seeker""
  `);
  expect(made).toMatchInlineSnapshot(`
    {
      "sensors/dart_seeker.toml": "# fl-ignore-file sensor/track-beyond-search (as the game had it for the old lobe)

    [sensor]
    id      = "demo:dart_seeker"
    name    = "Dart seeker"
    type    = "radar"
    role    = "seeker"
    emitter = true

    # From the manual.
    # a guess
    [search]
    az_half_angle_deg = 40.0
    el_half_angle_deg = 40.0
    max_range_nm      = 6.5
    pod               = 0.5

    [track]
    az_half_angle_deg = 50.0
    el_half_angle_deg = 50.0
    max_range_nm      = 6.5
    pod               = 0.85
    lock_hold_s       = 1.0
    ",
    }
  `);
});

it('takes a name that is free', () => {
  const { seeker, made } = moved('type = "ir"\nfov_deg = 40\n', sample);
  expect(seeker).toContain('"demo:dart_seeker2"');
  expect(Object.keys(made)).toEqual(['sensors/dart_seeker2.toml']);
});

it.each(['type = "gps"\nfov_deg = 40\n', 'type = "ir"\nfov_deg = 0\n'])(
  'only deletes a lobe that is not used: %j',
  (head) => {
    const { seeker, made } = moved(head);
    expect(seeker).not.toMatch(/fov_deg|sensor_id/);
    expect(made).toEqual({});
  },
);

it('offers nothing while a figure is wrong', () => {
  expect(moved('type = "ir"\nfov_deg = 40\nacquisition_nm = "far"\n').fix).toBeUndefined();
});
