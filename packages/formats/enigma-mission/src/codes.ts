import type { Severity } from '@fl/core';
import { type Example, type Explanation, Sample } from '@fl/core/format';

/** Examples are typed with bars for tabs, which would be hard to see here. */
const tabbed = (text: string): string => text.replaceAll('|', '\t');

const SHIP = 'TS|0|3|0|0|0.0.40.0.0.0.200.0.900.0.0.0|100|50|100|0|0|0|0\n';
const BOAT = 'TS|0|0|1|0|14.0.0.0.0.0.0.0.0.0.0.0|100|30|100|0|12|90|90\n';
const LEG = 'TO|8|0|1|225.2000|0\n';
const HEADER = 'M|1|Night Watch|500|0600|1|0|0|0|0|0|0|-20.30.00|52.15.00\n';
const VICTORY = 'V|2|1\nVM|0|2|She got away.\nVM|0|3|Well done.\nVS|1|100\n';
const MISSION = `${HEADER}T|1|Escort|0|1|0|1|0
${SHIP}T|2|Raider|1|2|0|1|1
${BOAT}${LEG}O|1|Sink the raider|1|0|1|0|250
OS|2|0|0|100|0
${VICTORY}L|2
LS|1|0|0|0|N|90
LS|2|1|0|300|NE|225
D|A raider is near.
`;

const mission = new Sample({ 'watch.ems': tabbed(MISSION) });

/** The sample mission, broken by one or more replacements. */
function brokenBy(...changes: [from: string, to: string][]): Example {
  const bad = changes.reduce((sample, [from, to]) => sample.replacing(tabbed(from), tabbed(to)), mission);
  return { good: mission.files, bad: bad.files };
}

function explain(severity: Severity, meaning: string, ...changes: [from: string, to: string][]): Explanation {
  return { severity, meaning, example: brokenBy(...changes) };
}

