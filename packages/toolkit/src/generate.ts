// Generated files of any format. It is apart from the main entry point because it needs @fl/testing and fast-check.
export { findGenerators, findValidFiles } from './generate/find';
export { type GeneratedFile, type GenerateOptions, generateFiles } from './generate/generate';
