import { currentBundle } from '@fl/core/node/internal';
import { Option } from 'commander';

/** What `cacheOption` adds. */
export interface CacheOptions {
  cache?: boolean;
}

/** `--no-cache`. The loader looks for it too, and then keeps no bytecode. */
export function cacheOption(): Option {
  return new Option('--no-cache', 'do not use or save cached results');
}

/** The toolkit's `codeVersion`, which turns its caches on. Only a bundle knows a hash of its code. */
export function codeVersionFor({ cache }: CacheOptions): string | undefined {
  return cache ? currentBundle()?.version : undefined;
}