/** The diagnostics of missions and of the mission index. */
export const codes = {
  'enigma/ammo-length': explain(
    'warning',
    'Ammunition is twelve quantities, one for each slot. With another number of them, some may land in the wrong slot.',
    ['14.0.0.0.', '14.0.'],
  ),
  'enigma/bad-coordinate': explain(
    'warning',
    'A longitude or latitude is degrees, minutes and seconds joined by dots, with a sign or a hemisphere letter if need be. It must be a place on the globe.',
    ['52.15.00', '52.25'],
  ),
  'enigma/bad-course': explain(
    'error',
    'A place is a heading and a distance: two whole numbers joined by a dot. A spreadsheet turns 180.0 into 180.',
    ['225.2000', '225'],
  ),
  'enigma/bad-direction': explain('warning', 'A group comes from one of the 16 compass points, in capitals.', [
    '|NE|',
    '|EN|',
  ]),
  'enigma/bad-time': explain(
    'warning',
    'The time of day is four digits, from 0000 to 2359. A spreadsheet drops the leading zero.',
    ['0600', '600'],
  ),
  'enigma/destination-header': explain(
    'info',
    'A T line ends with a destination instead of its number of orders. Both forms are described, and this one seems to be older.',
    ['Raider|1|2|0|1|1', 'Raider|1|2|0|1|0|1'],
  ),
  'enigma/destroys-itself': explain(
    'warning',
    'A task group has an order to destroy itself. The id is probably a slip.',
    [LEG, 'TO|1|0|0|2|0\n'],
  ),
  'enigma/doubled-tabs': explain(
    'error',
    'Several tabs line a field up. Every tab starts a new field, so the rest of the line is out of place.',
    ['Escort|', 'Escort||'],
  ),
  'enigma/duplicate-id': explain(
    'error',
    'Two task groups, or two objectives, have the same id. A line that names it could mean either.',
    ['V|2|1', 'O|1|Stay afloat|0|0|1|0|0\nOS|1|0|0|50|0\nV|2|1'],
  ),
  'enigma/enemy-player': explain('warning', "The player's own group is marked as an enemy.", ['Escort|0', 'Escort|1']),
  'enigma/extra-fields': explain(
    'warning',
    'A line has more fields than its record. The rest is kept in the file, and is not in the value.',
    ['VS|1|100', 'VS|1|100|5'],
  ),
  'enigma/idle-timer': explain(
    'warning',
    'The message timer is on, but has an interval of 0, or no MM line with faction 0 and type 0 to show.',
    ['0|0|-20', '1|60|-20'],
  ),
  'enigma/idle-trigger': explain(
    'warning',
    'An order triggers an objective that has no OA lines, so nothing happens.',
    ['2000|0', '2000|1'],
  ),
  'enigma/lineup-cycle': explain(
    'warning',
    'A group is placed against itself, directly or through other groups, so it has no position.',
    ['LS|2|1', 'LS|2|2'],
  ),
  'enigma/location-messages': explain(
    'warning',
    'An objective with the location order needs a message of each of the four types for each of its members.',
    ['raider|1', 'raider|8'],
  ),
  'enigma/long-message': explain(
    'warning',
    "An objective's message is longer than the 255 characters that the game has room for.",
    ['1|0|1|0|250\n', `1|1|1|0|250\nOM|0|0|${'Keep a sharp lookout. '.repeat(12)}Out.\n`],
  ),
  'enigma/missing-section': explain(
    'warning',
    'The mission has no objective, victory conditions or lineup. It is an error to have no M line or no task group, or an index without an N line.',
    [VICTORY, ''],
  ),
  'enigma/no-header': explain(
    'error',
    'A line comes before any header that it could belong to, such as a TS line before the first T. It is not read.',
    [HEADER, HEADER + LEG],
  ),
  'enigma/no-members': explain(
    'warning',
    'An objective names no task group, or the victory conditions name no objective.',
    ['0|1|0|250\nOS|2|0|0|100|0', '0|0|0|250'],
  ),
  'enigma/no-ships': explain('error', 'Every task group needs at least one TS line.', [`0|1|1\n${BOAT}`, '0|0|1\n']),
  'enigma/not-a-number': explain(
    'error',
    'A field that holds a whole number is empty or holds something else. Enums are written as numbers too.',
    ['0600|1', '0600|calm'],
  ),
  'enigma/not-applicable': explain(
    'warning',
    'A ship has a value that is not for its kind: a class outside German submarines, an altitude on a boat, a depth on what cannot dive.',
    ['50|100|0|0', '50|100|0|30'],
  ),
  'enigma/not-in-lineup': explain(
    'warning',
    'A task group has no LS line, so it may never appear.',
    ['L|2', 'L|1'],
    ['LS|2|1|0|300|NE|225\n', ''],
  ),
  'enigma/out-of-order': explain(
    'error',
    'Another record follows the D lines, which must end the file. It is a warning when the M line is not first.',
    ['L|2\n', 'D|Briefing.\nL|2\n'],
  ),
  'enigma/padded-row': explain(
    'warning',
    'Tabs follow the last field. A spreadsheet pads every row to the width of the widest.',
    ['L|2\n', 'L|2||||\n'],
  ),
  'enigma/player-not-first': explain(
    'error',
    "The first line of the lineup must be the player's.",
    ['LS|1|0|0|0|N|90\n', ''],
    ['D|', 'LS|1|0|0|0|N|90\nD|'],
  ),
  'enigma/player-ships': explain('error', "The player's task group must hold the player's ship and no other.", [
    `0|1|0\n${SHIP}`,
    `0|2|0\n${SHIP}${SHIP}`,
  ]),
  'enigma/quoted-cell': explain(
    'warning',
    'A field is in quotes, as a spreadsheet saves it. The format has no quoting: the player sees quotes around text, and around a tag or a number they are an error.',
    ['Well done.', '"Well done, ""Lucky""."'],
  ),
  'enigma/repeated-header': explain(
    'warning',
    'A file has one M line, one V line and one L line. A second is kept, and neither it nor the lines under it are read.',
    ['D|', 'L|0\nD|'],
  ),
  'enigma/saved-as-csv': explain('error', 'Fields are parted by commas or semicolons. The game needs tabs.', [
    'D|A raider',
    'D,A raider',
  ]),
  'enigma/shortened-distance': explain(
    'warning',
    'A distance seems to have lost its final zeros: a spreadsheet saves 225.2000 as 225.2, which is 2 m. It is an error when the rest of the file shows a spreadsheet at work.',
    ['225.2000', '225.2'],
  ),
  'enigma/spaces-for-tabs': explain(
    'error',
    'Fields are parted by spaces, as some editors save tabs. The line is read as it was meant, but the game needs tabs. One space after D, or before the last field of a TO line, is a warning.',
    ['VS|1|100', 'VS  1   100'],
  ),
  'enigma/tag-spelling': explain(
    'warning',
    'A tag is indented or has small letters. The line is read, but the game may not know it.',
    ['VS|', 'vs|'],
  ),
  'enigma/too-many-orders': explain(
    'error',
    'A task group can have at most 40 orders.',
    ['0|1|1\n', '0|1|41\n'],
    [LEG, LEG.repeat(41)],
  ),
  'enigma/twice-in-lineup': explain(
    'warning',
    'A task group has two LS lines.',
    ['L|2', 'L|3'],
    ['D|', 'LS|2|1|0|600|S|0\nD|'],
  ),
  'enigma/unclear-player': explain(
    'warning',
    'The player has task group number 1, which may mean the id 1 or the first in the file. Here those differ.',
    ['T|1|', 'T|7|'],
    ['LS|1|', 'LS|7|'],
    ['LS|2|1', 'LS|2|7'],
  ),
  'enigma/unknown-id': explain(
    'error',
    'A line names a task group or an objective that the mission lacks. It is a warning where the game may not use the field.',
    ['OS|2', 'OS|3'],
  ),
  'enigma/unknown-line': explain(
    'warning',
    'A line does not start with a known tag. The format has no comments. The line is kept in the file, and is not in the value.',
    ['L|2\n', '// lineup\nL|2\n'],
  ),
  'enigma/unknown-number': explain(
    'error',
    'An enum or a flag holds a number that stands for nothing. The value keeps the number.',
    ['0600|1', '0600|9'],
  ),
  'enigma/victory-messages': explain(
    'error',
    'The status screen needs a VM line of type 2 for defeat, and one of type 3 for victory.',
    ['VM|0|2', 'VM|0|1'],
  ),
  'enigma/wrong-count': explain(
    'error',
    'A header counts more or fewer lines than it has, which breaks the file. A V line that counts fewer objectives is only a warning, as it may mean that so many must be won.',
    ['Raider|1|2|0|1|1', 'Raider|1|2|0|2|1'],
  ),
  'enigma/wrong-width': explain(
    'error',
    'A line has too few fields, or a T line has neither seven nor eight. Nothing says which one is astray, so the line is not read, nor are those under it.',
    ['2000|0', '2000'],
  ),
  'enigma/zero-id': explain(
    'warning',
    'A task group or an objective has an id below 1. Elsewhere 0 stands for none, so an objective 0 can never be triggered.',
    ['O|1|', 'O|0|'],
    ['VS|1', 'VS|0'],
  ),
} satisfies Record<string, Explanation>;

export type Code = keyof typeof codes;
