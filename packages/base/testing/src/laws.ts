// The laws on their own, with no generator and no test runner: what `fl roundtrip` runs.
export { checkLaws, type LawOptions, type LawReport, type Refusal } from './check-laws';
export { type ComparedValues, type CompareOptions, compareValues, type ValueDifference } from './compare-values';
export { checkEdit, checkFreshWriting, checkIdentity, checkJson, checkTotal, LawViolation } from './law';
export { checkLocalEdit } from './locality/scalar-edit';
