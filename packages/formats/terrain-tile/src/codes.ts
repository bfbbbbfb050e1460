import { type ExampleFiles, type Explanation, Sample } from '@fl/core/format';
import { REUSE_EXAMPLE } from '@fl/fighters-common/internal';
import { encodePng } from '@fl/png';
import { TILE_SIZE } from './cube';
import { encodeHeight } from './heights';
import { plainKtx2 } from './plain-ktx2';

const FOLDER = 'terrain/world/f1/l3';
const HEIGHTS = `${FOLDER}/tile_1_7.png`;
const COVER = `${FOLDER}/tile_1_7_lc.png`;
const PICTURE = `${FOLDER}/tile_1_7_sat.ktx2`;

const filled =
  (sample: number, size = TILE_SIZE, Samples: typeof Uint8Array | typeof Uint16Array = Uint16Array) =>
  () =>
    encodePng({ width: size, height: size, colorType: 'grey', samples: new Samples(size * size).fill(sample) });
const plateau = filled(encodeHeight(600));

const pack = new Sample({
  'manifest.toml': '[mod]\nname = "Demo"\nid = "demo"\nversion = "1.0"\nengine-api = "1.0"\npriority = 10\n',
  'REUSE.toml': REUSE_EXAMPLE,
  [HEIGHTS]: plateau,
});

const example = (good: ExampleFiles, bad: Partial<ExampleFiles>, captions: { bad: string; good: string }) =>
  pack.with(good).brokenWith(bad, captions);
const movedTo = (path: string) => example({}, { [HEIGHTS]: undefined, [path]: plateau }, { bad: path, good: HEIGHTS });

/** The diagnostics of terrain tiles, alone and in their pack. */
export const codes = {
  'terrain/bad-ktx2': {
    severity: 'error',
    meaning: 'A satellite layer is not a KTX2 texture, or is incomplete. The game shades the tile by biome instead.',
    example: example(
      { [PICTURE]: () => plainKtx2(4, 4) },
      { [PICTURE]: plateau },
      { bad: 'A PNG renamed to tile_1_7_sat.ktx2.', good: 'The picture encoded as KTX2.' },
    ),
  },
  'terrain/edge-mismatch': {
    severity: 'warning',
    meaning:
      'Two neighbouring tiles of the same level have different heights along their shared edge, which leaves a crack in the ground. fl reports both tiles.',
    example: example(
      { [`${FOLDER}/tile_2_7.png`]: plateau },
      { [`${FOLDER}/tile_2_7.png`]: filled(encodeHeight(640)) },
      { bad: 'A tile at 600 m beside one at 640 m.', good: 'Both at 600 m where they meet.' },
    ),
  },
  'terrain/implausible-height': {
    severity: 'warning',
    meaning:
      'A height is below -11,500 m or above 9,500 m, so the player sees a pit or a spike. Usually the offset of 32768 is missing, or a no-data value was stored as a height.',
    example: example({}, { [HEIGHTS]: filled(600) }, { bad: '600 m stored as 600.', good: '600 m stored as 33368.' }),
  },
  'terrain/index-range': {
    severity: 'error',
    meaning:
      'The path refers to a tile that does not exist, so the game never loads the file. Faces run from 0 to 5, and at level N both indices run from 0 to 2^N - 1.',
    example: movedTo(`${FOLDER}/tile_1_8.png`),
  },
  'terrain/misnamed': {
    severity: 'error',
    meaning:
      "A tile's name or folders have leading zeros or capital letters. The game only looks for the name without them, and generates the ground if that file is missing.",
    example: movedTo(`${FOLDER}/tile_0001_0007.png`),
  },
  'terrain/misplaced': {
    severity: 'error',
    meaning:
      'A file under terrain/ is named like a tile, but is not at a path of the form terrain/ID/fFACE/lLEVEL/tile_I_J.png. The game never reads it.',
    example: movedTo('terrain/f1/l3/tile_1_7.png'),
  },
  'terrain/orphan-layer': {
    severity: 'warning',
    meaning:
      'A land-cover or satellite layer has no height tile, in this pack or in a base. The game generates the ground there, so it will not match the layer.',
    example: example(
      { [COVER]: filled(30) },
      { [HEIGHTS]: undefined },
      { bad: 'tile_1_7_lc.png alone.', good: 'tile_1_7_lc.png beside tile_1_7.png.' },
    ),
  },
  'terrain/satellite-shape': {
    severity: 'warning',
    meaning:
      'A satellite layer must be a single square image, but this one is a cube map, an array, a volume or not square.',
    example: example(
      { [PICTURE]: () => plainKtx2(4, 4) },
      { [PICTURE]: () => plainKtx2(8, 4) },
      { bad: 'A texture twice as wide as it is high.', good: 'A square texture.' },
    ),
  },
  'terrain/superseded-layout': {
    severity: 'error',
    meaning:
      'The terrain uses the flat layout of older game versions: lodN/chunk_X_Y.png and a JSON manifest. The game silently ignores these files, and generates the ground instead.',
    example: movedTo('terrain/world/lod0/chunk_0001_0007.png'),
  },
  'terrain/unknown-class': {
    severity: 'warning',
    meaning:
      'A land-cover sample is not an ESA WorldCover class, so it selects no biome. Usually the classes were blended during resampling, or scaled by an image editor.',
    example: example(
      { [COVER]: filled(30) },
      { [COVER]: filled(35) },
      { bad: 'Grass (30) and crops (40) blended to 35.', good: 'Grass (30).' },
    ),
  },
  'terrain/wrong-depth': {
    severity: 'error',
    meaning:
      'A height or land-cover tile is not 16-bit greyscale, so the game cannot use it. --fix converts an 8-bit land-cover tile if its classes are valid.',
    example: example(
      {},
      { [HEIGHTS]: filled(130, TILE_SIZE, Uint8Array) },
      { bad: 'Exported as 8-bit greyscale.', good: 'Exported as 16-bit greyscale.' },
    ),
  },
  'terrain/wrong-size': {
    severity: 'error',
    meaning: 'A height or land-cover tile is not 129 × 129. The game silently ignores it.',
    example: example(
      {},
      { [HEIGHTS]: filled(encodeHeight(600), 128) },
      { bad: '128 × 128 samples.', good: '129 × 129 samples.' },
    ),
  },
} satisfies Record<string, Explanation>;

/** A code that terrain can give, besides those of any PNG. */
export type Code = keyof typeof codes;
