import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global setup. Keeps the tests, and the commands that they start, out of the user's state and cache. */
export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'fl-home-'));
  process.env.XDG_STATE_HOME = join(folder, 'state');
  process.env.XDG_CACHE_HOME = join(folder, 'cache');
  return () => rmSync(folder, { recursive: true, force: true });
}
