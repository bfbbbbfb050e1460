import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { FileError, type ParseOptions } from '@fl/core';
import { readFile } from '@fl/core/node';
import type { PluginOptions } from '../../plugins/plugins';
import { CONFIG_NAME } from '../silencing/settings';
import type { WorkspaceOptions } from '../workspace';
import { openSource, slashed } from './source';

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Where an `fl.toml` would govern a folder: in it and in each folder above, up to the top of its repository. */
export function configPlaces(start: string): string[] {
  const places: string[] = [];
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    places.push(join(folder, CONFIG_NAME));
    if (dirname(folder) === folder || existsSync(join(folder, '.git'))) return places;
  }
}

/** The options that tie a tree at `top` to the disk around it. Configs are looked for from `folder` up, if it is given. */
export function surroundingsOf(
  top: string,
  folder: string | undefined,
  { baseline, limits, plugins }: ParseOptions & PluginOptions & { baseline?: string | undefined },
): Pick<WorkspaceOptions, 'place' | 'baseline' | 'outside'> {
  const fromTop = (path: string): string => slashed(relative(resolve(top), resolve(path)));
  return {
    place: slashed(resolve(top)),
    baseline: baseline === undefined ? undefined : fromTop(baseline),
    outside: {
      configs: folder === undefined ? [] : configPlaces(folder).filter(isFile).map(fromTop),
      read: async (path) => readFile(resolve(top, path)),
      async open(path) {
        const { tree } = await openSource(resolve(top, path), { limits, plugins });
        if (!tree) throw new FileError(path, 'it is not a folder or an archive.');
        return tree;
      },
    },
  };
}
