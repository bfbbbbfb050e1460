import { type Example, type Explanation, Sample } from '@fl/core/format';
import type { Code } from './code';
import { lvb, lvt } from './formats';

export type { Code };

const wall = (id: string, from: number, to: number): string =>
  `    WALL: ${id} V1: ${from} V2: ${to} MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0 ADJOIN: -1 MIRROR: -1 DADJOIN: -1 DMIRROR: -1 FLAGS: 0 0 LIGHT: 0`;

const LEVEL = `LVT 1.1
LEVELNAME RANCH
VERSION 1535.022197
PALETTES 1
  PALETTE: ranch
CMAPS 1
  CMAP: ranch
PARALLAX 1024 1024
TEXTURES 1
  TEXTURE: DEFAULT.PCX
NUMSECTORS 1
SECTOR A0
  NAME barn
  AMBIENT 20
  PALETTE 0
  CMAP 0
  FRICTION 1
  GRAVITY -60
  ELASTICITY 0.3
  VELOCITY 0 0 0
  VADJOIN -1
  FLOOR SOUND NULL
  FLOOR Y 0 0 0 0 0
  CEILING Y 16 0 0 0 0
  F_OVERLAY -1 0 0 0
  C_OVERLAY -1 0 0 0
  FLOOR OFFSETS 0
  FLAGS 0 0
  LAYER 0
  VERTICES 3
    X: 0 Z: 0
    X: 0 Z: 8
    X: 8 Z: 0
  WALLS 3
${wall('A1', 0, 1)}
${wall('A2', 1, 2)}
${wall('A3', 2, 0)}
`;

const geometry = new Sample({ 'RANCH.LVT': LEVEL });

const peopled = geometry.with({
  'RANCH.OBT': `OBT 1.0
OBJECTS 1
  NAME: PLAYER ID: B1 SECTOR: A0 X: 2 Y: 0 Z: 2 PCH: 0 YAW: 0 ROL: 0 FLAGS: 0 0
`,
});

const compiled = (text = LEVEL): Uint8Array => lvb.stringify(lvt.parse(text).value as never);

function binary(caption: string, bad: () => string | Uint8Array): Example {
  const sample = new Sample({ 'RANCH.LVB': () => compiled() });
  return sample.brokenWith({ 'RANCH.LVB': bad }, { bad: caption, good: 'An Outlaws LVB of one sector.' });
}

/** The diagnostics of Outlaws files alone. They also get those of map geometry and of keyword lines. */
export const codes = {
  'outlaws/bad-id': {
    severity: 'error',
    meaning: 'The id of a sector, wall or object is not a hexadecimal number of at most 8 digits.',
    example: geometry.brokenBy('SECTOR A0', 'SECTOR BARN'),
  },
  'outlaws/bad-record': {
    severity: 'error',
    meaning:
      'A record in an LVB is incomplete, missing or out of place, or its fields do not match the known layout. fl rejects the whole file, because it cannot reliably read anything after that record.',
    example: binary('An LVB without its last two bytes.', () => compiled().subarray(0, -2)),
  },
  'outlaws/doubtful-field': {
    severity: 'warning',
    meaning:
      'fl reads a velocity or an overlay angle in an LVB as an integer, but this value looks like a float. The real type of these fields is not known.',
    example: binary('An LVB with the float 1.5 in a velocity.', () =>
      compiled(LEVEL.replace('VELOCITY 0', 'VELOCITY 1069547520')),
    ),
  },
  'outlaws/duplicate-id': {
    severity: 'warning',
    meaning:
      'Two sectors, two walls of a sector or two objects have the same id. An object or script that uses the id finds only one of them.',
    example: geometry.brokenBy('WALL: A2', 'WALL: a1'),
  },
  'outlaws/early-lvb': {
    severity: 'error',
    meaning:
      'The file is in an early binary format of Dark Forces, which the released game does not use. It is not related to the Outlaws LVB format, and fl cannot read it.',
    example: binary('A file that starts with the letters LVB.', () => Uint8Array.of(0x4c, 0x56, 0x42, 0xf2, 0, 0)),
  },
  'outlaws/not-lvb': {
    severity: 'error',
    meaning: 'A file has the extension .LVB, but does not start with the signature of an Outlaws LVB.',
    example: binary('An LVT that was only renamed.', () => LEVEL),
  },
  'outlaws/physics-range': {
    severity: 'warning',
    meaning:
      'Friction is outside the range 0 to 1, or elasticity is outside the range 0 to 4. The LawMaker editor rejects such a sector.',
    example: geometry.brokenBy('FRICTION 1', 'FRICTION 10'),
  },
  'outlaws/slope-flag': {
    severity: 'warning',
    meaning:
      'A sloped floor or ceiling needs both its SLOPED line and its flag: bit 30 for the floor, or bit 31 for the ceiling. With only one of them, it stays flat.',
    example: geometry.brokenBy('  LAYER', '  SLOPEDFLOOR 0 0 512\n  LAYER'),
  },
  'outlaws/unknown-record': {
    severity: 'error',
    meaning:
      'An LVB has a record with an unknown tag. Records do not store their length or types, so fl cannot skip it and rejects the whole file.',
    example: binary('An LVB that ends in a record with the tag 0x28.', () =>
      Uint8Array.of(...compiled(), 0x28, 0, 0, 0, 0),
    ),
  },
  'outlaws/unknown-sector': {
    severity: 'warning',
    meaning:
      "An object's SECTOR does not match the id of any sector in its level. It must be the hexadecimal number after SECTOR in the LVT, not the index of the sector.",
    example: peopled.brokenBy('SECTOR: A0', 'SECTOR: 1'),
  },
} satisfies Record<Code, Explanation>;
