import { type Explanation, Sample } from '@fl/core/format';

const plain = new Sample({
  'notes.yaml': 'home: &field { lat: 36.2, lon: -115.0 }\ndivert: *field\ncrew: [pilot, gunner]\n',
});

// Two of the codes are about what a game makes of the file, so they need a format with a schema.
const mission = new Sample({
  'missions/patrol.yaml': `name: Patrol
map: world
layer: clear
time: { hour: 9, minute: 30 }
wind: { heading: 270, speed: 4 }
sides: [blue]
objects:
  - { type: builtin:debug-entity, id: lead, side: blue, pos: [0, 900, 0], heading: 90, player: true }
triggers: []
`,
});

/** The diagnostics of YAML, and of every format that is written in it. */
export const codes = {
  'yaml/bad-alias': {
    severity: 'error',
    meaning:
      'An alias (*name) has no anchor (&name) before it, or is inside the value that it refers to. The file will not load.',
    example: plain.brokenBy('*field', '*feild'),
  },
  'yaml/duplicate-key': {
    severity: 'error',
    meaning:
      'A key appears twice in one group. Some YAML readers use the first, some use the last, and some reject the file.',
    example: plain.brokenBy('divert', 'home'),
  },
  'yaml/extra-document': {
    severity: 'warning',
    meaning: 'A "---" line starts a second document. The game reads only the first, so the rest has no effect.',
    example: mission.brokenBy('triggers: []\n', 'triggers: []\n---\ntime_scale: 2\n'),
  },
  'yaml/quoted-value': {
    severity: 'warning',
    meaning:
      'A number, true or false is in quotes. The game still reads it correctly, but other YAML tools read it as text.',
    example: mission.brokenBy('hour: 9', 'hour: "9"'),
  },
  'yaml/syntax': {
    severity: 'error',
    meaning: 'The text is not valid YAML, so the game rejects the file. fl skips the entry and reads the rest.',
    example: plain.brokenBy('gunner]', 'gunner'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
