import { frontlinePng } from './format';

export { type Control, controlOf, greyOf } from './control';
export { frontlinePng } from './format';
export {
  type Areas,
  areasOf,
  centreOf,
  controlAt,
  type Grid,
  type Pixel,
  pixelAt,
  pixelSize,
  type ResolvedFrontline,
} from './grid';
export { blank, type Holder, type Painted, paint, paintRegion, type Stroke } from './paint';
export type { Region } from './region';
export { type FrontlineSetting, renderFrontline } from './render';

/** Reads a frontline raster. */
export const parse: typeof frontlinePng.parse = frontlinePng.parse;

/** A fresh PNG file. */
export const stringify: typeof frontlinePng.stringify = frontlinePng.stringify;

/** The raster's size and grey values. One that the game cannot read has no columns and no rows. */
export const resolve: typeof frontlinePng.resolve = frontlinePng.resolve;
