// For the VS Code extension, which adds requests of its own. No promise covers these names.
export { toDiagnostic } from './diagnostics';
export { rangeIn } from './ranges';
export { type Served, serve } from './server';
