export { BuildRefused } from './build/options';
export { type BuildResult, buildTerrain } from './node/build';
export type { BuildOptions } from './node/plan';
