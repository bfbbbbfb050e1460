export { type CheckResult, checkPaths } from './node/check';
export { type OpenOptions, openWorkspace } from './node/context';
export type { ConversionPlan, ConvertOptions } from './node/conversion';
export { planConversion } from './node/convert';
export { type ArchivePlan, type ExtractOptions, planExtraction } from './node/extract';
export { expandGlobs } from './node/globs';
export { type PackOptions, planPacking } from './node/pack';
export { saveFiles } from './node/save';
export { findSource, openSource, parseSource, readDocument, type Source } from './node/source';
