import { hash } from 'node:crypto';
import type { ProjectOptions } from '@fl/core';
import { ProjectCache, type Slot } from '@fl/core/internal';
import { cacheKey, openStore, type Store } from '../../cache/node';
import type { ProjectPlace } from '../../workspace/gather';

const CACHE_BYTES = 2 ** 28;

function slotAt<T>(store: Store, key: string): Slot<T> {
  return {
    get() {
      const bytes = store.get(key);
      return bytes && JSON.parse(new TextDecoder().decode(bytes));
    },
    put(value) {
      try {
        store.put(key, Buffer.from(JSON.stringify(value)));
      } catch (error) {
        // It is too long for a string, and so for the store as well.
        if (!(error instanceof RangeError)) throw error;
      }
    },
  };
}

/** The cache of one project. Its location only separates it from other projects: results are matched by content. */
export function projectCache(
  codeVersion: string,
  { location, game, only }: ProjectPlace,
  { limits }: Pick<ProjectOptions, 'limits'>,
): ProjectCache {
  // Messages may hold text from Node, such as a list that it has formatted.
  const project = [codeVersion, process.version, Object.entries(limits ?? {}).join(), location, game.id];
  const store = openStore('checks', CACHE_BYTES);
  return new ProjectCache(game, {
    hash: (content) => hash('sha256', content, 'base64'),
    summary: slotAt(store, cacheKey(...project, JSON.stringify(['summary', only]))),
    // A partial check reads fewer files, so it would evict the results for the rest.
    details: slotAt(store, cacheKey(...project, only ? 'details of a part' : 'details')),
  });
}
