import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';

it.each(['XDG_STATE_HOME', 'XDG_CACHE_HOME'])('runs the tests with %s in a temporary folder', (name) => {
  expect(process.env[name]).toContain(join(tmpdir(), 'fl-home-'));
});
