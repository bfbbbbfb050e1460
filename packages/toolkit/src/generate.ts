// Generated files of any format. Only this entry point and its disk half need @fl/testing and fast-check.
export { findGenerators, findValidFiles } from './generate/find';
export { type GeneratedFile, type GenerateOptions, generateFiles } from './generate/generate';
