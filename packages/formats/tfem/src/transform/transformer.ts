import { EditError } from '@fl/core';
import { TEXELS_PER_UNIT } from '../model/faces';
import type { Position } from '../plan/plan';

/** A position or an offset. `up` is up in every format, even if the Y of the file points down. A missing key is 0. */
export interface Displacement {
  x?: number | undefined;
  z?: number | undefined;
  up?: number | undefined;
}

/** How to change a whole level. It is mirrored, scaled, rotated and moved, in that order. */
export interface Transform {
  /** The axis that is reversed: `x` swaps east and west. */
  mirror?: 'x' | 'z' | undefined;
  /** One factor, or one for lengths and one for heights. */
  scale?: number | { across?: number | undefined; up?: number | undefined } | undefined;
  /** In degrees, clockwise as seen from above. */
  turn?: number | undefined;
  move?: Displacement | undefined;
  /** The place that mirroring, scaling and turning leave where it is. The origin by default. */
  about?: Displacement | undefined;
  /** The width of a sign's texture in texels, which mirroring and scaling need to keep it in its place. 32 by default. */
  signWidth?: ((texture: string) => number | undefined) | undefined;
}

const KEYS = ['mirror', 'scale', 'turn', 'move', 'about', 'signWidth'];
const USUAL_SIGN_WIDTH = 32;
/** A Dark Forces floor repeats after this many units, whatever its texture. */
const FLAT_REPEAT = 8;

function refuse(reason: string): never {
  throw new EditError([], reason);
}

/** A misspelled key would otherwise be silently ignored. */
function refuseOtherKeys(what: string, value: unknown, keys: readonly string[]): void {
  const isKnown = typeof value === 'object' && value !== null && Object.keys(value).every((key) => keys.includes(key));
  if (!isKnown) refuse(`${what} must be an object with only these keys: ${keys.join(', ')}.`);
}

function positionOf(what: string, displacement: Displacement = {}): Position {
  refuseOtherKeys(what, displacement, ['x', 'z', 'up']);
  const { x = 0, up = 0, z = 0 } = displacement;
  return [x, up, z].every(Number.isFinite) ? [x, up, z] : refuse(`${what} must contain only finite numbers.`);
}

function factorsOf(scale: Transform['scale'] = 1): { across: number; up: number } {
  const factors = typeof scale === 'number' ? { across: scale, up: scale } : scale;
  refuseOtherKeys('scale', factors, ['across', 'up']);
  const { across = 1, up = 1 } = factors;
  const isPositive = [across, up].every((factor) => Number.isFinite(factor) && factor > 0);
  return isPositive ? { across, up } : refuse('scale must be greater than 0. To reverse an axis, use mirror.');
}

/** Applies a transform to each kind of number that a level has. One that it does not change keeps every digit. */
export class Transformer {
  readonly isMirrored: boolean;
  readonly #across: number;
  readonly #up: number;
  /** With the half turn that makes a mirror in X into one in Z. */
  readonly #turn: number;
  readonly #sine: number;
  readonly #cosine: number;
  readonly #move: Position;
  readonly #about: Position;
  readonly #precision: number;
  readonly #signWidth: Transform['signWidth'];

  /** Throws an `EditError` for a transform that makes no sense. */
  constructor(transform: Transform) {
    refuseOtherKeys('a transform', transform, KEYS);
    const { mirror, turn = 0 } = transform;
    if (mirror !== undefined && mirror !== 'x' && mirror !== 'z') refuse('mirror must be "x" or "z".');
    if (!Number.isFinite(turn)) refuse('turn must be a finite number of degrees.');
    const { across, up } = factorsOf(transform.scale);
    this.isMirrored = mirror !== undefined;
    this.#across = across;
    this.#up = up;
    this.#turn = (turn + (mirror === 'z' ? 180 : 0)) % 360;
    const isSquare = this.#turn % 90 === 0;
    const settled = (value: number): number => (isSquare ? Math.round(value) : value);
    this.#sine = settled(Math.sin((this.#turn * Math.PI) / 180));
    this.#cosine = settled(Math.cos((this.#turn * Math.PI) / 180));
    this.#move = positionOf('move', transform.move);
    this.#about = positionOf('about', transform.about);
    // Exact results lose only the noise of binary fractions. Those of a slanted turn never end, and get three decimals.
    this.#precision = isSquare ? 1e6 : 1e3;
    this.#signWidth = transform.signWidth;
  }

