import { memoryTree } from '@fl/core';
import { realPath } from '@fl/core/node';
import { Settings } from '../silencing/settings';
import type { OpenOptions } from './context';
import { surroundingsOf } from './surroundings';

/** The real paths of the bases in force for a path: those in `base`, or else those that its `fl.toml` names. */
export async function basesOf(path: string, { base = [] }: Pick<OpenOptions, 'base'> = {}): Promise<string[]> {
  if (base.length > 0) return base.map(realPath);
  const { place = '', outside } = surroundingsOf(path, path, {});
  const settings = new Settings(memoryTree({}), place, outside, undefined);
  for (const config of outside?.configs ?? [])
    if (outside) await settings.addConfig(config, await outside.read(config));
  return settings.basePathsFor('').map(realPath);
}
