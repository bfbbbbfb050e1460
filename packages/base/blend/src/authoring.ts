// Building blocks for a format that is authored in Blender. You do not need them to read or edit files.
export { peekContent } from './codec';
export { findNamed } from './find-named';
export { type BlendReading, blendSyntax } from './syntax';

// Released, and kept for the programs that import them.

export {
  /** @deprecated Use a matrix library, such as gl-matrix. */
  basisMatrix,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  compose,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  type Decomposed,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  decompose,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  determinant,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  fromColumns,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  IDENTITY,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  invert,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  multiply,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  transformPoint,
  /** @deprecated Use a matrix library, such as gl-matrix. */
  translation,
} from './internal';
