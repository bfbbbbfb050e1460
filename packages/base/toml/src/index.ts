import { toml } from './format';

export { toml } from './format';
export { tomlSyntax } from './syntax';

/** Reads a TOML file. Never throws on content. */
export const parse: typeof toml.parse = toml.parse;
/** Writes a fresh TOML file. */
export const stringify: typeof toml.stringify = toml.stringify;
