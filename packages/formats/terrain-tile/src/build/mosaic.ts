import { addToGroup } from '@fl/core/internal';
import type { LatLon } from '@fl/fighters-common/sphere';
import { ColourMean } from './colour';
import type { Files } from './files';
import type { Grid } from './geotiff-header';
import { type BlockCache, Raster } from './raster';

/** The values at some places. */
export interface Sampled {
  /** NaN where no file has data. */
  values: Float32Array;
  /** How many of the places are outside every file. */
  outside: number;
}

/** Something that has a value at each place. */
export interface Surface {
  sample(places: readonly LatLon[], method: 'nearest' | 'bilinear'): Sampled;
  /** The name of the input that supplies the value at a place. */
  sourceAt(place: LatLon): string | undefined;
}

/**
 * Several GeoTIFFs as one surface; where they overlap, the first with data wins. A value depends on its place alone,
 * which is why tiles built apart, on any thread and in any run, share their edges exactly.
 */
export class Mosaic implements Surface {
  readonly #rasters: readonly Raster[];
  readonly #byDegree = new Map<number, readonly Raster[]>();

  constructor(grids: readonly Grid[], files: Files, cache: BlockCache) {
    this.#rasters = grids.map((grid) => new Raster(grid, files, cache));
  }

  /** The files that may overlap a place's square degree. A continent can have thousands of files. */
  #near({ lat, lon }: LatLon): readonly Raster[] {
    const south = Math.floor(lat);
    const west = Math.floor(lon);
    let near = this.#byDegree.get(south * 2000 + west);
    if (!near) {
      near = this.#rasters.filter((raster) => {
        const { width, height, latStep, lonStep } = raster.grid;
        const middle = raster.placeOf((width - 1) / 2, (height - 1) / 2);
        const east = Math.abs(west + 0.5 - middle.lon) % 360;
        const isLevel = Math.abs(south + 0.5 - middle.lat) < Math.abs(height * latStep) / 2 + 0.6;
        return isLevel && Math.min(east, 360 - east) < (width * lonStep) / 2 + 0.6;
      });
      this.#byDegree.set(south * 2000 + west, near);
    }
    return near;
  }

  #valueAt(place: LatLon, method: 'nearest' | 'bilinear'): number {
    for (const raster of this.#near(place)) {
      const x = raster.xOf(place.lon);
      const y = raster.yOf(place.lat);
      if (!raster.covers(x, y)) continue;
      const value = raster.nearest(x, y);
      if (!Number.isNaN(value)) return method === 'nearest' ? value : this.#blend(raster, x, y);
    }
    return Number.NaN;
  }

  /** Skips pixels without data, so that a no-data value such as -9999 never creates a pit. */
  #blend(raster: Raster, x: number, y: number): number {
    const colour = raster.grid.bands > 1 ? new ColourMean() : undefined;
    let sum = 0;
    let weights = 0;
    for (let corner = 0; corner < 4; corner++) {
      const col = Math.floor(x) + (corner & 1);
      const row = Math.floor(y) + (corner >> 1);
      // Past a file's edge the pixel is the next file's, or its own first column if it goes round the planet.
      const value = raster.covers(col, row)
        ? raster.pixel(col, row)
        : this.#valueAt(raster.placeOf(col, row), 'nearest');
      if (Number.isNaN(value)) continue;
      const weight = (1 - Math.abs(x - col)) * (1 - Math.abs(y - row));
      colour?.add(value, weight);
      sum += weight * value;
      weights += weight;
    }
    return colour ? colour.value : sum / weights;
  }

  /** The indices of the places that some file covers, by file and block. */
  #group(places: readonly LatLon[]): number[][] {
    const groups = new Map<Raster, Map<number, number[]>>();
    places.forEach((place, index) => {
      for (const raster of this.#near(place)) {
        const x = raster.xOf(place.lon);
        const y = raster.yOf(place.lat);
        if (!raster.covers(x, y)) continue;
        let blocks = groups.get(raster);
        if (!blocks) {
          blocks = new Map();
          groups.set(raster, blocks);
        }
        const block = raster.blockOf(x, y);
        addToGroup(blocks, block, index);
        return;
      }
    });
    return [...groups.values()].flatMap((blocks) =>
      [...blocks].sort(([a], [b]) => a - b).map(([, indices]) => indices),
    );
  }

  sourceAt({ lat, lon }: LatLon): string | undefined {
    return this.#rasters.find((raster) => {
      const x = raster.xOf(lon);
      const y = raster.yOf(lat);
      return raster.covers(x, y) && !Number.isNaN(raster.nearest(x, y));
    })?.grid.path;
  }

  sample(places: readonly LatLon[], method: 'nearest' | 'bilinear'): Sampled {
    const values = new Float32Array(places.length).fill(Number.NaN);
    let outside = places.length;
    // A coarse tile spans more blocks than the cache holds, so each block's places are taken together.
    for (const indices of this.#group(places)) {
      for (const index of indices) values[index] = this.#valueAt(places[index] as LatLon, method);
      outside -= indices.length;
    }
    return { values, outside };
  }
}
