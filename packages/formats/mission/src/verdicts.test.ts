// Each verdict follows a condition in the game's MissionParser.cpp or AiControllerFactory.cpp.
// How numbers are read was taken from a run of yaml-cpp 0.7.0.
import { describe, expect, it } from 'vitest';
import { parse } from './index';

const verdictOf = (text) => parse(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const MISSION = `name: M
map: world
layer: clear
time: { hour: 6, minute: 0 }
wind: { heading: 1, speed: 2 }
sides: [a]
objects:
  - { type: "a:jet", id: me, side: a, pos: [0, 900, 0], heading: 90, ai: sam }
triggers:
  - { on: timer(60), do: mission_success }
`;
const wind = (heading) => MISSION.replace('heading: 1', `heading: ${heading}`);

describe('numbers', () => {
  it.each(['0', '00', '07', '007', '+5', '0x1F', '359'])('a whole number may be %s', (spelling) => {
    expect(verdictOf(wind(spelling))).toEqual([]);
  });

  it.each([
    ['045', 'reads it as 37', '45'],
    ['010', 'reads it as 8', '10'],
    ['!!int 045', 'reads it as 37', '!!int 45'],
    ['&w 045', 'reads it as 37', '&w 45'],
    ['08', 'cannot read it', '8'],
    ['090', 'cannot read it', '90'],
    ['270.0', 'cannot read it', '270'],
    ['270.', 'cannot read it', '270'],
    ['1e2', 'cannot read it', '100'],
    ['0o17', 'cannot read it', '15'],
  ])('for %s the game %s, and the fix is %s', (spelling, outcome, mended) => {
    const document = parse(wind(spelling));
    expect(document.diagnostics).toMatchObject([
      {
        code: 'mission/misread-number',
        severity: 'error',
        message: expect.stringContaining(outcome),
        fix: { safe: true },
      },
    ]);
    expect(document.apply(document.diagnostics[0].fix.edits).text).toBe(wind(mended));
  });

  it('sees through quotes', () => expect(verdictOf(wind('"045"'))).toContain('error mission/misread-number'));

  it('writes no leading zero over one', () => {
    expect(parse(wind('007')).edit((draft) => void Object.assign(draft.wind, { heading: 45 })).text).toBe(wind(45));
  });
});

const shots = (duration) =>
  `cameras:\n  shots:\n    - { type: orbit, start: 1.1, duration: ${duration}, target: me }\n    - { type: orbit, start: 3.3, duration: 1, target: me }\ntriggers:`;
const zone = (corners) => `airspace_zones: [{ id: z, owner: a, type: polygon, vertices: ${corners} }]\ntriggers:`;

it.each([
  ['heading: 90', 'heading: 045', []],
  ['900', '0x384', ['error mission/misread-number']],
  ['ai: sam', 'crew: { seats: [{ seat: 1.0 }] }', ['error mission/misread-number']],
  ['triggers:', 'cameras: {}\ntriggers:', ['error schema/missing-key']],
  ['triggers:', 'cameras: { shots: [] }\ntriggers:', []],
  ['triggers:', 'cameras:\ntriggers:', []],
  ['triggers:', shots(2.2), ['error mission/bad-shot']],
  ['triggers:', shots(2.199), []],
  ['triggers:', zone('[[0, 0], [9, 0], [1, 1], [0, 9]]'), ['error mission/bad-zone']],
  ['triggers:', zone('[[0, 0], [1, 1], [2, 2]]'), ['error mission/bad-zone']],
  ['triggers:', zone('[[0, 10], [6, -8], [-10, 3], [10, 3], [-6, -8]]'), ['warning mission/bad-zone']],
  ['[a]', '[a, a]', ['warning mission/duplicate-id']],
  ['(60)', '( 6e1 )', []],
  ['(60)', '(60s)', ['error mission/bad-timer']],
  ['(60)', '(0b11)', ['error mission/bad-timer']],
  ['(60)', '(1e999)', ['error mission/bad-timer']],
  ['(60)', '(-5)', ['warning mission/bad-timer']],
])('%j as %j gives %j', (from, to, expected) => expect(verdictOf(MISSION.replace(from, to))).toEqual(expected));

it.each([
  ['sam 9000 90 4 0', []],
  ['sam 0', ['error']],
  ['sam 9000 90 4 90', ['error']],
  ['aaa 900 wide', ['error']],
  ['loiter 0 0 0 900 300 0.5 left', ['error']],
  ['loiter here', ['warning']],
  ['waypoint --loop', ['error']],
  ['waypoint 0 1 2 3', ['error']],
  ['waypoint 0 1 2 3 4 x', ['error']],
  ['ballistic 0 0 0 65', ['error']],
  ['wingman 0 cover_me', []],
  ['wingman 0 engage', ['error']],
  ['pursuit lead', ['error']],
  ['pursuit 1 left over', []],
  ['dogfight', ['warning']],
])('the ai %j gives %j', (ai, severities) => {
  expect(verdictOf(MISSION.replace('sam', ai))).toEqual(severities.map((severity) => `${severity} mission/bad-ai`));
});
