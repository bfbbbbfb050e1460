// An editor that shows archives as folders gives their entries paths such as `/mods/depot.gob/DEPOT.LEV`.
import { resolve } from 'node:path';
import type { PluginOptions } from '../../plugins/plugins';
import { mountFolder } from '../../workspace/node/mount';
import { onDisk } from '../../workspace/node/recheck';
import { findSource, type Source } from '../../workspace/node/source';
import { findRoots } from '../../workspace/roots';
import { type MountedTree, partOf } from '../../workspace/trees';

/** The entry at a path, if that leads into an archive. */
export async function findEntry(path: string, options: PluginOptions): Promise<Source | undefined> {
  const source = onDisk(path, options) === resolve(path) ? undefined : await findSource(path, options);
  return source?.inside && source;
}

/** The project that an entry is in. It may be a folder of its archive. */
export async function mountEntry({ inside }: Source, options: PluginOptions): Promise<MountedTree | undefined> {
  if (!inside) return undefined;
  const { source, entry } = inside;
  const { roots } = await findRoots(await source.archive.list(), options);
  const root = roots.find(
    ({ prefix, paths }) => entry.startsWith(prefix) && paths.includes(entry.slice(prefix.length)),
  );
  if (!root) return undefined;
  const mounted = mountFolder(
    `${source.path}/${root.prefix}`,
    partOf(source.archive, root.prefix, root.paths),
    options,
  );
  return { ...mounted, named: [entry.slice(root.prefix.length)] };
}
