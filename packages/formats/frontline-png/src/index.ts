export { type Control, controlOf, greyOf } from './control';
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
