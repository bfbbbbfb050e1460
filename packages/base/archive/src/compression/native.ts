/** Node's zlib, found without an import that a bundler for browsers would trip over. */
export function nativeZlib(): typeof import('node:zlib') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:zlib');
}
