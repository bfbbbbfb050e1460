// Generated files of any format. Only this entry point needs @fl/testing and fast-check.
export { findGenerators, findValidFiles } from './generate/find';
