// For fl's own packages. No promise covers these names.
export { fuzzRunner } from './parsers/fuzz-parser';
export { type Outcome, type Runner, showsCrash } from './parsers/outcome';
