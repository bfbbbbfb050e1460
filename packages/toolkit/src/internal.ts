// For fl's own packages and tools. No promise covers these names.
export { samplesOf } from './plugins/samples';
