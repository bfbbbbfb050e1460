import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { FileError } from '@fl/core';
import { readFile } from '@fl/core/node/internal';
import { UsageError } from '../../errors';
import { absolute, below } from '../paths';
import { Settings } from '../settings';
import { type Base, isStandardInput, type MountedTree } from '../trees';
import { configPlaces, fullPath, identityOf, isFile, settledPath, storedPath } from './identity';
import type { OpenOptions } from './options';
import { openSource } from './source';

/** Where configs would govern some trees. */
export function configPlacesOf(trees: readonly MountedTree[]): string[] {
  const folders = new Set(trees.flatMap((mounted) => (isStandardInput(mounted) ? [] : mounted.folder)));
  return [...new Set([...folders].flatMap(configPlaces))];
}

/** The way that a folder at or above one of the trees was reached, where that is through a link. */
function asReached(trees: readonly MountedTree[], location: string): string[] {
  return trees.flatMap(({ place, folder }) => {
    const inner = below(folder, location);
    if (inner !== undefined) return absolute(place, inner);
    const steps = below(location, folder)?.split('/');
    return steps ? absolute(place, '../'.repeat(steps.length)) : [];
  });
}

/** From a linked folder, `..` can mean the folder of the link or of its target. The one that has the file is meant. */
function follower(trees: readonly MountedTree[]): (folder: string, path: string) => string {
  const known = new Map<string, string>();
  return (folder, path) => {
    const plain = absolute(folder, path);
    const others = (): string[] => [...asReached(trees, folder), identityOf(folder)].map((top) => absolute(top, path));
    const found = known.get(plain) ?? (existsSync(plain) ? plain : (others().find(existsSync) ?? plain));
    known.set(plain, found);
    return found;
  };
}

function locateBaseline(path: string, trees: readonly MountedTree[]): string {
  const stored = storedPath(path);
  const holder = trees.find(({ place }) => below(place, stored));
  if (holder) return absolute(holder.folder, below(holder.place, stored) ?? '');
  return absolute(settledPath(fullPath(dirname(stored))), basename(stored));
}

/** Opens the bases that were asked for. */
export function openGivenBases(options: OpenOptions): Promise<Base[]> {
  const openOne = async (path: string): Promise<Base> => {
    const { tree } = await openSource(path, options);
    if (!tree) throw new UsageError(`${path} is not a folder or an archive, so it cannot be a base.`);
    return { tree, path: identityOf(path) };
  };
  return Promise.all((options.base ?? []).map(openOne));
}

/** Settings that tie trees to the disk around them, with nothing read yet. */
export function settingsOnDisk(trees: readonly MountedTree[], bases: readonly Base[], options: OpenOptions): Settings {
  return new Settings({
    trees,
    place: trees.find(({ prefix }) => prefix === '')?.folder ?? identityOf('.'),
    bases,
    plugins: options.plugins,
    baseline: options.baseline === undefined ? undefined : locateBaseline(options.baseline, trees),
    outside: {
      configs: configPlacesOf(trees).filter(isFile).map(fullPath),
      read: async (location) => readFile(location),
      async open(location) {
        const { tree } = await openSource(location, options);
        if (!tree) throw new FileError(location, 'it is not a folder or an archive.');
        return tree;
      },
      follow: follower(trees),
      realPath: identityOf,
    },
  });
}
