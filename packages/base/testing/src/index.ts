export { type Checker, checkExample } from './examples';
export { type FuzzFailure, type FuzzReport, fuzz } from './fuzz/fuzz';
export type { FuzzOptions, Trial, TrialOptions } from './fuzz/options';
export { replay } from './fuzz/trial';
export { type Chooser, choosers, damaged, keys, type SaveOptions, save, savedAs, texts } from './generators';
export * from './laws';
export { fuzzParser, type ParserFailure, type ParserOptions, type ParserReport } from './parsers/fuzz-parser';
export type { ParserInput } from './parsers/outcome';
export { eachValue, nudge } from './paths';
export { type Arbitraries, laws } from './properties';
export type { Draw } from './valid/draw';
export { drawn } from './valid/drawn';
export { type Filler, type Fillers, type FillOptions, fill } from './valid/fill';
export { type NearMiss, nearMisses } from './valid/near-misses';
export { unusedKeys } from './valid/unused-keys';
export {
  type GeneratorSource,
  type Generators,
  generatorsIn,
  type ValidFile,
  type ValidFileOptions,
  validFiles,
} from './valid/valid-files';
export { type ValueOptions, valuesOf } from './values-of';
