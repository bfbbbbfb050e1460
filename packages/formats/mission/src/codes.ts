import { type Explanation, Sample } from '@fl/core/format';

const patrol = new Sample({
  'missions/patrol.yaml': `name: Patrol
map: world
layer: clear
time: { hour: 9, minute: 30 }
wind: { heading: 270, speed: 4 }
sides: [blue, red]
objects:
  - type: builtin:debug-entity
    id: lead
    side: blue
    pos: [0, 900, 0]
    heading: 90
    player: true
  - type: builtin:sam-site
    id: battery
    side: red
    pos: [9000, 0, 0]
    heading: 270
    start: ground
    ai: sam 15000
triggers:
  - on: destroy(battery)
    do: mission_success
  - on: timer(600)
    do: mission_failure
`,
});
const adding = (text: string): Sample => patrol.replacing('triggers:\n', `${text}triggers:\n`);
const zoned = adding(`airspace_zones:
  - id: range
    owner: red
    type: polygon
    vertices: [[0, 0], [9000, 0], [9000, 9000], [0, 9000]]
`);
const filmed = adding(`cameras:
  shots:
    - { type: orbit, start: 0, duration: 10, target: battery }
    - { type: chase, start: 10, duration: 20, target: lead }
`);

/** The diagnostics of missions. */
export const codes = {
  'mission/bad-action': {
    severity: 'warning',
    meaning:
      'The action of a trigger (do) looks like a known action, but is written incorrectly. The game does not check this, and the action does not happen.',
    example: patrol.brokenBy('mission_success', 'mission_sucess'),
  },
  'mission/bad-ai': {
    severity: 'error',
    meaning:
      'The ai of an object has invalid arguments, so the game creates no controller for the object. An empty ai or an unknown behaviour is only a warning.',
    example: patrol.replacing('sam 15000', 'pursuit 0').brokenBy('pursuit 0', 'pursuit lead'),
  },
  'mission/bad-condition': {
    severity: 'error',
    meaning:
      'The condition of a trigger (on) starts with timer( or destroy(, but is not a single call with one argument. The game rejects the mission.',
    example: patrol.brokenBy('destroy(battery)', 'destroy(battery) and timer(60)'),
  },
  'mission/bad-crew': {
    severity: 'error',
    meaning:
      'A crew entry must identify its seat with either seat or role, but not both. A skill range must be written as [min, max].',
    example: adding('    crew: { skill: [0.4, 0.8] }\n').brokenBy('0.4, 0.8', '0.8, 0.4'),
  },
  'mission/bad-shot': {
    severity: 'error',
    meaning:
      'A camera shot starts before the previous shot has ended, even by a tiny amount, or an orbit shot has a period of 0. The game rejects the mission.',
    example: filmed.brokenBy('start: 10', 'start: 8'),
  },
  'mission/bad-timer': {
    severity: 'error',
    meaning:
      'The argument of a timer is not a number, so the game rejects the mission. A negative number is only a warning.',
    example: patrol.brokenBy('timer(600)', 'timer(10min)'),
  },
  'mission/bad-zone': {
    severity: 'error',
    meaning: 'An airspace zone is not convex, or its floor is not below its ceiling. The game rejects the mission.',
    example: zoned.brokenBy('[9000, 9000]', '[1000, 1000]'),
  },
  'mission/console-command': {
    severity: 'info',
    meaning:
      "The action of a trigger (do) is not a documented action. The game passes it to the admin console. fl does not know the console's commands, so it cannot check it.",
    example: patrol.brokenBy('mission_failure', 'say Time is up'),
  },
  'mission/duplicate-id': {
    severity: 'error',
    meaning:
      'Two objects or two zones have the same id, so the game rejects the mission. Two sides with the same id are only a warning, because the game loads them.',
    example: patrol.brokenBy('id: lead', 'id: battery'),
  },
  'mission/half-a-place': {
    severity: 'error',
    meaning: 'An object has lat without lon, or lon without lat. The game rejects the mission.',
    example: adding('    lat: 36.5\n    lon: -115.2\n').brokenBy('    lon: -115.2\n', ''),
  },
  'mission/misread-number': {
    severity: 'error',
    meaning:
      'The game reads a number differently from how it looks. A whole number with a leading zero is octal, so 045 is 37 and 08 is invalid. The game also does not accept 270.0 where it needs a whole number, or 0x10 where it needs a decimal number.',
    example: patrol.replacing('heading: 270, speed', 'heading: 45, speed').brokenBy('heading: 45', 'heading: 045'),
  },
  'mission/never-fires': {
    severity: 'warning',
    meaning:
      'A trigger can never fire: the game does not know its condition, or another trigger always ends the mission first.',
    example: patrol.brokenBy('destroy(battery)', 'destroyed(battery)'),
  },
  'mission/no-effect': {
    severity: 'warning',
    meaning:
      'A key has no effect because of another key: speed on a ground start; ai, route or crew on a player slot; or ai together with a route.',
    example: patrol.brokenBy('start: ground\n', 'start: ground\n    speed: 120\n'),
  },
  'mission/self-ally': {
    severity: 'warning',
    meaning: 'A side lists itself as an ally. You probably meant another side, which is now hostile.',
    example: patrol
      .replacing('[blue, red]', '[{ id: blue, allies: [green] }, green, red]')
      .brokenBy('[green]', '[blue]'),
  },
  'mission/unknown-object': {
    severity: 'error',
    meaning: 'A trigger or camera refers to an object that is not in the mission. Letter case and spaces must match.',
    example: patrol.brokenBy('destroy(battery)', 'destroy(Battery)'),
  },
  'mission/unknown-side': {
    severity: 'error',
    meaning: 'An object, ally, zone or spawn refers to a side that is not listed in sides.',
    example: patrol.brokenBy('side: red', 'side: rde'),
  },
  'mission/zones-with-anchor': {
    severity: 'error',
    meaning:
      'A mission has both airspace zones and an anchor. Zones use world coordinates, so the game rejects the mission.',
    example: zoned.brokenBy('layer: clear\n', 'layer: clear\nanchor: home\n'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
