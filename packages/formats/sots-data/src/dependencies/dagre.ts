// A bundler cannot drop dagre from a file that imports it, but it can drop this file, which the build keeps apart.
export { default as dagre } from '@dagrejs/dagre';
