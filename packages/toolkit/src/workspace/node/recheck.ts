import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { readFile } from '@fl/core/node';
import { hasArchiveName } from '../../archive/archives';
import type { Loaded } from '../../check/node/check';
import type { PluginOptions } from '../../plugins/plugins';
import { findRoots, LOOSE_FILES } from '../roots';
import { below } from '../silencing/paths';
import { settingsOf, type Workspace } from '../workspace';
import type { Stamps } from './disk-watch';
import { slashed } from './source';
import { configPlaces } from './surroundings';
import { isNamed, type Target } from './targets';

/** The file on disk that holds a path: the path itself, or the archive that it leads into. */
export function onDisk(path: string, options: PluginOptions = {}): string {
  for (let part = resolve(path); dirname(part) !== part; part = dirname(part))
    if (hasArchiveName(part, options) && existsSync(part)) return part;
  return resolve(path);
}

/** The bases, baselines and places for a config that bear on a target. */
export function settingsInputs({ target, workspace }: Loaded): string[] {
  const { bases, baselines } = settingsOf(workspace);
  const folder = target.context ? target.prefix : dirname(target.inners[0] ?? '');
  return [...bases.keys(), ...baselines.keys(), ...configPlaces(folder)].map((path) =>
    onDisk(path, settingsOf(workspace)),
  );
}

export function topOf({ context, prefix, inners }: Target, options: PluginOptions = {}): string {
  return onDisk(!context || context.isAlone ? prefix + inners[0] : prefix, options);
}

export const isWithin = (top: string, file: string): boolean => below(slashed(top), slashed(file)) !== undefined;

async function hasSameProjects(workspace: Workspace, paths: readonly string[]): Promise<boolean> {
  const settings = settingsOf(workspace);
  const found = (await findRoots(paths, settings)).roots.map(({ prefix, game }) => `${prefix} ${game.id}`);
  const known = workspace.projects
    .filter(
      ({ prefix, project }) =>
        project.game.id !== LOOSE_FILES && !prefix.split('/').some((step) => hasArchiveName(step, settings)),
    )
    .map(({ prefix, project }) => `${prefix} ${project.game.id}`);
  return found.sort().join() === known.sort().join();
}

/** A target after some of its files changed; `undefined` when its layout did, so that it must be loaded anew. */
export async function update(
  loaded: Loaded,
  changed: readonly string[],
  before: Stamps,
  after: Stamps,
): Promise<Loaded | undefined> {
  const { target } = loaded;
  const settings = settingsOf(loaded.workspace);
  const top = topOf(target, settings);
  const own = changed.filter((file) => isWithin(top, file));
  if (own.length === 0) return loaded;
  if (own.some((file) => file === top || hasArchiveName(file, settings))) return undefined;
  const inner = (file: string): string => slashed(relative(top, file));
  let { workspace } = loaded;

  const cameOrWent = own.filter((file) => before.has(file) !== after.has(file)).map(inner);
  if (cameOrWent.length > 0) {
    const isPlaced = (path: string): boolean => {
      const game = workspace.projectOf(path)?.project.game;
      // Loose files are read only with the formats that the first of them called for.
      return (
        !!game &&
        game.id !== LOOSE_FILES &&
        !game.sharesFolder &&
        (target.inners.includes('') || !isNamed(target, path))
      );
    };
    const paths = [...after.keys()].filter((file) => isWithin(top, file)).map(inner);
    if (!cameOrWent.every(isPlaced) || !(await hasSameProjects(workspace, paths))) return undefined;
  }

  for (const file of own) {
    const owner = workspace.projectOf(inner(file));
    const isListed = owner?.project.view.layerOf(inner(file).slice(owner.prefix.length)) === 0;
    if (isListed || !before.has(file))
      workspace = workspace.with(inner(file), after.has(file) ? readFile(file) : undefined);
  }
  // A change can make a check need a file that was not worth reading before, as a new hash in a manifest does.
  const lacksInput = workspace.projects.some(({ project }) => {
    const { game, view } = project;
    const isOld = loaded.workspace.projects.some((other) => other.project === project);
    return !isOld && game.alsoRead?.(view).some((path) => view.find(path) === path && !view.bytes(path));
  });
  return lacksInput ? undefined : { target, workspace };
}
