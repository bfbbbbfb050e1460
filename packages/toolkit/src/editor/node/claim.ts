// `fl check` is run on a mod, so it can rely on a file's location. An editor sends every file that the user opens, and
// many `manifest.toml` files and `missions` folders do not belong to a game.

import type { Format } from '@fl/core';
import { Confidence, candidate } from '@fl/core/format';
import type { PluginOptions } from '../../plugins/plugins';
import { detect } from '../../registry';
import { slashed } from '../../workspace/node/source';
import type { Workspace } from '../../workspace/workspace';

/** A format without a schema, such as TOML or Lua, is generic and does not identify a game. */
function isConfirmedByContent(format: Format, path: string, bytes: Uint8Array): boolean {
  return format.isText && !!format.schema && format.detect(candidate(path, bytes)) >= Confidence.content;
}

/** The format of a file outside a project, if its content confirms it. */
export async function gameFormatOf(
  path: string,
  bytes: Uint8Array | undefined,
  options: PluginOptions,
): Promise<Format | undefined> {
  const format = bytes && (await detect(slashed(path), bytes, options));
  return format && isConfirmedByContent(format, slashed(path), bytes) ? format : undefined;
}

/** Whether the content of any file confirms that a folder is a game's project. */
export function hasGameFile({ documents }: Workspace): boolean {
  return [...documents].some(([path, document]) => isConfirmedByContent(document.format, path, document.bytes()));
}
