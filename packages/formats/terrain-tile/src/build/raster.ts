import { FileError } from '@fl/core';
import type { LatLon } from '@fl/fighters-common/sphere';
import { fromReflectance, packColour } from './colour';
import type { Files } from './files';
import { blocksInBand, type Grid } from './geotiff-header';
import { bytesPerPixel, decodeBlock } from './tiff-codecs';

/** No real height is this far from sea level. Files that declare no no-data value use one beyond this. */
const MAX_PLAUSIBLE_METRES = 32_767;

/** In pixels: how far a place may be outside a grid through rounding alone. */
const SLACK = 1e-6;

const inside = (at: number, count: number): number => Math.max(0, Math.min(count - 1, Math.round(at)));

const NOTHING = new Float32Array();

interface Block {
  values: Float32Array;
  lastUse: number;
}

/** Keeps the decoded blocks of several rasters within a budget of bytes, dropping those unused for longest. */
export class BlockCache {
  clock = 0;
  readonly #budget: number;
  #held: { block: Block; drop(): void }[] = [];
  #bytes = 0;

  constructor(budget: number) {
    this.#budget = budget;
  }

  add(block: Block, drop: () => void): void {
    if (this.#bytes > this.#budget) {
      this.#held.sort((a, b) => b.block.lastUse - a.block.lastUse);
      // One sample can need four blocks, however large they are.
      for (const old of this.#held.splice(Math.max(4, this.#held.length >> 1))) {
        this.#bytes -= old.block.values.byteLength;
        old.drop();
      }
    }
    this.#held.push({ block, drop });
    this.#bytes += block.values.byteLength;
  }
}

/** A GeoTIFF's pixels, read a block at a time as they are asked for. Missing data is NaN, and a colour is packed. */
export class Raster {
  readonly grid: Grid;
  readonly #files: Files;
  readonly #cache: BlockCache;
  readonly #blocks = new Map<number, Block>();
  readonly #blocksAcross: number;
  readonly #rowsInBlock: number;
  /** The block last read from, and its first pixel. The next pixel is nearly always in it. */
  #current: Float32Array = NOTHING;
  #left = Number.NaN;
  #top = Number.NaN;

  constructor(grid: Grid, files: Files, cache: BlockCache) {
    this.grid = grid;
    this.#files = files;
    this.#cache = cache;
    this.#blocksAcross = Math.ceil(grid.width / grid.blockWidth);
    this.#rowsInBlock = grid.isReadByRow ? 1 : grid.blockHeight;
  }

  /** The column of a meridian, whole at a pixel's centre. Any turn of 360° will do, as grids may run from 0 to 360. */
  xOf(lon: number): number {
    const turn = 360 / this.grid.lonStep;
    const x = (lon - this.grid.lon) / this.grid.lonStep;
    return x - turn * Math.floor((x + 0.5 + SLACK) / turn);
  }

  yOf(lat: number): number {
    return (lat - this.grid.lat) / this.grid.latStep;
  }

  placeOf(x: number, y: number): LatLon {
    return { lat: this.grid.lat + y * this.grid.latStep, lon: this.grid.lon + x * this.grid.lonStep };
  }

  covers(x: number, y: number): boolean {
    const edge = 0.5 + SLACK;
    return x >= -edge && y >= -edge && x <= this.grid.width - 1 + edge && y <= this.grid.height - 1 + edge;
  }

  blockOf(x: number, y: number): number {
    return Math.floor(y / this.#rowsInBlock) * this.#blocksAcross + Math.floor(x / this.grid.blockWidth);
  }

  /** The pixel that a covered point is in. */
  nearest(x: number, y: number): number {
    return this.pixel(inside(x, this.grid.width), inside(y, this.grid.height));
  }

  pixel(x: number, y: number): number {
    const { blockWidth } = this.grid;
    const isInCurrent =
      x >= this.#left && x < this.#left + blockWidth && y >= this.#top && y < this.#top + this.#rowsInBlock;
    if (!isInCurrent) this.#moveTo(x, y);
    return this.#current[(y - this.#top) * blockWidth + x - this.#left] ?? Number.NaN;
  }

  #moveTo(x: number, y: number): void {
    const index = this.blockOf(x, y);
    const block = this.#blocks.get(index) ?? this.#load(index);
    block.lastUse = this.#cache.clock++;
    this.#current = block.values;
    this.#left = x - (x % this.grid.blockWidth);
    this.#top = y - (y % this.#rowsInBlock);
  }

