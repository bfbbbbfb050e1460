import { type FileTree, memoryTree, type ProjectView } from '@fl/core';
import type { Release, ReleaseFiles } from '@fl/core/plugin';
import { RefusalError } from '../../errors';
import { mountFolder } from '../../workspace/node/mount';
import { openTrees } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import { prefixOf } from '../../workspace/node/source';
import { isConfigPath } from '../../workspace/settings';
import { partOf } from '../../workspace/trees';
import type { Workspace } from '../../workspace/workspace';
import { isPrivate } from '../private-files';
import type { ProjectFolder } from './folder';

/** A project that is to be built. It is read, and not checked. */
export interface BuildSource {
  release: Release;
  /** The prefix that turns its paths into paths as the user typed them. */
  prefix: string;
  paths: readonly string[];
  workspace: Workspace;
  ships(path: string): boolean;
  /** Rejects with a `RefusalError` for a link that leads out of the project, or to a private file. */
  read(path: string): Promise<Uint8Array>;
  /** Checks other files as if they were the project, with its bases, settings and baseline. */
  check(files: ReleaseFiles): Promise<Workspace>;
}

export async function openBuildSource(folder: ProjectFolder, options: OpenOptions): Promise<BuildSource> {
  const { game, release, tree, paths, badLinks } = folder;
  const prefix = prefixOf(folder.path);
  const openInPlace = (files: FileTree, onProgress?: OpenOptions['onProgress']): Promise<Workspace> =>
    openTrees([{ ...mountFolder(folder.path, files, options), game }], { ...options, onProgress });
  const own = paths.filter((path) => !isPrivate(path) && !badLinks.has(path));
  const workspace = await openInPlace(partOf(tree, '', own));
  const view = workspace.projects[0]?.project.view as ProjectView;
  return {
    release,
    prefix,
    paths,
    workspace,
    ships: (path) => !isConfigPath(path) && release.ships(path, view),
    async read(path) {
      const target = badLinks.get(path);
      if (!target) return (view.layerOf(path) === 0 && view.bytes(path)) || tree.read(path);
      throw new RefusalError(
        `${prefix}${path} leads through a link to ${target}. Replace the link with a copy, or exclude it in fl.toml.`,
      );
    },
    async check(files) {
      const withSettings = new Map(files);
      for (const path of own.filter(isConfigPath)) withSettings.set(path, await tree.read(path));
      return openInPlace(memoryTree(withSettings), options.onProgress);
    },
  };
}
