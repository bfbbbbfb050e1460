import { relative } from 'node:path';
import type { Document } from '@fl/core';
import type { Bounds } from '@fl/fighters-common/sphere';
import type { Control, Grid, Region } from '@fl/frontline-png';
import type { PngImage } from '@fl/png';
import type { ChangeSet, FileChange } from '../changes/change-set';
import { RefusalError, UsageError } from '../errors';
import { fullPath, identityOf, slashed } from '../workspace/node/identity';
import { open } from '../workspace/node/open';
import type { OpenOptions } from '../workspace/node/options';
import { findProjectAround } from '../workspace/node/project-around';
import { findSource, openSource } from '../workspace/node/source';
import { type FrontlineTheater, findFrontlineTheater, holderNamed } from './theater';

/** What `planFrontline` and `planPainting` both take. */
export interface FrontlineOptions extends OpenOptions {
  /** The id of the frontline's theater, if no campaign gives it. */
  theater?: string | undefined;
  /** The theater's bounds. They override those in the pack. */
  bounds?: Bounds | undefined;
  /** Who gets the ground: one of the campaign's `sides`, `a`, `b`, `contested` or `unclaimed`, which is the default. */
  side?: string | undefined;
  /** From 1 to 127, which is the default. */
  strength?: number | undefined;
  /** Replace a file that is in the way. */
  force?: boolean | undefined;
}

/** Options of `planFrontline`. */
export interface NewFrontlineOptions extends FrontlineOptions {
  /** By default the campaign's `frontline_grid`, or else about 10 km to a pixel. */
  size?: Grid | undefined;
}

/** Options of `planPainting`. */
export interface PaintingOptions extends FrontlineOptions {
  region: Region;
  /** Paint only over the ground of these, named as `side` is. */
  over?: readonly string[] | undefined;
  /** Where to write the result, instead of the raster itself. */
  output?: string | undefined;
}

/** A raster to write. */
export interface FrontlinePlan extends ChangeSet {
  document: Document<PngImage>;
  theater: FrontlineTheater | undefined;
}

const KM_A_PIXEL = 10;
const FULL_STRENGTH = 127;
const MOST_PIXELS = 2 ** 24;

const loadPackage = () => import('@fl/frontline-png');
const spell = ({ cols, rows }: Grid): string => `${cols} × ${rows}`;

async function theaterOf(path: string, options: FrontlineOptions): Promise<FrontlineTheater | undefined> {
  if (await findSource(path, options)) {
    const workspace = await open(path, options);
    return findFrontlineTheater(workspace, workspace.named[0] ?? path, options.theater);
  }
  const around = await findProjectAround(fullPath(path), [''], new Map(), options);
  const workspace = await open(around ? [around.place] : [], options);
  const inner = around ? slashed(relative(around.place, fullPath(path))) : path;
  return findFrontlineTheater(workspace, (workspace.trees[0]?.prefix ?? '') + inner, options.theater);
}

function controlFor(
  { side = 'unclaimed', strength }: FrontlineOptions,
  theater: FrontlineTheater | undefined,
): Control {
  const holder = holderNamed(side, theater?.sides);
  if (typeof holder === 'number') return { state: 'held', side: holder, strength: strength ?? FULL_STRENGTH };
  if (strength !== undefined)
    throw new UsageError(
      `Only ground that a side holds has a strength, and this ground is ${holder}. Leave out --strength.`,
    );
  return { state: holder };
}

async function newFile(path: string, bytes: Uint8Array, options: FrontlineOptions): Promise<FileChange> {
  if (!/\.png$/i.test(path)) throw new UsageError(`A frontline is a PNG file. End ${path} in .png.`);
  const existing = await findSource(path, options);
  if (existing && !existing.bytes) throw new UsageError(`${path} is a folder. Name a file to write.`);
  if (existing && !options.force)
    throw new RefusalError(`${path} exists. Choose another name, or replace it with --force.`);
  return { path, bytes, expected: existing?.bytes ?? 'absent' };
}