  #load(index: number): Block {
    const block = {
      values: this.grid.bands === 1 ? this.#readValues(index) : this.#readColours(index),
      lastUse: this.#cache.clock,
    };
    this.#cache.add(block, () => {
      this.#blocks.delete(index);
      if (this.#current !== block.values) return;
      this.#current = NOTHING;
      this.#left = Number.NaN;
    });
    this.#blocks.set(index, block);
    return block;
  }

  #readSamples(index: number, band = 0): ArrayLike<number> {
    const { grid } = this;
    const top = Math.floor(index / this.#blocksAcross) * this.#rowsInBlock;
    const listed = band * blocksInBand(grid) + (grid.isReadByRow ? Math.floor(top / grid.blockHeight) : index);
    const offset = grid.offsets[listed] ?? 0;
    const length = grid.lengths[listed] ?? 0;
    // A sparse file leaves out the blocks that hold no data.
    if (length === 0) return NOTHING;

    const rowBytes = grid.blockWidth * bytesPerPixel(grid);
    const skipped = grid.isReadByRow ? (top % grid.blockHeight) * rowBytes : 0;
    const stored = this.#files.readRange(
      grid.path,
      offset + skipped,
      grid.isReadByRow ? Math.min(rowBytes, length - skipped) : length,
    );
    const pixels = decodeBlock(grid, stored, Math.min(this.#rowsInBlock, grid.height - top));
    if (!pixels) throw new FileError(grid.path, `its pixels are damaged near row ${top}. Download or copy it again.`);
    return pixels;
  }

  /** A pixel has no data if it is transparent, or if all three of its bands hold the mark. */
  #readColours(index: number): Float32Array {
    const { bands, interleaved, noData, type } = this.grid;
    const isApart = interleaved === 1;
    const blocks = Array.from({ length: isApart ? bands : 1 }, (_, band) => this.#readSamples(index, band));
    const sampleAt = (pixel: number, band: number): number =>
      (isApart ? blocks[band]?.[pixel] : blocks[0]?.[pixel * interleaved + band]) ?? 0;
    const toByte = type === 'uint8' ? (sample: number) => sample : fromReflectance;
    const colours = new Float32Array(Math.max(...blocks.map(({ length }) => length)) / interleaved);
    for (let pixel = 0; pixel < colours.length; pixel++) {
      const red = sampleAt(pixel, 0);
      const green = sampleAt(pixel, 1);
      const blue = sampleAt(pixel, 2);
      const isMissing =
        (red === noData && green === noData && blue === noData) || (bands === 4 && sampleAt(pixel, 3) === 0);
      colours[pixel] = isMissing ? Number.NaN : packColour(toByte(red), toByte(green), toByte(blue));
    }
    return colours;
  }

  #readValues(index: number): Float32Array {
    const { grid } = this;
    const pixels = this.#readSamples(index);
    const { scale, shift } = grid;
    const noData = grid.type === 'float32' ? Math.fround(grid.noData ?? Number.NaN) : (grid.noData ?? Number.NaN);
    const values = new Float32Array(pixels.length);
    for (let at = 0; at < values.length; at++) {
      const pixel = pixels[at] ?? Number.NaN;
      const value = pixel * scale + shift;
      values[at] = pixel !== noData && Math.abs(value) < MAX_PLAUSIBLE_METRES ? value : Number.NaN;
    }
    return values;
  }
}
