import { basesOf, gameOfBases, missingBases } from '../../workspace/node/bases';
import { identityOf, slashed } from '../../workspace/node/identity';
import { mount } from '../../workspace/node/mount';
import { openTrees } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import { openSource } from '../../workspace/node/source';
import { below } from '../../workspace/paths';
import { LOOSE_FILES } from '../../workspace/roots';

/** Options of the functions that look a name up. */
export interface NameOptions extends OpenOptions {
  /** Only names of this kind: `weapon`, `tech`, `mesh`. */
  kind?: string | undefined;
  /** Only names that occur in this file or folder, given relative to the project. It may be in a base. */
  in?: string | undefined;
}

/**
 * Opens the projects that a path is, holds or is in, without those that are bases. Each is whole, and `within` is the
 * part of it that was asked for. `notes` tells of bases that could not be opened.
 */
export async function openProjects(path: string, options: NameOptions) {
  const mounted = await mount(await openSource(path, options), options);
  const [inner = ''] = mounted.named;
  const whole = { ...options, whole: true };
  const workspace = await openTrees([mounted], whole);
  const bases = [...workspace.bases, ...(await basesOf(path, options)).map(identityOf)];
  const isInBase = (prefix: string): boolean => bases.some((base) => below(base, identityOf(prefix)) !== undefined);
  let found = workspace.projects.filter(({ prefix }) => prefix === mounted.prefix || !isInBase(prefix));
  if (inner === '' && found.every(({ project }) => project.game.id === LOOSE_FILES)) {
    const game = await gameOfBases(path, options);
    if (game) found = [...(await openTrees([{ ...mounted, game }], whole)).projects];
  }

  const named = mounted.prefix + inner;
  // Messages show paths as the user would type them, so accept those too.
  const given = options.in && slashed(options.in).replace(/^\.\//, '');
  const projects = found.flatMap((one) => {
    const { prefix } = one;
    const isAbove = inner === '' || prefix.startsWith(`${named}/`);
    if (!isAbove && !named.startsWith(prefix)) return [];
    const asked = given?.startsWith(prefix) ? given.slice(prefix.length) : given;
    return [{ ...one, within: asked ?? (isAbove ? '' : named.slice(prefix.length)) }];
  });
  return { projects, notes: missingBases(workspace.settings) };
}
