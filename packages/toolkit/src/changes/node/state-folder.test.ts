import { isAbsolute } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { stateFolder } from './state-folder';

it.each(['', 'relative'])('is never in the current folder when the variables are %j', (value) => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ['XDG_STATE_HOME', 'HOME']) vi.stubEnv(name, value);
  expect(isAbsolute(stateFolder())).toBe(true);
});
