// `fl check` is pointed at a mod, and so may go by a file's place. An editor shows the server everything that its user
// opens, and many a `manifest.toml` or `missions` folder is no game's.

import type { Format } from '@fl/core';
import { Confidence, candidate } from '@fl/core/format';
import type { PluginOptions } from '../../plugins/plugins';
import { detect } from '../../registry';
import { slashed } from '../../workspace/node/source';
import type { Workspace } from '../../workspace/workspace';

/** A format without a schema is a carrier, such as TOML or Lua, and says nothing of a game. */
function isSurely(format: Format, path: string, bytes: Uint8Array): boolean {
  return format.isText && !!format.schema && format.detect(candidate(path, bytes)) >= Confidence.content;
}

/** The format of a file on its own, if there is more to go by than its place. */
export async function gameFormatOf(
  path: string,
  bytes: Uint8Array | undefined,
  options: PluginOptions,
): Promise<Format | undefined> {
  const format = bytes && (await detect(slashed(path), bytes, options));
  return format && isSurely(format, slashed(path), bytes) ? format : undefined;
}

/** Whether any file bears out that a folder is the project that it looks like. */
export function hasGameFile({ documents }: Workspace): boolean {
  return [...documents].some(([path, document]) => isSurely(document.format, path, document.bytes()));
}
