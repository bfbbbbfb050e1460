import { join, relative } from 'node:path';
import { isWithin, realPath } from '@fl/core/node/internal';
import type { ChangeSet } from '../../changes/change-set';
import { RefusalError } from '../../errors';
import { settingsFile } from '../../new/settings-file';
import type { PluginOptions } from '../../plugins/plugins';
import { basesOf } from '../../workspace/node/bases';
import { mount } from '../../workspace/node/mount';
import { openSource, slashed } from '../../workspace/node/source';
import { openGivenBases } from '../../workspace/node/surroundings';
import { CONFIG_NAME } from '../../workspace/paths';
import { config } from '../../workspace/silencing/config';
import { readIfThere } from './disk';

/** The folder of the project around a path. For an entry, it is the folder of its archive. */
async function folderAround(path: string, options: PluginOptions): Promise<string> {
  let source = await openSource(path, options);
  while (source.inside) source = source.inside.source;
  return (await mount(source, options)).place;
}

/** Plans the `fl.toml` that layers the project around a path over a base, above any that it has already. */
export async function planAddedBase(path: string, base: string, options: PluginOptions = {}): Promise<ChangeSet> {
  const folder = await folderAround(path, options);
  const [{ path: target = base } = {}] = await openGivenBases({ ...options, base: [base] });
  if (isWithin(target, realPath(folder)))
    throw new RefusalError(`${base} contains the project itself, so it cannot be its base. Choose the game's data.`);
  const spell = (place: string): string => slashed(relative(realPath(folder), place));
  const file = join(folder, CONFIG_NAME);
  const saved = readIfThere(file);
  const document = saved && config.parse(saved, { path: file });
  if (document && !document.ok) throw new RefusalError(`${file} has errors. Fix those first.`);

  // The nearest list of bases hides those above it, so a first one starts from what was in force.
  const others = document?.value.base ?? (await basesOf(folder)).map(spell);
  const bases = [...new Set([spell(target), ...others])];
  const bytes = document
    ? document.update({ ...document.value, base: bases }).bytes()
    : new TextEncoder().encode(settingsFile(bases));
  return { writes: [{ path: file, bytes, expected: saved ?? 'absent' }] };
}