async function sizeFor(theater: FrontlineTheater | undefined, options: NewFrontlineOptions): Promise<Grid> {
  const { size = theater?.grid, bounds = theater?.bounds } = options;
  if (size) return size;
  if (!bounds) {
    throw new UsageError(
      'No campaign gives the size of this frontline. Add --theater ID, or --size COLSxROWS, such as 36x39.',
    );
  }
  const { eastWest, northSouth } = (await loadPackage()).pixelSize({ cols: 1, rows: 1 }, bounds);
  const pixelsFor = (km: number): number => Math.max(1, Math.round(km / KM_A_PIXEL));
  return { cols: pixelsFor(eastWest), rows: pixelsFor(northSouth) };
}

/** The game rejects a campaign if one of its rasters does not have the size of its grid. */
function refuseWrongSize(
  path: string,
  size: Grid,
  theater: FrontlineTheater | undefined,
  { force }: FrontlineOptions,
): void {
  if (force || !theater?.isNamed || !theater.grid || spell(theater.grid) === spell(size)) return;
  const cause = `${path} would be ${spell(size)}, but the campaign's grid for it is ${spell(theater.grid)}.`;
  throw new RefusalError(`${cause} The game would reject the campaign. Use --force to write it anyway.`);
}

/** Plans what `fl frontline new` would write: a raster with one control everywhere. */
export async function planFrontline(path: string, options: NewFrontlineOptions = {}): Promise<FrontlinePlan> {
  const { blank, paint } = await loadPackage();
  const theater = await theaterOf(path, options);
  const size = await sizeFor(theater, options);
  if (size.cols * size.rows > MOST_PIXELS)
    throw new UsageError(`${spell(size)} is too large for a frontline. Aim for 5 to 15 km per pixel.`);
  refuseWrongSize(path, size, theater, options);
  const control = controlFor(options, theater);
  const document = paint(blank(size), () => control);
  return { writes: [await newFile(path, document.bytes(), options)], named: [path], document, theater };
}

/** Plans what `fl frontline paint` would write. A region that contains no pixel is refused. */
export async function planPainting(
  path: string,
  options: PaintingOptions,
): Promise<FrontlinePlan & { covered: number; changed: number }> {
  const { frontlinePng, paintRegion, resolve } = await loadPackage();
  const { region, output = path, limits } = options;
  const { bytes } = await openSource(path, options);
  if (!bytes) throw new UsageError(`${path} is a folder. Name a frontline in it, such as frontlines/start.png.`);
  const before = frontlinePng.parse(bytes, { path, limits });
  if (!before.ok)
    throw new RefusalError(
      `${path} is not a frontline that the game can read, so it was not changed.`,
      before.diagnostics,
      before,
    );

  const isCopy = identityOf(output) !== identityOf(path);
  const target = isCopy ? await theaterOf(output, { ...options, theater: undefined }) : undefined;
  const theater = (await theaterOf(path, options)) ?? target;
  const { bounds = theater?.bounds } = options;
  if (!bounds && region.shape !== 'all' && region.shape !== 'pixels') {
    const remedy = 'Add --theater ID or --bounds LATMIN LONMIN LATMAX LONMAX, or paint with --pixels.';
    throw new UsageError(`No campaign says which part of the map ${path} covers. ${remedy}`);
  }
  const over = options.over?.map((word) => holderNamed(word, theater?.sides));
  const stroke = { region, control: controlFor(options, theater), bounds, over };
  const { document, covered, changed } = asUsage(() => paintRegion(before, stroke));
  if (covered === 0)
    throw new RefusalError(`The region contains no pixel of ${path}. ${extentOf(resolve(before), region, bounds)}`);

  const plan = { named: [output], document, theater, covered, changed };
  if (!isCopy)
    return {
      ...plan,
      writes: changed > 0 ? [{ path, bytes: document.bytes(), expected: bytes, before, after: document }] : [],
    };
  refuseWrongSize(output, resolve(before), target, options);
  return { ...plan, writes: [await newFile(output, document.bytes(), options)] };
}

function asUsage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

function extentOf({ cols, rows }: Grid, region: Region, bounds: Bounds | undefined): string {
  if (region.shape === 'pixels' || !bounds) return `It has columns 0 to ${cols - 1} and rows 0 to ${rows - 1}.`;
  const { min_lat, max_lat, min_lon, max_lon } = bounds;
  return `Its ${cols} × ${rows} pixels cover latitudes ${min_lat} to ${max_lat} and longitudes ${min_lon} to ${max_lon}. Give latitudes first.`;
}
