import type { Sample } from '@fl/core/plugin';

type Row = readonly (string | number)[];

const lines = (rows: readonly Row[]): string => rows.map((row) => `${row.join('\t')}\r\n`).join('');

const MISSION: readonly Row[] = [
  ['M', 1, 'First Patrol', 1000, '0900', 1, 0, 0, 0, 1, 0, 0, '-20.00.00', '55.00.00'],
  ['MM', 0, 0, 'LOOKOUT: Smoke on the horizon, sir.'],
  ['T', 1, 'Your corvette', 0, 1, 0, 1, 0],
  ['TS', 0, 3, 0, 0, '0.0.40.0.0.0.300.0.1000.0.0.0', 100, 50, 100, 0, 0, 0, 0],
  ['T', 2, 'Enemy merchant', 1, 2, 0, 1, 1],
  ['TS', 0, 2, 0, 0, '0.0.0.0.0.0.0.0.0.0.0.0', 100, 30, 100, 0, 0, 0, 0],
  ['TO', 8, 0, 1, '90.10000', 0],
  ['O', 1, 'Sink the merchant', 1, 1, 1, 0, 500],
  ['OM', 0, 3, 'BRIDGE: She is going down.'],
  ['OS', 2, 0, 0, 100, 0],
  ['V', 2, 1],
  ['VM', 0, 2, 'The merchant got away.'],
  ['VM', 0, 3, 'The merchant is sunk. Return to port.'],
  ['VS', 1, 100],
  ['L', 2],
  ['LS', 1, 0, 0, 0, 'N', 90],
  ['LS', 2, 1, 0, 180, 'E', 90],
  ['D', 'A lone merchant is making for the coast. Stop her.'],
];

/** The format has no comments, so they are here. */
const readme = (name: string): string => `${name}

Missions for Enigma: Rising Tide. Say here what they are about, and who made them.

To install: copy missions/${name} into the game's missions folder, and add the P line of missions/index.pkg to the
game's own index.pkg, with the next free set number, raising the count of patrol sets on its N line. Do not replace
that file, since it lists the game's own missions. A patrol set also needs a .cgn file and a label in
localization.txt. fl does not know their layout, so copy them from one of the game's sets.

In an .ems file, each line is a tag and then fields, with one tab between them:

  M    the mission: its name, time, weather and place    MM   a message during it
  T    a group of ships or planes; 1 is the player       TS   one of them       TO   one of its orders
  O    an objective                                      OS   its target        OM   a message about it
  V    what wins the mission                             VS   an objective      VM   the closing message
  L    where the groups start                            LS   one group
  D    a line of the briefing

"fl get FILE" shows every field by name.
`;

export const sample: Sample = {
  id: 'enigma',
  title: 'an Enigma: Rising Tide mission set with one patrol',
  create({ name }) {
    const mission = `missions/${name}/first-patrol.ems`;
    const index = lines([
      ['N', 0, name, 1, 0],
      ['P', 0, 0, name],
    ]);
    return {
      files: {
        'README.txt': readme(name).replaceAll('\n', '\r\n'),
        'missions/index.pkg': index,
        [mission]: lines(MISSION),
      },
      nextSteps: [
        { purpose: 'Read README.txt, which explains the lines of a mission and what else the game needs.' },
        { purpose: 'See every field by name.', command: ['get', mission] },
        { purpose: 'Change a value.', command: ['set', mission, 'mission.points=1500'] },
      ],
    };
  },
};
