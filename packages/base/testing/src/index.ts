export { type Checker, checkExample } from './examples';
export { type FuzzFailure, type FuzzReport, fuzz } from './fuzz/fuzz';
export type { FuzzOptions, Trial, TrialOptions } from './fuzz/options';
export { replay } from './fuzz/trial';
export { type Chooser, choosers, damaged, keys, type SaveOptions, savedAs, texts } from './generators';
export * from './laws';
export { eachValue, nudge } from './paths';
export { type Arbitraries, laws } from './properties';
export { type ValueOptions, valuesOf } from './values-of';
