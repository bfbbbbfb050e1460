import type { Format } from '@fl/core';
import { exampleTree } from '@fl/core/internal';
import { detect } from '../registry';
import { allPlugins, loadCodes, type PluginOptions } from './plugins';

/** A file without errors. */
export interface SampleFile {
  path: string;
  bytes: Uint8Array;
}

/** A format's files among the good examples of its plug-in's codes, largest first. Tools use them as samples. */
export async function samplesOf(format: Format, options: PluginOptions = {}): Promise<SampleFile[]> {
  const owner = allPlugins(options).find(({ formats }) => formats?.some(({ id }) => id === format.id));
  const explanations = owner ? Object.values(await loadCodes(owner)) : [];
  const samples = new Map<unknown, SampleFile>();
  for (const { example } of explanations) {
    for (const [path, content] of Object.entries(example.good)) {
      if (content === null || samples.has(content)) continue;
      const bytes = await exampleTree({ [path]: content }).read(path);
      if ((await detect(path, bytes, options))?.id === format.id) samples.set(content, { path, bytes });
    }
  }
  return [...samples.values()].sort((a, b) => b.bytes.length - a.bytes.length);
}
