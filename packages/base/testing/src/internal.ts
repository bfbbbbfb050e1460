// For fl's own packages. No promise covers these names.
export { carrierGenerators, layoutsWith } from './carrier-generators';
export { fuzzRunner } from './parsers/fuzz-parser';
export { type Outcome, type Runner, showsCrash } from './parsers/outcome';
