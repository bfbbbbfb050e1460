import { compile } from './index';

/** Compiles a grammar to JavaScript and gives its `grammar` export. */
export function load(source) {
  return new Function(`${compile(source, { language: 'js' }).replaceAll(/^export /gm, '')}; return grammar;`)();
}
