import type { Samples } from '@fl/core';
import type { Reporter, Subject } from '@fl/core/format';
import type { Ktx2Header } from '@fl/fighters-common/internal';
import { type PngImage, withPixels } from '@fl/png';
import type { Code as PngCode } from '@fl/png/codes';
import { describePixels, type PngReading, pixelName } from '@fl/png/format';
import { LAND_COVER_CLASSES } from './classes';
import type { Code } from './codes';
import { FACES, MAX_LEVEL, TILE_SIZE } from './cube';
import { keepEdges } from './edges';
import { decodeHeight, heightRange } from './heights';
import { exists, intendedTile, type TileFile, tilePath } from './paths';
import { hasTileDepth, hasTileSize } from './samples';

type Tile = Subject<PngImage, PngReading>;
type Report = Reporter<Code | PngCode, PngImage>;

/** A little beyond the deepest trench and the highest peak. */
const EARTH = { lowest: -11_500, highest: 9_500 };

const IS_CLASS = Uint8Array.from({ length: 256 }, (_, code) => Number(LAND_COVER_CLASSES.has(code)));

function firstInvalidClass(samples: Samples): number {
  for (let at = 0; at < samples.length; at++) if (IS_CLASS[samples[at] as number] !== 1) return at;
  return -1;
}

function describeBadAddress({ face, level, i, j }: TileFile): string {
  if (face >= FACES) return `Face ${face} does not exist. Faces are 0 to ${FACES - 1}.`;
  if (level > MAX_LEVEL)
    return `Level ${level} does not exist. At level ${MAX_LEVEL}, a tile is already only a centimetre wide.`;
  return `Tile ${i}, ${j} does not exist at level ${level}, where both indices run from 0 to ${2 ** level - 1}.`;
}

/** Checks a tile's path: its indices, leading zeros and letter case. */
function checkName<V>(path: string, report: Reporter<Code, V>): void {
  const file = intendedTile(path);
  if (!file) return;
  if (!exists(file)) {
    report.error('terrain/index-range', [], `${describeBadAddress(file)} The game never loads this file.`, {
      hint: 'Check that the file is in the folder of the face and level that it was made for.',
    });
    return;
  }
  const ending = (whole: string) => whole.split(/[\\/]/).slice(-3).join('/');
  const written = ending(path);
  const wanted = ending(tilePath(file));
  if (written === wanted) return;
  const problem =
    written.toLowerCase() === wanted
      ? 'in lower case, so it misses this file on Linux'
      : 'without leading zeros, so it never finds this file';
  report.error('terrain/misnamed', [], `The game looks for a tile's path ${problem}.`, {
    hint: `Rename it to ${wanted}.`,
  });
}

/** The checks shared by height and land-cover tiles. Returns the samples if the game can use them. */
function checkImage(
  { reading, document }: Tile,
  report: Report,
  outcome: string,
  canWiden: boolean,
): Samples | undefined {
  checkName(document.path, report);
  if (!reading) return undefined;
  const { header } = reading;
  const samples = reading.samples(report);
  if (!hasTileSize(header)) {
    const message = `The tile is ${header.width} × ${header.height} but must be ${TILE_SIZE} × ${TILE_SIZE}, so ${outcome}.`;
    const hint =
      'Export it with 129 × 129 samples (128 steps plus the far edge). For more detail, build a deeper level.';
    report.error('terrain/wrong-size', [header.width === TILE_SIZE ? 'height' : 'width'], message, { hint });
  }
  if (hasTileDepth(header)) return hasTileSize(header) ? samples : undefined;

  const isGrey = header.colorType === 'grey';
  const recipe = (draft: PngImage): void => {
    Object.assign(
      draft,
      withPixels(draft, {
        width: header.width,
        height: header.height,
        colorType: 'grey',
        samples: Uint16Array.from(samples ?? []),
      }),
    );
  };
  const isWidened = canWiden && isGrey && header.bitDepth === 8 && samples && firstInvalidClass(samples) < 0;
  const message = `The tile is ${describePixels(header)} but must be 16-bit greyscale, so ${outcome}.`;
  report.error('terrain/wrong-depth', [isGrey ? 'bitDepth' : 'colorType'], message, {
    hint: isWidened
      ? 'Convert it to 16 bits without changing the class codes. Do not use an image editor, which would scale them.'
      : 'Export it again from its source as 16-bit greyscale without alpha.',
    fix: isWidened ? { title: 'Store the same classes in 16 bits', safe: true, recipe } : undefined,
  });
  return undefined;
}

const atSample = (index: number) => ({ path: ['samples'], location: pixelName({ width: TILE_SIZE }, index) });

export function checkHeights(tile: Tile, report: Report): void {
  const samples = checkImage(tile, report, 'the game generates the ground here instead', false);
  if (!samples) return;
  keepEdges(tile.document, samples);
  const { lowest, highest } = heightRange(samples);
  if (lowest >= EARTH.lowest && highest <= EARTH.highest) return;
  const worst = lowest < EARTH.lowest ? lowest : highest;
  const index = samples.findIndex((sample) => decodeHeight(sample) === worst);
  const message = `The sample value ${samples[index]} means a height of ${worst} m, so the player sees a ${worst < 0 ? 'pit' : 'spike'}.`;
  report.warning('terrain/implausible-height', atSample(index), message, {
    hint: 'Check for a missing offset, stretched contrast or a no-data value. A sample must be the height in metres + 32768.',
  });
}

export function checkLandCover(tile: Tile, report: Report): void {
  const samples = checkImage(tile, report, 'the game cannot read biomes from it', true);
  const index = samples ? firstInvalidClass(samples) : -1;
  if (!samples || index < 0) return;
  const count = samples.filter((sample) => IS_CLASS[sample] !== 1).length;
  const others = count > 1 ? ` In total, ${count} samples are invalid.` : '';
  report.warning(
    'terrain/unknown-class',
    atSample(index),
    `${samples[index]} is not a land-cover class, so it selects no biome.${others}`,
    {
      hint: `Use only the classes ${[...LAND_COVER_CLASSES.keys()].join(', ')}. Resample with nearest neighbour, and do not scale the values.`,
    },
  );
}

export function checkSatellite({ value, document }: Subject<Ktx2Header>, report: Reporter<Code, Ktx2Header>): void {
  checkName(document.path, report);
  const { pixelWidth = 0, pixelHeight = 0, pixelDepth = 0, layerCount = 0, faceCount = 0 } = value;
  const problems: [keyof Ktx2Header, boolean, string][] = [
    ['faceCount', faceCount !== 1, `has ${faceCount} faces`],
    ['layerCount', layerCount > 1, `is an array of ${layerCount} images`],
    ['pixelDepth', pixelDepth > 0, `is a volume ${pixelDepth} deep`],
    ['pixelWidth', pixelWidth !== pixelHeight || pixelWidth === 0, `is ${pixelWidth} × ${pixelHeight}`],
  ];
  const [key, , problem] = problems.find(([, isFound]) => isFound) ?? [];
  if (!key) return;
  report.warning('terrain/satellite-shape', [key], `The texture ${problem}, but a tile needs a single square image.`, {
    hint: "Encode it again from a square picture of the tile's ground.",
  });
}
