import type { Samples } from '@fl/core';
import type { Reporter, Subject } from '@fl/core/format';
import type { Ktx2Header } from '@fl/fighters-common/internal';
import { type PngImage, withPixels } from '@fl/png';
import type { Code as PngCode } from '@fl/png/codes';
import { describePixels, type PngReading, pixelName } from '@fl/png/format';
import { LAND_COVER_CLASSES } from './classes';
import type { Code } from './codes';
import { FACES, MAX_LEVEL, TILE_SIZE } from './cube';
import { decodeHeight, heightRange } from './heights';
import { exists, intendedTile, tilePath } from './paths';
import { keepRim } from './rims';
import { hasTileDepth, hasTileSize } from './samples';

type Tile = Subject<PngImage, PngReading>;
type Report = Reporter<Code | PngCode, PngImage>;

/** A little beyond the deepest trench and the highest peak. */
const EARTH = { lowest: -11_500, highest: 9_500 };

const IS_CLASS = Uint8Array.from({ length: 256 }, (_, code) => Number(LAND_COVER_CLASSES.has(code)));

function firstStrayClass(samples: Samples): number {
  for (let at = 0; at < samples.length; at++) if (IS_CLASS[samples[at] as number] !== 1) return at;
  return -1;
}

/** The rules that a file's own path settles. */
function checkName<V>(path: string, report: Reporter<Code, V>): void {
  const file = intendedTile(path);
  if (!file) return;
  if (!exists(file)) {
    const { face, level, i, j } = file;
    const cause =
      face >= FACES
        ? `There is no face ${face}: faces are 0 to ${FACES - 1}.`
        : level > MAX_LEVEL
          ? `There is no level ${level}: level ${MAX_LEVEL} is a centimetre a tile.`
          : `There is no tile ${i}, ${j} at level ${level}, where both run from 0 to ${2 ** level - 1}.`;
    report.error('terrain/index-range', [], `${cause} The game never asks for this file.`, {
      hint: 'Check that the file is in the folder of the face and level that it was made for.',
    });
    return;
  }
  const ending = (whole: string) => whole.split(/[\\/]/).slice(-3).join('/');
  const [written, wanted] = [ending(path), ending(tilePath(file))];
  if (written === wanted) return;
  const fault =
    written.toLowerCase() === wanted
      ? 'in lower case, so it misses this file on Linux'
      : 'without leading zeros, so it never finds this file';
  report.error('terrain/misnamed', [], `The game spells a tile's path ${fault}.`, { hint: `Rename it to ${wanted}.` });
}

/** The rules of both kinds of PNG tile. Gives the samples if the game can use them. */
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
    const message = `The tile is ${header.width} × ${header.height} and must be ${TILE_SIZE} × ${TILE_SIZE}, so ${outcome}.`;
    const hint = 'A tile has 128 steps and both of its edges. For more detail, build a deeper level.';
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
  const isWidened = canWiden && isGrey && header.bitDepth === 8 && samples && firstStrayClass(samples) < 0;
  const message = `The tile is ${describePixels(header)} and must be 16-bit greyscale, so ${outcome}.`;
  report.error('terrain/wrong-depth', [isGrey ? 'bitDepth' : 'colorType'], message, {
    hint: isWidened
      ? 'The class codes must stay as they are. An image editor would scale them.'
      : 'Export it again from its source as 16-bit greyscale without alpha.',
    fix: isWidened ? { title: 'Store the same classes in 16 bits', safe: true, recipe } : undefined,
  });
  return undefined;
}

const atSample = (index: number) => ({ path: ['samples'], location: pixelName({ width: TILE_SIZE }, index) });

export function checkHeights(tile: Tile, report: Report): void {
  const samples = checkImage(tile, report, 'the game makes up the ground here instead', false);
  if (!samples) return;
  keepRim(tile.document, samples);
  const { lowest, highest } = heightRange(samples);
  if (lowest >= EARTH.lowest && highest <= EARTH.highest) return;
  const worst = lowest < EARTH.lowest ? lowest : highest;
  const index = samples.findIndex((sample) => decodeHeight(sample) === worst);
  const message = `Sample ${samples[index]} is a height of ${worst} m, which the player sees as a ${worst < 0 ? 'pit' : 'spike'}.`;
  report.warning('terrain/implausible-height', atSample(index), message, {
    hint: 'A sample is metres + 32768. Check for a missing offset, stretched contrast, or a mark for missing data.',
  });
}

export function checkLandCover(tile: Tile, report: Report): void {
  const samples = checkImage(tile, report, 'the game cannot take its biomes from it', true);
  const index = samples ? firstStrayClass(samples) : -1;
  if (!samples || index < 0) return;
  const count = samples.filter((sample) => IS_CLASS[sample] !== 1).length;
  const others = count > 1 ? ` In all, ${count} samples are no class.` : '';
  report.warning(
    'terrain/unknown-class',
    atSample(index),
    `${samples[index]} is not a land-cover class, so it selects no biome.${others}`,
    {
      hint: `The classes are ${[...LAND_COVER_CLASSES.keys()].join(', ')}. Resample them by nearest neighbour, and never scale them.`,
    },
  );
}

export function checkSatellite({ value, document }: Subject<Ktx2Header>, report: Reporter<Code, Ktx2Header>): void {
  checkName(document.path, report);
  const { pixelWidth = 0, pixelHeight = 0, pixelDepth = 0, layerCount = 0, faceCount = 0 } = value;
  const faults: [keyof Ktx2Header, boolean, string][] = [
    ['faceCount', faceCount !== 1, `has ${faceCount} faces`],
    ['layerCount', layerCount > 1, `is an array of ${layerCount} images`],
    ['pixelDepth', pixelDepth > 0, `is a volume ${pixelDepth} deep`],
    ['pixelWidth', pixelWidth !== pixelHeight || pixelWidth === 0, `is ${pixelWidth} × ${pixelHeight}`],
  ];
  const [key, , fault] = faults.find(([, isFound]) => isFound) ?? [];
  if (!key) return;
  report.warning('terrain/satellite-shape', [key], `The texture ${fault}, and a tile is covered by one square image.`, {
    hint: "Encode it again from a square picture of the tile's ground.",
  });
}
