// What a format that is authored in Blender is built from. Reading and editing files needs none of it.
export { peekContent } from './codec';
export { findNamed } from './find-named';
export {
  basisMatrix,
  compose,
  type Decomposed,
  decompose,
  determinant,
  fromColumns,
  IDENTITY,
  invert,
  multiply,
  transformPoint,
  translation,
} from './matrix';
export { type BlendReading, blendSyntax } from './syntax';
