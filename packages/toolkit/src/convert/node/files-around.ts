import { dirname } from 'node:path';
import { openBases } from '../../workspace/node/bases';
import type { OpenOptions } from '../../workspace/node/options';
import { shallowTree } from '../../workspace/node/project-around';
import { findSource, prefixOf, type Source } from '../../workspace/node/source';
import { fileFinder, type SearchPlace } from '../find-file';

/** A zip in the same folder is most likely an unrelated download. */
const isGameArchive = (path: string): boolean => !/\.zip(\.gz)?$/i.test(path);

function placesAround(source: Source): SearchPlace[] {
  const archives: SearchPlace[] = [];
  let outermost = source;
  while (outermost.inside) {
    const outer = outermost.inside.source;
    archives.push({ tree: outer.archive, prefix: prefixOf(outer.path) });
    outermost = outer;
  }
  const folder = dirname(outermost.path);
  const beside = { tree: shallowTree(folder), prefix: prefixOf(folder) };
  if (archives.length === 0) return [{ ...beside, opens: isGameArchive }];
  // As in the game, loose files beside a bare archive win over those in it.
  return isGameArchive(outermost.path) ? [beside, ...archives] : archives;
}

/** Finds the files that the one at `path` names: beside it, in the archives around it, and then in its bases. */
export function filesAround(path: string, options: OpenOptions) {
  return fileFinder(async () => {
    const source = path === '' ? undefined : await findSource(path, options);
    const { bases } = await openBases(path, options);
    const inBases = bases.map(({ tree, path: base = '' }) => ({ tree, prefix: prefixOf(base), opens: () => true }));
    return [...(source ? placesAround(source) : []), ...inBases];
  }, options);
}
