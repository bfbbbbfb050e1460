import type { Sample } from '@fl/core/plugin';

function wall(left: number, right: number, adjoin = -1, mirror = -1): string {
  const textures = 'MID: 0 0.00 0.00 0 TOP: 0 0.00 0.00 0 BOT: 0 0.00 0.00 0 SIGN: -1 0.00 0.00';
  const neighbour = `ADJOIN: ${adjoin} MIRROR: ${mirror} WALK: ${adjoin}`;
  return `  WALL LEFT: ${left} RIGHT: ${right} ${textures} ${neighbour} FLAGS: 0 0 0 LIGHT: 0`;
}

const LEVEL = `LEV 2.1
# Two rooms. The level takes the place of the game's first, and so has its colours and light.

LEVELNAME SECBASE
PALETTE   SECBASE.PAL
MUSIC     STALK-01.GMD
PARALLAX  1024.0000 1024.0000

# Walls and floors name a texture by its number here. These two are the game's own.
TEXTURES 2
 TEXTURE: IWADARK1.BM  # 0
 TEXTURE: IF1.BM       # 1

NUMSECTORS 2

# A sector is a room. Its walls go clockwise. Y points down, so a ceiling's altitude is negative.
SECTOR 0
 NAME             hall
 AMBIENT          24
 FLOOR TEXTURE    1 0.00 0.00 2
 FLOOR ALTITUDE   0.00
 CEILING TEXTURE  1 0.00 0.00 2
 CEILING ALTITUDE -16.00
 SECOND ALTITUDE  0.00
 FLAGS            0 0 0
 LAYER            0
 VERTICES 4
  X: 0.00 Z: 0.00 # 0
  X: 0.00 Z: 32.00 # 1
  X: 64.00 Z: 32.00 # 2
  X: 64.00 Z: 0.00 # 3
 WALLS 4
${wall(0, 1)}
${wall(1, 2)}
${wall(2, 3, 1, 0)}
${wall(3, 0)}

# A wall with an ADJOIN is an opening into that sector. MIRROR is the same wall, seen from there.
SECTOR 1
 NAME             lift
 AMBIENT          28
 FLOOR TEXTURE    1 0.00 0.00 2
 FLOOR ALTITUDE   0.00
 CEILING TEXTURE  1 0.00 0.00 2
 CEILING ALTITUDE -24.00
 SECOND ALTITUDE  0.00
 FLAGS            0 0 0
 LAYER            0
 VERTICES 4
  X: 64.00 Z: 0.00 # 0
  X: 64.00 Z: 32.00 # 1
  X: 80.00 Z: 32.00 # 2
  X: 80.00 Z: 0.00 # 3
 WALLS 4
${wall(0, 1, 0, 2)}
${wall(1, 2)}
${wall(2, 3)}
${wall(3, 0)}
`;

const OBJECTS = `O 1.1
/* What stands in the level. An object's DATA is a number in the table for its class. */

LEVELNAME SECBASE

PODS 0

SPRS 1
 SPR: STORMFIN.WAX # 0

FMES 0

SOUNDS 0

OBJECTS 2

/* The player. EYE makes it the camera. */
CLASS: SPIRIT DATA: 0 X: 8.00 Y: 0.00 Z: 16.00 PCH: 0.00 YAW: 90.00 ROL: 0.00 DIFF: 1
 SEQ
  LOGIC: PLAYER
  EYE: TRUE
 SEQEND

/* A stormtrooper. DIFF: 1 puts it in the level at every difficulty. */
CLASS: SPRITE DATA: 0 X: 56.00 Y: 0.00 Z: 16.00 PCH: 0.00 YAW: 270.00 ROL: 0.00 DIFF: 1
 SEQ
  LOGIC: STORM1
 SEQEND
`;

const SCRIPTS = `INF 1.0

LEVELNAME SECBASE

items 1

/* The lift rises when the player steps on it, which is event 4. At the top, the level is complete. */
item: sector name: lift
  seq
    class: elevator move_floor
    event_mask: 4
    speed: 4
    stop: 0 hold
    stop: 8 complete
  seqend
`;

export const sample: Sample = {
  id: 'dark-forces',
  title: 'a Dark Forces level with two rooms and a lift',
  create({ name }) {
    const files = {
      'SECBASE.LEV': LEVEL,
      'SECBASE.O': OBJECTS,
      'SECBASE.INF': SCRIPTS,
      'SECBASE.GOL': 'GOL 1.0\n# The objectives to tick off, one to a line. This level has none.\n',
      'JEDI.LVL': `LEVELS 1\n# The menu: each level's title, the name of its files, and a path that is not used.\n${name}, SECBASE, L:\\LEVELS\\\n`,
      'README.TXT': `Title: ${name}\nAuthor:\n\nA level for Dark Forces. Say here what it is about.\n`,
    };
    return {
      files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')])),
      nextSteps: [
        {
          purpose: 'Change a value, here or in any text editor.',
          command: ['set', 'SECBASE.LEV', 'sectors[0].ambient=16'],
        },
        { purpose: 'See its floor plan.', command: ['render', 'SECBASE.LEV', '-o', 'plan.svg'] },
      ],
    };
  },
};
