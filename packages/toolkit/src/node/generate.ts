// The disk half of `@fl/toolkit/generate`. It is apart from `/node` because it needs fast-check.
export { planGeneration } from '../generate/node';
