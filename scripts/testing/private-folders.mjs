import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global setup. Keeps the tests, and the commands that they start, out of the user's state and cache. */
export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'fl-home-'));
  process.env.XDG_STATE_HOME = join(folder, 'state');
  process.env.XDG_CACHE_HOME = join(folder, 'cache');
  // Node reads these certificates each time it starts. The tests start it thousands of times, and use no TLS.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(folder, { recursive: true, force: true });
}
