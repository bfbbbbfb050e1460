import { keywordLines, line, list } from '@fl/tfem/internal';
import * as inf from './inf.generated';
import * as lev from './lev.generated';
import * as o from './o.generated';
import { reviewObjects, sectorMiscount } from './outcomes';
import { levelField, objectsField, scriptsField } from './schema';
import { reviewScripts } from './scripts/unread-lines';

const placed = (key: string): string => `{${key}.index} {${key}.offset.0} {${key}.offset.1}`;
const surface = (key: string): string => `${placed(key)} {${key}.unused}`;

const WALL = [
  '  WALL LEFT: {left} RIGHT: {right}',
  `MID: ${surface('mid')} TOP: ${surface('top')} BOT: ${surface('bot')} SIGN: ${placed('sign')}`,
  'ADJOIN: {adjoin} MIRROR: {mirror} WALK: {walk} FLAGS: {flags.0:-1} {flags.1:-1} {flags.2:-1} LIGHT: {light}',
].join(' ');

const TEXTURE = { ...line(lev.Kind.texture, ' TEXTURE: {}'), ifReplaced: 'and uses DEFAULT.BM for that texture.' };
const NAME = { ...line(lev.Kind.name, ' NAME {name:#}'), ifReplaced: 'so the sector has no name.' };

export const levLines = keywordLines({
  grammar: lev.grammar,
  kinds: lev.Kind,
  schema: levelField,
  comments: { markers: ['#'] },
  rejection: 'The game will not load the level as it is written.',
  isOrdered: true,
  opensFirst: true,
  endsAtCount: true,
  parts: [
    line(lev.Kind.version, 'LEV {version}'),
    line(lev.Kind.levelName, 'LEVELNAME {levelName}'),
    line(lev.Kind.palette, 'PALETTE {palette}'),
    line(lev.Kind.music, 'MUSIC {music}'),
    line(lev.Kind.parallax, 'PARALLAX {parallax.0:0.0000} {parallax.1:0.0000}'),
    list('textures', line(lev.Kind.textureCount, 'TEXTURES {}'), TEXTURE, {
      numbered: true,
    }),
    list(
      'sectors',
      line(lev.Kind.sectorCount, 'NUMSECTORS {}'),
      [
        line(lev.Kind.sector, 'SECTOR {id}'),
        NAME,
        line(lev.Kind.ambient, ' AMBIENT {ambient}'),
        line(lev.Kind.floorTexture, ` FLOOR TEXTURE ${surface('floorTexture')}`),
        line(lev.Kind.floorAltitude, ' FLOOR ALTITUDE {floorAltitude}'),
        line(lev.Kind.ceilingTexture, ` CEILING TEXTURE ${surface('ceilingTexture')}`),
        line(lev.Kind.ceilingAltitude, ' CEILING ALTITUDE {ceilingAltitude}'),
        line(lev.Kind.secondAltitude, ' SECOND ALTITUDE {secondAltitude}'),
        line(lev.Kind.flags, ' FLAGS {flags.0:-1} {flags.1:-1} {flags.2:-1}'),
        line(lev.Kind.layer, ' LAYER {layer}'),
        list('vertices', line(lev.Kind.vertexCount, ' VERTICES {}'), line(lev.Kind.vertex, '  X: {0} Z: {1}'), {
          numbered: true,
        }),
        list('walls', line(lev.Kind.wallCount, ' WALLS {}'), line(lev.Kind.wall, WALL)),
      ],
      { atMargin: true, miscount: sectorMiscount },
    ),
  ],
});

/** The game reads items up to the count or the end of the file, whichever comes first. */
const readsUpTo = (declared: number, found: number) =>
  [
    'warning',
    declared > found ? 'The game stops at the end of the file.' : 'The game ignores the extra items.',
  ] as const;

const sequence = ({ sequenceStart, setting, sequenceEnd }: typeof o.Kind | typeof inf.Kind) =>
  list('sequence', line(sequenceStart, ' SEQ'), line(setting, '  {key:upper}: {value}'), {
    closer: line(sequenceEnd, ' SEQEND'),
  });

const table = (key: string, header: [number, string], item: [number, string]) =>
  list(
    key,
    line(header[0], `${header[1]} {}`),
    { ...line(item[0], ` ${item[1]}: {}`), ifReplaced: 'and leaves that item empty.' },
    {
      optional: true,
      numbered: true,
      atMargin: true,
      miscount: (declared, found) =>
        declared < found ? readsUpTo(declared, found) : ['error', 'The game reads the lines below as more items.'],
    },
  );

const OBJECT =
  'CLASS: {class} DATA: {data} X: {position.0} Y: {position.1} Z: {position.2} PCH: {pitch} YAW: {yaw} ROL: {roll} DIFF: {difficulty} SEC: {sector}';

export const oLines = keywordLines({
  grammar: o.grammar,
  kinds: o.Kind,
  schema: objectsField,
  comments: { markers: ['#', '//'], block: ['/*', '*/'] },
  rejection: 'Objects will be missing in the game.',
  skipsUnknownLines: true,
  opensAtMargin: true,
  opensFirst: true,
  review: reviewObjects,
  parts: [
    line(o.Kind.version, 'O {version}'),
    line(o.Kind.levelName, 'LEVELNAME {levelName}'),
    table('pods', [o.Kind.podCount, 'PODS'], [o.Kind.pod, 'POD']),
    table('sprites', [o.Kind.spriteCount, 'SPRS'], [o.Kind.sprite, 'SPR']),
    table('frames', [o.Kind.frameCount, 'FMES'], [o.Kind.frame, 'FME']),
    table('sounds', [o.Kind.soundCount, 'SOUNDS'], [o.Kind.sound, 'SOUND']),
    list('objects', line(o.Kind.objectCount, 'OBJECTS {}'), [line(o.Kind.object, OBJECT), sequence(o.Kind)], {
      atMargin: true,
      isUninterrupted: true,
      miscount: readsUpTo,
    }),
  ],
});

export const infLines = keywordLines({
  grammar: inf.grammar,
  kinds: inf.Kind,
  schema: scriptsField,
  comments: { markers: ['//'], block: ['/*', '*/'] },
  rejection: 'The script may not work as intended.',
  severity: 'warning',
  skipsUnknownLines: true,
  opensAtMargin: true,
  review: reviewScripts,
  parts: [
    line(inf.Kind.version, 'INF {version}'),
    line(inf.Kind.levelName, 'LEVELNAME {levelName}'),
    list(
      'items',
      line(inf.Kind.itemCount, 'ITEMS {}'),
      [line(inf.Kind.item, 'ITEM: {kind:upper} NAME: {name} NUM: {wall}'), sequence(inf.Kind)],
      { atMargin: true, miscount: readsUpTo },
    ),
  ],
});
