import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from '@fl/core/plugin';
import { UsageError } from '../errors';
import { allPlugins, failedToLoad } from './plugins';
import { assertPlugin, malformed } from './validate';

const FILES_IN_A_FOLDER = ['plugin.js', 'plugin.mjs'];

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Only paths are accepted. A package name would be resolved in the current folder, which may be an untrusted mod. */
function moduleAt(path: string): string {
  const kind = kindOf(path);
  if (kind === undefined) throw new UsageError(`There is no plug-in at ${path}. Give the path of its JavaScript file.`);
  if (kind === 'file') return resolve(path);
  const file = FILES_IN_A_FOLDER.map((name) => join(path, name)).find((other) => kindOf(other) === 'file');
  if (file) return resolve(file);
  throw new UsageError(
    `The folder ${path} has no ${FILES_IN_A_FOLDER.join(' or ')}. Give the path of the plug-in's file.`,
  );
}

async function importPlugin(path: string): Promise<Plugin> {
  const url = pathToFileURL(moduleAt(path)).href;
  const module: { default?: unknown } = await import(/* @vite-ignore */ url).catch((error) => {
    throw failedToLoad(path, error);
  });
  if (module.default === undefined)
    throw malformed(path, 'it has no default export. Write export default definePlugin({ … })');
  assertPlugin(module.default, path);
  return module.default;
}

/**
 * Runs plug-in modules, and gives what the `plugins` option takes. Each path is a module, or a folder with a
 * `plugin.js` or `plugin.mjs`. A plug-in can do all that a program can, so never take a path from a mod. Rejects with a
 * `UsageError` for one that is missing, is malformed, throws, or clashes with another.
 */
export async function loadPlugins(paths: readonly string[]): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const path of paths) plugins.push(await importPlugin(path));
  allPlugins({ plugins });
  return plugins;
}
