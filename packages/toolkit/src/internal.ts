// For fl's own packages and tools. No promise covers these names.
export { addedDiagnostics } from './changes/guard';
export { brief } from './diff/describe';
export { samplesOf } from './plugins/samples';
export { filesToWrite } from './workspace/buffers';
