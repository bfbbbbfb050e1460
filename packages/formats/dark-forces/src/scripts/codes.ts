import { type Explanation, Sample } from '@fl/core/format';

const scripts = new Sample({
  'SECBASE.INF': `INF 1.0
ITEMS 1
ITEM: SECTOR NAME: lift
 SEQ
  CLASS: ELEVATOR MOVE_FLOOR
  SPEED: 8
  MASTER: OFF
  STOP: 0 HOLD
  STOP: 12 5
  MESSAGE: 1 gate NEXT_STOP
 SEQEND
`,
});

const objects = new Sample({
  'SECBASE.O': `O 1.1
OBJECTS 2
CLASS: SPIRIT DATA: 0 X: 2 Y: 0 Z: 2 PCH: 0 YAW: 0 ROL: 0 DIFF: 1
 SEQ
  LOGIC: PLAYER
  EYE: TRUE
 SEQEND
CLASS: SPIRIT DATA: 0 X: 4 Y: 0 Z: 2 PCH: 0 YAW: 0 ROL: 0 DIFF: 3
 SEQ
  LOGIC: LAND_MINE
 SEQEND
`,
});

/** The diagnostics of what the sequences in an INF and an O say. */
export const scriptCodes = {
  'dark-forces/bad-argument': {
    severity: 'warning',
    meaning:
      'A setting lacks an argument, or has one that the game reads as something else: a word for a number, an unknown wait or key colour.',
    example: scripts.brokenBy('0 HOLD', '0 HODL'),
  },
  'dark-forces/lost-script': {
    severity: 'warning',
    meaning:
      'The game drops a script because of how its lines stand: something comes before SEQ or the first CLASS, or a name has CLASS in it. It is a note for the sequence of a SAFE or a SOUND.',
    example: scripts.brokenBy(' SEQ\n', ' SEQ\n  REM the lift\n'),
  },
  'dark-forces/misread-setting': {
    severity: 'warning',
    meaning:
      'The game accepts the line, and does something other than what it says: MASTER: ON turns a script off, and an ELEVATOR on a wall is a trigger.',
    example: scripts.brokenBy('MASTER: OFF', 'MASTER: ON'),
  },
  'dark-forces/never-appears': {
    severity: 'warning',
    meaning: 'An object has a DIFF above 3, so it appears at no difficulty.',
    example: objects.brokenBy('DIFF: 3', 'DIFF: 4'),
  },
  'dark-forces/no-eye': {
    severity: 'warning',
    meaning: 'At some difficulty no object has EYE, so the game has no view. The logic PLAYER does not imply it.',
    example: objects.brokenBy('  EYE: TRUE\n', ''),
  },
  'dark-forces/unknown-class': {
    severity: 'warning',
    meaning:
      'The kind of an item, or the class or type of a script, is not one that the game knows. Mostly the game drops the rest of the item.',
    example: scripts.brokenBy('MOVE_FLOOR', 'MOVE_FLOR'),
  },
  'dark-forces/unknown-logic': {
    severity: 'warning',
    meaning:
      'The game does not know a logic, an item or the enemy of a generator. List a logic that your mod defines for The Force Engine under external in fl.toml.',
    example: objects.brokenBy('LAND_MINE', 'LANDMINE'),
  },
  'dark-forces/unknown-message': {
    severity: 'warning',
    meaning:
      'The game sends M_TRIGGER in place of a message that it does not know, and of DONE or WAKEUP from a trigger.',
    example: scripts.brokenBy('NEXT_STOP', 'NEXTSTOP'),
  },
  'dark-forces/unknown-setting': {
    severity: 'warning',
    meaning:
      'The game ignores a line whose key is misspelt, has no blank after its colon, or belongs to another class or logic.',
    example: scripts.brokenBy('SPEED', 'SPEDE'),
  },
  'dark-forces/unknown-stop': {
    severity: 'warning',
    meaning:
      'A line names a stop that is not declared above it. The game drops the line, or counts round to another stop. Stops count from 0, and a door has two built in. It is a note for a GOTO_STOP past the last stop of its receiver.',
    example: scripts.brokenBy('MESSAGE: 1', 'MESSAGE: 2'),
  },
  'dark-forces/unreached-line': {
    severity: 'warning',
    meaning:
      'The game deletes an elevator at a TERMINATE stop, so the messages, pages, adjoins and textures of that stop never happen.',
    example: scripts.brokenBy('12 5', '12 TERMINATE'),
  },
} satisfies Record<string, Explanation>;
