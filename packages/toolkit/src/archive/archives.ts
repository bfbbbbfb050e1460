import type { Archive } from '@fl/archive';
import type { ParseOptions } from '@fl/core';
import type { ArchiveReader } from '@fl/core/plugin';
import { allPlugins, type PluginOptions } from '../plugins/plugins';
import { extensionOf } from '../registry';

function readersFor(path: string, options: PluginOptions): ArchiveReader[] {
  const extension = extensionOf(path);
  return allPlugins(options).flatMap(({ archives }) =>
    archives?.extensions.some((own) => extensionOf(own) === extension) ? [archives] : [],
  );
}

/** Whether a file has the extension of an archive. */
export function hasArchiveName(path: string, options: PluginOptions = {}): boolean {
  return readersFor(path, options).length > 0;
}

/** Opens a file as an archive, if it is one by both name and content. */
export async function asArchive(
  path: string,
  bytes: Uint8Array,
  options: ParseOptions & PluginOptions = {},
): Promise<Archive | undefined> {
  for (const reader of readersFor(path, options)) {
    const archive = await reader.open(bytes, { path, limits: options.limits });
    // A plug-in's archive differs from a built-in one only in its `kind`.
    if (archive) return archive as Archive;
  }
  return undefined;
}
