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
      'An argument of a setting is missing, or the game reads it as something else. Examples are a word where a number is needed, an unknown wait and an unknown key colour.',
    example: scripts.brokenBy('0 HOLD', '0 HODL'),
  },
  'dark-forces/lost-script': {
    severity: 'warning',
    meaning:
      'The game drops a script because a line is in the wrong place. Either a line comes before SEQ or before the first CLASS, or a name contains CLASS. It is only a note for the sequence of a SAFE or SOUND object.',
    example: scripts.brokenBy(' SEQ\n', ' SEQ\n  REM the lift\n'),
  },
  'dark-forces/misread-setting': {
    severity: 'warning',
    meaning:
      'The game accepts the line, but does not do what the line says. For example, MASTER: ON turns a script off, and an ELEVATOR on a wall becomes a trigger.',
    example: scripts.brokenBy('MASTER: OFF', 'MASTER: ON'),
  },
  'dark-forces/never-appears': {
    severity: 'warning',
    meaning: 'An object has a DIFF above 3, so it does not appear at any difficulty.',
    example: objects.brokenBy('DIFF: 3', 'DIFF: 4'),
  },
  'dark-forces/no-eye': {
    severity: 'warning',
    meaning:
      'On at least one difficulty, no object has EYE, so the game has no camera. The logic PLAYER does not add EYE automatically.',
    example: objects.brokenBy('  EYE: TRUE\n', ''),
  },
  'dark-forces/unknown-class': {
    severity: 'warning',
    meaning:
      'The game does not know the kind of an item, or the class or type of a script. In most cases it drops the rest of the item.',
    example: scripts.brokenBy('MOVE_FLOOR', 'MOVE_FLOR'),
  },
  'dark-forces/unknown-logic': {
    severity: 'warning',
    meaning:
      'The game does not know a logic, an item or the enemy of a generator. If your mod defines the logic for The Force Engine, list it under external in fl.toml.',
    example: objects.brokenBy('LAND_MINE', 'LANDMINE'),
  },
  'dark-forces/unknown-message': {
    severity: 'warning',
    meaning:
      'A script sends a message that the game does not know, or a trigger sends DONE or WAKEUP. The game sends M_TRIGGER instead.',
    example: scripts.brokenBy('NEXT_STOP', 'NEXTSTOP'),
  },
  'dark-forces/unknown-setting': {
    severity: 'warning',
    meaning:
      'The game ignores a line because its key is misspelled, has no space after its colon, or belongs to another class or logic.',
    example: scripts.brokenBy('SPEED', 'SPEDE'),
  },
  'dark-forces/unknown-stop': {
    severity: 'warning',
    meaning:
      'A line uses a stop that is not declared above it. The game ignores the line, or wraps around to another stop. Stops are numbered from 0, and a door has two built-in stops. It is only a note for a GOTO_STOP past the last stop of its receiver.',
    example: scripts.brokenBy('MESSAGE: 1', 'MESSAGE: 2'),
  },
  'dark-forces/unreached-line': {
    severity: 'warning',
    meaning:
      'The game deletes an elevator at a TERMINATE stop, so the MESSAGE, PAGE, ADJOIN and TEXTURE lines for that stop never run.',
    example: scripts.brokenBy('12 5', '12 TERMINATE'),
  },
} satisfies Record<string, Explanation>;
