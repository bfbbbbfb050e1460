import { type Explanation, Sample } from '@fl/core/format';
import { linkCodes } from './link-codes';
import { missionCodes } from './mission/codes';
import { scriptCodes } from './scripts/codes';

const wall = (from: number, to: number): string =>
  `  WALL LEFT: ${from} RIGHT: ${to} MID: 0 0 0 0 TOP: 0 0 0 0 BOT: 0 0 0 0 SIGN: -1 0 0 ADJOIN: -1 MIRROR: -1 WALK: -1 FLAGS: 0 0 0 LIGHT: 0`;

const geometry = new Sample({
  'SECBASE.LEV': `LEV 2.1
LEVELNAME SECBASE
PALETTE SECBASE.PAL
PARALLAX 1024 1024
TEXTURES 1
 TEXTURE: DEFAULT.BM
NUMSECTORS 1
SECTOR 0
 NAME lift
 AMBIENT 20
 FLOOR TEXTURE 0 0 0 2
 FLOOR ALTITUDE 0
 CEILING TEXTURE 0 0 0 2
 CEILING ALTITUDE -16
 SECOND ALTITUDE 0
 FLAGS 0 0 0
 LAYER 0
 VERTICES 3
  X: 0 Z: 0
  X: 0 Z: 8
  X: 8 Z: 0
 WALLS 3
${wall(0, 1)}
${wall(1, 2)}
${wall(2, 0)}
`,
});

const objects = new Sample({
  'SECBASE.O': `O 1.1
OBJECTS 1
CLASS: SPIRIT DATA: 0 X: 2 Y: 0 Z: 2 PCH: 0 YAW: 0 ROL: 0 DIFF: 1
 SEQ
  LOGIC: PLAYER
  EYE: TRUE
 SEQEND
`,
});

const scripted = geometry.with({
  'SECBASE.INF': `INF 1.0
ITEMS 1
ITEM: LINE NAME: lift NUM: 2
 SEQ
  CLASS: TRIGGER SWITCH1
  CLIENT: lift
 SEQEND
`,
});

/** The diagnostics of Dark Forces files, and those of keyword lines, which Outlaws files get too. */
export const codes = {
  ...missionCodes,
  ...scriptCodes,
  ...linkCodes(scripted),
  'dark-forces/engine-limit': {
    severity: 'warning',
    meaning:
      "A position or a wall length is too large for the original game's fixed-point numbers. Also reported when an INF has more than 512 items, or JEDI.LVL has more than 14 levels.",
    example: geometry.brokenBy('X: 8 Z: 0', 'X: 40000 Z: 0'),
  },
  'dark-forces/player-count': {
    severity: 'warning',
    meaning: 'A level needs exactly one object with the logic PLAYER at each difficulty.',
    example: objects.brokenBy('PLAYER', 'ANIM'),
  },
  'dark-forces/unknown-sector': {
    severity: 'warning',
    meaning:
      'A script names a sector that does not exist in its level. Usually that part of the script does nothing. In a STOP, SLAVE, ADJOIN, TEXTURE or TARGET line, it crashes The Force Engine.',
    example: scripted.brokenBy('CLIENT: lift', 'CLIENT: lfit'),
  },
  'dark-forces/unknown-wall': {
    severity: 'warning',
    meaning: 'A script names a wall that the sector does not have. Walls are counted from 0.',
    example: scripted.brokenBy('NUM: 2', 'NUM: 3'),
  },
  'dark-forces/wrong-version': {
    severity: 'error',
    meaning:
      'The file has a version that the game does not load. LEV must be version 2.1. INF and MSG must be version 1.0.',
    example: geometry.brokenBy('LEV 2.1', 'LEV 2.0'),
  },
  'level/bad-line': {
    severity: 'error',
    meaning:
      'A line has an unknown keyword, or a field is missing. It is only a warning where the game skips such lines, as in O and INF files.',
    example: geometry.brokenBy('AMBIENT 20', 'AMBIENT bright'),
  },
  'level/ignored-text': {
    severity: 'warning',
    meaning:
      'There is extra text after the last field of a line, and the game ignores it. The text is not a comment, so it may be a mistake.',
    example: geometry.brokenBy('ALTITUDE -16', 'ALTITUDE -16,5'),
  },
  'level/indented-keyword': {
    severity: 'error',
    meaning:
      'A keyword is indented, but the game finds it only at the very start of a line. It is only a note for an empty table, because nothing is lost.',
    example: geometry.brokenBy('NUMSECTORS', ' NUMSECTORS'),
  },
  'level/misplaced-line': {
    severity: 'error',
    meaning: 'A line is out of order, repeats another line, or is outside the group that it belongs to.',
    example: geometry.brokenBy(' FLAGS 0 0 0\n LAYER 0', ' LAYER 0\n FLAGS 0 0 0'),
  },
  'level/missing-line': {
    severity: 'error',
    meaning:
      'A line that the game needs is missing. A missing SEQEND is only a warning: the level loads, but the lines that follow are read as part of the sequence.',
    example: geometry.brokenBy(' SECOND ALTITUDE 0\n', ''),
  },
  'level/never-read': {
    severity: 'info',
    meaning:
      'A LEV has more text after its last counted sector, and the game never reads that text. Old editors often left such text behind.',
    example: geometry.brokenBy(`${wall(2, 0)}\n`, `${wall(2, 0)}\n0 0 LIGHT: 0\n`),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
