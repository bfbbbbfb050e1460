// For fl's own packages and tools, on Node. No promise covers these names.
export { Companions } from '../convert/node/companions';
export { planMergeForGit } from '../merge/node';
export { openBases } from '../workspace/node/bases';
