// For fl's own packages. No promise covers it.
export { removeStrandedFiles } from './stranded';
