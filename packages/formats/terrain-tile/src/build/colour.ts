// A colour is held as 0xRRGGBB, which a 32-bit float holds exactly. So a picture is read and cached as heights are.

/** A tile's picture: red, green, blue and alpha, in the order of the samples of its heights. */
export interface Picture {
  width: number;
  height: number;
  rgba: Uint8Array;
}

export const PICTURE_SIZE = 256;

/** The Sentinel-2 reflectance that the game's own tool takes for white, and its gamma. */
const WHITE = 3000;
const GAMMA = 2.2;

export function fromReflectance(reflectance: number): number {
  return Math.round(255 * Math.min(1, Math.max(0, reflectance / WHITE)) ** (1 / GAMMA));
}

export function packColour(red: number, green: number, blue: number): number {
  return (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);
}

/** A weighted mean of colours. */
export class ColourMean {
  #red = 0;
  #green = 0;
  #blue = 0;
  #weights = 0;

  add(colour: number, weight: number): void {
    this.#red += weight * (colour >> 16);
    this.#green += weight * ((colour >> 8) & 0xff);
    this.#blue += weight * (colour & 0xff);
    this.#weights += weight;
  }

  get value(): number {
    return packColour(this.#red / this.#weights, this.#green / this.#weights, this.#blue / this.#weights);
  }
}

/** The picture of a tile's colours, unless all are NaN. Those that are get the mean of the others, and `hasGaps` says so. */
export function pictureOf(colours: Float32Array): (Picture & { hasGaps: boolean }) | undefined {
  const known = colours.filter((colour) => !Number.isNaN(colour));
  if (known.length === 0) return undefined;
  const mean = new ColourMean();
  for (const colour of known) mean.add(colour, 1);
  const fill = mean.value;
  const rgba = new Uint8Array(4 * colours.length);
  const view = new DataView(rgba.buffer);
  for (const [index, colour] of colours.entries())
    view.setUint32(4 * index, ((Number.isNaN(colour) ? fill : colour) << 8) | 0xff);
  return { width: PICTURE_SIZE, height: PICTURE_SIZE, rgba, hasGaps: known.length < colours.length };
}
