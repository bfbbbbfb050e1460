import { resolve, sep } from 'node:path';
import { FileError, type FileTree, loadProject, type Project, subtree } from '@fl/core';
import { decode } from '@fl/core/format';
import { contextOf, loadContext, type OpenOptions } from '../../workspace/node/context';
import { findSource, openSource, slashed } from '../../workspace/node/source';
import { findRoots, LOOSE_FILES } from '../../workspace/roots';
import type { MountedProject } from '../../workspace/workspace';

/** A whole project that a path is, holds or lies in. */
export interface Site {
  project: Project;
  /** What goes before the project's paths to reach its files. */
  prefix: string;
  /** The part of the project that the path stands for; empty for all of it. */
  within: string;
  /** Reads a file of the project or of a base. */
  read(path: string): Promise<Uint8Array | undefined>;
}

/** Options of the functions that look a name up. */
export interface NameOptions extends OpenOptions {
  /** Only names of this kind: `weapon`, `tech`, `mesh`. */
  kind?: string | undefined;
  /** Only names that occur in this file or folder, given from the top of the project. It may be in a base. */
  in?: string | undefined;
}

/** Files that no format reads, and that a game or a build script may. Prose is left out, as comments are. */
const OTHER_TEXT = /\.(txt|csv|json|xml|ini|cfg|def|effect|lua|py|js|sh|bat|ps1|toml|ya?ml)$/i;

/** Whether a path is one of the bases, or lies in one. */
export function isInBase(path: string, { base = [] }: OpenOptions): boolean {
  return base.some((folder) => (resolve(path) + sep).startsWith(resolve(folder) + sep));
}

async function rootsOfBases({ base = [], limits, plugins }: OpenOptions) {
  const found = base.map(async (path) => {
    const { tree } = await openSource(path, { limits, plugins });
    const [root] = tree ? (await findRoots(await tree.list(), { plugins })).roots : [];
    return tree && root ? [{ game: root.game, tree: subtree(tree, root.prefix) }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A new mod has too little in it to tell its game by, so its bases tell. */
async function asNewMod(tree: FileTree, options: OpenOptions): Promise<MountedProject | undefined> {
  const bases = await rootsOfBases(options);
  const game = bases[0]?.game;
  const base = bases.map((root) => root.tree);
  return game && { prefix: '', project: await loadProject(tree, { game, base, limits: options.limits }) };
}

async function readIfThere(read: () => Promise<Uint8Array | undefined>): Promise<Uint8Array | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** Opens the projects at a path, each whole even when the path is only a part of it. */
export async function openSites(path: string, options: NameOptions): Promise<Site[]> {
  const context = await contextOf(await openSource(path, options), options);
  const { inner, tree } = context;
  const workspace = await loadContext(context, [''], options);
  const projects = workspace.projects.filter(
    ({ prefix }) => prefix === '' || !isInBase(context.prefix + prefix, options),
  );
  const hasGame = projects.some(({ project }) => project.game.id !== LOOSE_FILES);
  const newMod = hasGame || inner !== '' ? undefined : await asNewMod(tree, options);
  return (newMod ? [newMod] : projects).flatMap(({ prefix, project }): Site[] => {
    const isAbove = inner === '' || prefix.startsWith(`${inner}/`);
    if (!isAbove && !inner.startsWith(prefix)) return [];
    const read = async (file: string): Promise<Uint8Array | undefined> => {
      if (project.view.layerOf(file) === 0)
        return readIfThere(async () => (await findSource(context.prefix + prefix + file, options))?.bytes);
      const bases = await rootsOfBases(options);
      const versions = await Promise.all(bases.map((base) => readIfThere(() => base.tree.read(file))));
      return versions.find(Boolean);
    };
    const part = isAbove ? '' : inner.slice(prefix.length);
    // Messages show paths as the user would type them, so one of those will do too.
    const given = options.in && slashed(options.in).replace(/^\.\//, '');
    const shown = context.prefix + prefix;
    const within = given?.startsWith(shown) ? given.slice(shown.length) : given;
    return [{ project, prefix: shown, within: within ?? part, read }];
  });
}

/** The text of a project's unrecognised files, in which to look for mentions. */
export async function otherTextsOf({ project, read }: Site): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const path of project.unrecognised.filter((file) => OTHER_TEXT.test(file) && !/licen[cs]e/i.test(file))) {
    const bytes = await read(path);
    if (bytes && !bytes.includes(0)) texts.set(path, decode(bytes, 'utf-8'));
  }
  return texts;
}
