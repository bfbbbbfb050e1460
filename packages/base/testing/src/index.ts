export { type Checker, checkExample } from './examples';
export { type Chooser, choosers, damaged, keys, type SaveOptions, savedAs, texts } from './generators';
export * from './laws';
export { eachValue, nudge } from './paths';
export { type Arbitraries, laws } from './properties';
export { type ValueOptions, valuesOf } from './values-of';
