import { keywordLines, line, list } from '@fl/tfem/internal';
import { Kind, grammar as lvtGrammar } from './lvt.generated';
import * as obt from './obt.generated';
import { levelField, objectsField } from './schema';

const surface = (key: string): string => `{${key}.index} {${key}.offset.0} {${key}.offset.1}`;
const flat = (key: string): string => `${surface(key)} {${key}.angle:0}`;
const slope = (key: string): string => `{${key}.sector} {${key}.wall} {${key}.angle:0}`;
const FLAGS = 'FLAGS: {flags.0} {flags.1}';

const WALL = [
  '    WALL: {id} V1: {v1} V2: {v2}',
  `MID: ${surface('mid')} TOP: ${surface('top')} BOT: ${surface('bot')} OVERLAY: ${surface('overlay')}`,
  `ADJOIN: {adjoin} MIRROR: {mirror} DADJOIN: {dualAdjoin} DMIRROR: {dualMirror} ${FLAGS} LIGHT: {light}`,
].join(' ');

const SECTOR_PARTS = [
  line(Kind.sector, 'SECTOR {id}'),
  line(Kind.name, '  NAME {name}'),
  line(Kind.ambient, '  AMBIENT {ambient}'),
  line(Kind.sectorPalette, '  PALETTE {palette}'),
  line(Kind.sectorColormap, '  CMAP {colormap}'),
  line(Kind.friction, '  FRICTION {friction:0}'),
  line(Kind.gravity, '  GRAVITY {gravity:0}'),
  line(Kind.elasticity, '  ELASTICITY {elasticity:0}'),
  line(Kind.velocity, '  VELOCITY {velocity.0:0} {velocity.1:0} {velocity.2:0}'),
  line(Kind.verticalAdjoin, '  VADJOIN {verticalAdjoin}'),
  line(Kind.floorSound, '  FLOOR SOUND {floorSound}'),
  line(Kind.floorY, `  FLOOR Y {floorY} ${flat('floorTexture')}`),
  line(Kind.floorTexture, `  FLOOR TEXTURE ${flat('floorTexture')}`),
  line(Kind.floorAltitude, '  FLOOR ALTITUDE {floorY}'),
  line(Kind.ceilingY, `  CEILING Y {ceilingY} ${flat('ceilingTexture')}`),
  line(Kind.ceilingTexture, `  CEILING TEXTURE ${flat('ceilingTexture')}`),
  line(Kind.ceilingAltitude, '  CEILING ALTITUDE {ceilingY}'),
  line(Kind.floorOverlay, `  F_OVERLAY ${flat('floorOverlay')}`),
  line(Kind.ceilingOverlay, `  C_OVERLAY ${flat('ceilingOverlay')}`),
  list(
    'floorOffsets',
    line(Kind.offsetCount, '  FLOOR OFFSETS {}'),
    line(Kind.offset, `    OFFSET: {height} ${surface('texture')} ${FLAGS}`),
  ),
  line(Kind.flags, '  FLAGS {flags.0} {flags.1} {flags.2:?}'),
  line(Kind.floorSlope, `  SLOPEDFLOOR ${slope('floorSlope')}`),
  line(Kind.ceilingSlope, `  SLOPEDCEILING ${slope('ceilingSlope')}`),
  line(Kind.layer, '  LAYER {layer}'),
  list('vertices', line(Kind.vertexCount, '  VERTICES {}'), line(Kind.vertex, '    X: {0} Z: {1}'), { numbered: true }),
  list('walls', line(Kind.wallCount, '  WALLS {}'), line(Kind.wall, WALL)),
];

/** The lines of an LVT, which are also the records of an LVB. */
export const LEVEL_PARTS = [
  line(Kind.version, 'LVT {version}'),
  line(Kind.levelName, 'LEVELNAME {levelName}'),
  line(Kind.revision, 'VERSION {revision}'),
  list('palettes', line(Kind.paletteCount, 'PALETTES {}'), line(Kind.palette, '  PALETTE: {}')),
  list('colormaps', line(Kind.colormapCount, 'CMAPS {}'), line(Kind.colormap, '  CMAP: {}')),
  line(Kind.music, 'MUSIC {music}'),
  line(Kind.parallax, 'PARALLAX {parallax.0:0.0000} {parallax.1:0.0000}'),
  line(Kind.lightSource, `LIGHT SOURCE ${[0, 1, 2, 3].map((index) => `{lightSource.${index}:0.0}`).join(' ')}`),
  list(
    'shades',
    line(Kind.shadeCount, 'SHADES {}'),
    line(Kind.shade, '  SHADE: {number} {color.0} {color.1} {color.2} {amount} {kind}'),
    { optional: true },
  ),
  list('textures', line(Kind.textureCount, 'TEXTURES {}'), line(Kind.texture, '  TEXTURE: {}'), { numbered: true }),
  list('sectors', line(Kind.sectorCount, 'NUMSECTORS {}'), SECTOR_PARTS, { numbered: true }),
];

/** What follows from a broken structure. It is not known how much the game tolerates. */
export const REJECTION = 'The game may not load the level.';

export const lvtLines = keywordLines({
  grammar: lvtGrammar,
  kinds: Kind,
  schema: levelField,
  comments: { markers: ['#'] },
  rejection: REJECTION,
  parts: LEVEL_PARTS,
});

const OBJECT = [
  '  NAME: {name} ID: {id} SECTOR: {sector} X: {position.0} Y: {position.1} Z: {position.2}',
  `PCH: {pitch} YAW: {yaw} ROL: {roll} ${FLAGS}`,
].join(' ');

export const obtLines = keywordLines({
  grammar: obt.grammar,
  kinds: obt.Kind,
  schema: objectsField,
  comments: { markers: ['#'] },
  rejection: 'Objects may be missing in the game.',
  parts: [
    line(obt.Kind.version, 'OBT {version}'),
    line(obt.Kind.levelName, 'LEVELNAME {levelName}'),
    list('objects', line(obt.Kind.objectCount, 'OBJECTS {}'), line(obt.Kind.object, OBJECT)),
  ],
});
