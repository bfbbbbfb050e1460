export { rounded } from './plausibility';
export { classOf } from './schema';
export { expectationsBeside, expectationsPathOf, modelPathOf } from './trim/files';
export { isSolvable, obstaclesIn } from './trim/inputs';
export { excessSpeed, missedRows } from './trim/rules';
