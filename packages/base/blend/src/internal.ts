// What only fl's own packages use. No promise covers it.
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
