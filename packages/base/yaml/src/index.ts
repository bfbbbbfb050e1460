import { yaml } from './format';

export type { YamlOptions } from './dialect';
export { yamlSyntax } from './syntax';
export { yaml };

/** Reads any YAML file. Never throws on content. */
export const parse: typeof yaml.parse = yaml.parse;
/** A fresh YAML file for any value that JSON can hold, infinities and large integers too. */
export const stringify: typeof yaml.stringify = yaml.stringify;
