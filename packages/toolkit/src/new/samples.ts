import { nearest, show } from '@fl/core/format';
import type { Sample } from '@fl/core/plugin';
import { didYouMean, UsageError } from '../errors';
import { allPlugins, loadSamples, type PluginOptions } from '../plugins/plugins';
import { clash } from '../plugins/validate';

/** Every project that `fl new` can make. Rejects with a `UsageError` if two have one id. */
export async function allSamples(options: PluginOptions = {}): Promise<Sample[]> {
  const samples: Sample[] = [];
  const owners = new Map<string, string>();
  for (const plugin of allPlugins(options)) {
    for (const sample of await loadSamples(plugin)) {
      const owner = owners.get(sample.id);
      if (owner !== undefined) throw clash(`the sample "${sample.id}"`, owner, plugin.name);
      owners.set(sample.id, plugin.name);
      samples.push(sample);
    }
  }
  return samples;
}

/** Rejects with a `UsageError` that lists the ids. */
export async function findSample(id: string, options: PluginOptions): Promise<Sample> {
  const samples = await allSamples(options);
  const found = samples.find((sample) => sample.id === id);
  if (found) return found;
  const ids = samples.map((sample) => sample.id);
  throw new UsageError(
    `fl cannot start a project for ${show(id)}.${didYouMean(nearest(id, ids))} The games are: ${ids.join(', ')}.`,
  );
}

const LONGEST_NAME = 40;

/** Turns a folder's name into a name that is safe in any game's ids, files and paths. */
export function projectName(folderName: string): string {
  const unaccented = folderName.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = unaccented
    .toLowerCase()
    .slice(0, LONGEST_NAME)
    .match(/[a-z0-9]+/g) ?? ['my', 'mod'];
  const name = words.join('-');
  const isReserved = /^(\d|(con|prn|aux|nul|com\d|lpt\d|builtin)$)/.test(name);
  return isReserved ? `mod-${name}` : name;
}
