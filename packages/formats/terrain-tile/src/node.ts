export { type BuildResult, buildTerrain } from './node/build';
export { type BuildOptions, BuildRefused } from './node/plan';