  #rounded(value: number, old: number, precision = 1e6): number {
    return Math.abs(value - old) < 1e-9 ? old : Math.round(value * precision) / precision + 0;
  }

  #turned(x: number, z: number): [number, number] {
    const east = this.isMirrored ? -x : x;
    return [east * this.#cosine + z * this.#sine, z * this.#cosine - east * this.#sine];
  }

  #placed([x = 0, z = 0]: readonly number[], moveX: number, moveZ: number): [number, number] {
    const [aboutX, , aboutZ] = this.#about;
    const [east, north] = this.#turned((x - aboutX) * this.#across, (z - aboutZ) * this.#across);
    return [
      this.#rounded(east + aboutX + moveX, x, this.#precision),
      this.#rounded(north + aboutZ + moveZ, z, this.#precision),
    ];
  }

  /** X and Z. */
  point(point: readonly number[]): [number, number] {
    return this.#placed(point, this.#move[0], this.#move[2]);
  }

  /** A height, with Y up. */
  height(y: number): number {
    return this.#rounded((y - this.#about[1]) * this.#up + this.#about[1] + this.#move[1], y);
  }

  /** X, Y and Z, with Y up. */
  position([x = 0, y = 0, z = 0]: readonly number[]): [number, number, number] {
    const [east, north] = this.point([x, z]);
    return [east, this.height(y), north];
  }

  /** The difference between two heights, or a vertical speed. */
  rise(rise: number): number {
    return this.#rounded(rise * this.#up, rise);
  }

  /** A distance on the plan, or a level speed. */
  length(length: number): number {
    return this.#rounded(length * this.#across, length);
  }

  /** A current: X, Y and Z. */
  velocity([x = 0, y = 0, z = 0]: readonly number[]): [number, number, number] {
    const [east, north] = this.#turned(x * this.#across, z * this.#across);
    return [this.#rounded(east, x, this.#precision), this.rise(y), this.#rounded(north, z, this.#precision)];
  }

  /** A direction, in degrees clockwise from north. */
  heading(degrees: number): number {
    const turned = this.spin(degrees) + this.#turn;
    return (turned - degrees) % 360 === 0 ? degrees : this.#rounded(((turned % 360) + 360) % 360, degrees);
  }

  /** An amount of turning, which a mirror reverses. */
  spin(degrees: number): number {
    return this.isMirrored ? 0 - degrees : degrees;
  }

  /** The angle of a slope, 16384 to a turn. */
  slope(angle: number): number {
    if (this.#up === this.#across) return angle;
    const radiansPerUnit = Math.PI / 8192;
    return Math.round(Math.atan((Math.tan(angle * radiansPerUnit) * this.#up) / this.#across) / radiansPerUnit) + 0;
  }

  /** The offset of a floor or ceiling is the place where its texture starts. */
  flatOffset(offset: readonly number[], isDarkForces: boolean): [number, number] {
    const [x, , z] = this.#move;
    return isDarkForces ? this.#placed(offset, x % FLAT_REPEAT, z % FLAT_REPEAT) : this.point(offset);
  }

  /** A mirrored wall's texture still reads the right way round, and its tiles meet at the mirrored places. */
  wallOffset([along = 0, up = 0]: readonly number[], wallLength: number): [number, number] {
    const start = this.isMirrored ? -along - Math.round(wallLength * 100) / 100 : along;
    return [this.#rounded(start * this.#across, along), this.rise(up)];
  }

  /** A sign keeps its size, so it is the middle of its lower edge that follows the wall. */
  signOffset([along = 0, up = 0]: readonly number[], texture: string): [number, number] {
    const half = (this.#signWidth?.(texture) ?? USUAL_SIGN_WIDTH) / TEXELS_PER_UNIT / 2;
    const middle = this.isMirrored ? -along - half : along + half;
    return [this.#rounded(middle * this.#across - half, along), this.rise(up)];
  }
}
