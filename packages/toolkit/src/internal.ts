// For fl's own packages and tools. No promise covers these names.
export { asArchive, hasArchiveName } from './archive/archives';
export { addedDiagnostics } from './changes/guard';
export { fileFinder } from './convert/find-file';
export { brief } from './diff/describe';
export { subjectOf } from './merge/subject';
export { allSamples } from './new/samples';
export { loadColumns } from './plugins/plugins';
export { samplesOf } from './plugins/samples';
export { forEveryItem } from './query/names';
export { readable } from './query/print';
export { filesOf, type QueryFile } from './query/rows';
export { compareCells } from './query/sort';
export { columnsOfFiles, tableOfFiles } from './query/table';
export { findConversion } from './registry';
export { filesToWrite } from './workspace/buffers';
export { findRoots, LOOSE_FILES } from './workspace/roots';
