import fs from 'node:fs';
import { dirname, resolve } from 'node:path';

/**
 * Makes a folder and any above it that are missing, and tells `onMade` of each. Node's own `recursive` never returns
 * where a folder that exists refuses a new one with "no such file", as `/proc` and a deleted folder do.
 */
export function makeFolder(path: string, options: { mode?: number; onMade?: (folder: string) => void } = {}): void {
  const folder = resolve(path);
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder), options);
  try {
    fs.mkdirSync(folder, { mode: options.mode ?? 0o777 });
    options.onMade?.(folder);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!fs.existsSync(folder)) throw error;
  }
}
