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
    'An ammunition field does not have twelve quantities, one for each slot. Some quantities may go into the wrong slot.',
    ['14.0.0.0.', '14.0.'],
  ),
  'enigma/bad-coordinate': explain(
    'warning',
    'A longitude or latitude is not valid. It must be degrees, minutes and seconds joined by dots, with an optional sign or hemisphere letter, and it must be a place on the globe.',
    ['52.15.00', '52.25'],
  ),
  'enigma/bad-course': explain(
    'error',
    'A location is not a heading and a distance: two whole numbers joined by a dot. A spreadsheet can cause this by changing 180.0 to 180.',
    ['225.2000', '225'],
  ),
  'enigma/bad-direction': explain(
    'warning',
    'The direction that a group comes from is not one of the 16 compass points, written in capitals.',
    ['|NE|', '|EN|'],
  ),
  'enigma/bad-time': explain(
    'warning',
    'The time of day is not four digits from 0000 to 2359. A spreadsheet can cause this by dropping the leading zero.',
    ['0600', '600'],
  ),
  'enigma/destination-header': explain(
    'info',
    "A T line ends with a destination instead of its number of orders. The format's description has both forms, and this one seems to be older.",
    ['Raider|1|2|0|1|1', 'Raider|1|2|0|1|0|1'],
  ),
  'enigma/destroys-itself': explain(
    'warning',
    'A task group has an order to destroy itself. The id is probably a typo.',
    [LEG, 'TO|1|0|0|2|0\n'],
  ),
  'enigma/doubled-tabs': explain(
    'error',
    'There are several tabs between two fields. Every tab starts a new field, so the rest of the line is shifted.',
    ['Escort|', 'Escort||'],
  ),
  'enigma/duplicate-id': explain(
    'error',
    'Two task groups, or two objectives, have the same id. A line that refers to that id could mean either one.',
    ['V|2|1', 'O|1|Stay afloat|0|0|1|0|0\nOS|1|0|0|50|0\nV|2|1'],
  ),
  'enigma/enemy-player': explain('warning', "The player's own group is marked as an enemy.", ['Escort|0', 'Escort|1']),
  'enigma/extra-fields': explain(
    'warning',
    'A line has more fields than its record type. fl keeps the extra fields in the file, but does not read them.',
    ['VS|1|100', 'VS|1|100|5'],
  ),
  'enigma/idle-timer': explain(
    'warning',
    'The message timer is on, but its interval is 0, or there is no MM line with faction 0 and type 0 for it to show.',
    ['0|0|-20', '1|60|-20'],
  ),
  'enigma/idle-trigger': explain(
    'warning',
    'An order triggers an objective that has no OA lines, so nothing happens.',
    ['2000|0', '2000|1'],
  ),
  'enigma/lineup-cycle': explain(
    'warning',
    'A group is placed relative to itself, directly or through other groups, so it has no position.',
    ['LS|2|1', 'LS|2|2'],
  ),
  'enigma/location-messages': explain(
    'warning',
    'An objective with the location order has too few messages. It needs all four message types for each of its members.',
    ['raider|1', 'raider|8'],
  ),
  'enigma/long-message': explain(
    'warning',
    "An objective's message is longer than the game's limit of 255 characters.",
    ['1|0|1|0|250\n', `1|1|1|0|250\nOM|0|0|${'Keep a sharp lookout. '.repeat(12)}Out.\n`],
  ),
  'enigma/missing-section': explain(
    'warning',
    'The mission has no objective, no victory conditions or no lineup. It is an error if a mission has no M line or no task group, or if an index has no N line.',
    [VICTORY, ''],
  ),
  'enigma/no-header': explain(
    'error',
    'A line comes before any header that it could belong to, such as a TS line before the first T line. fl skips it.',
    [HEADER, HEADER + LEG],
  ),
  'enigma/no-members': explain(
    'warning',
    'An objective has no task group, or the victory conditions have no objective.',
    ['0|1|0|250\nOS|2|0|0|100|0', '0|0|0|250'],
  ),
  'enigma/no-ships': explain('error', 'A task group has no ships. It needs at least one TS line.', [
    `0|1|1\n${BOAT}`,
    '0|0|1\n',
  ]),
  'enigma/not-a-number': explain(
    'error',
    'A field that needs a whole number is empty or contains something else. Choices, such as the weather, are also written as numbers.',
    ['0600|1', '0600|calm'],
  ),
  'enigma/not-applicable': explain(
    'warning',
    'A ship has a value that does not apply to its type. Only a German submarine has a class, only a plane has an altitude, and only a submarine has a depth.',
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
    'Another record comes after the D lines, which must be at the end of the file. An M line that is not first gets a warning.',
    ['L|2\n', 'D|Briefing.\nL|2\n'],
  ),
  'enigma/padded-row': explain(
    'warning',
    'There are tabs after the last field. A spreadsheet adds them to make every row as wide as the widest one.',
    ['L|2\n', 'L|2||||\n'],
  ),
  'enigma/player-not-first': explain(
    'error',
    "The first line of the lineup is not the player's task group. The player must come first.",
    ['LS|1|0|0|0|N|90\n', ''],
    ['D|', 'LS|1|0|0|0|N|90\nD|'],
  ),
  'enigma/player-ships': explain(
    'error',
    "The player's task group has more than one ship. It must contain only the player's ship.",
    [`0|1|0\n${SHIP}`, `0|2|0\n${SHIP}${SHIP}`],
  ),
  'enigma/quoted-cell': explain(
    'warning',
    'A field is in quotes, which a spreadsheet may have added. The format has no quoting, so the player sees the quotes around a text. Quotes around a tag or a number are an error.',
    ['Well done.', '"Well done, ""Lucky""."'],
  ),
  'enigma/repeated-header': explain(
    'warning',
    'A file has a second M, V or L line. fl keeps that line and the lines under it, but does not read them.',
    ['D|', 'L|0\nD|'],
  ),
  'enigma/saved-as-csv': explain('error', 'Fields are separated by commas or semicolons. The game needs tabs.', [
    'D|A raider',
    'D,A raider',
  ]),
  'enigma/shortened-distance': explain(
    'warning',
    'A distance seems to have lost its final zeros. A spreadsheet saves 225.2000 as 225.2, which means 2 m. It is an error if the rest of the file shows that a spreadsheet saved it.',
    ['225.2000', '225.2'],
  ),
  'enigma/spaces-for-tabs': explain(
    'error',
    'Fields are separated by spaces, because some editors save tabs as spaces. fl reads the line as intended, but the game needs tabs. A space after D, or before the last field of a TO line, is only a warning.',
    ['VS|1|100', 'VS  1   100'],
  ),
  'enigma/tag-spelling': explain(
    'warning',
    'A tag is indented or has lower-case letters. fl reads the line, but the game may not recognise it.',
    ['VS|', 'vs|'],
  ),
  'enigma/too-many-orders': explain(
    'error',
    'A task group has more than 40 orders, which is the limit.',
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
    "It is unclear which task group is the player's. The player has group number 1, which can mean the id 1 or the first group in the file. In this mission, those are not the same.",
    ['T|1|', 'T|7|'],
    ['LS|1|', 'LS|7|'],
    ['LS|2|1', 'LS|2|7'],
  ),
  'enigma/unknown-id': explain(
    'error',
    'A line refers to a task group or an objective that does not exist. It is only a warning if the game may not use the field.',
    ['OS|2', 'OS|3'],
  ),
  'enigma/unknown-line': explain(
    'warning',
    'A line does not start with a known tag. The format has no comments. fl keeps the line in the file, but does not read it.',
    ['L|2\n', '// lineup\nL|2\n'],
  ),
  'enigma/unknown-number': explain(
    'error',
    'A choice or a flag is set to a number that has no meaning. fl keeps the number as it is.',
    ['0600|1', '0600|9'],
  ),
  'enigma/victory-messages': explain(
    'error',
    'A message for the status screen is missing. It needs a VM line of type 2 for defeat, and one of type 3 for victory.',
    ['VM|0|2', 'VM|0|1'],
  ),
  'enigma/wrong-count': explain(
    'error',
    'A count in a header does not match the number of lines under it, which breaks the file. A V line that counts too few objectives is only a warning, because it may mean that only that many must be won.',
    ['Raider|1|2|0|1|1', 'Raider|1|2|0|2|1'],
  ),
  'enigma/wrong-width': explain(
    'error',
    'A line has too few fields, or a T line has neither seven nor eight. fl cannot tell which field is missing or extra, so it skips the line and the lines under it.',
    ['2000|0', '2000'],
  ),
  'enigma/zero-id': explain(
    'warning',
    'A task group or an objective has an id below 1. In other fields, 0 means none, so objective 0 can never be triggered.',
    ['O|1|', 'O|0|'],
    ['VS|1', 'VS|0'],
  ),
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
