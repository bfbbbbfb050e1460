import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { repository } from './repository';

/** Runs the built `fl` at the top of the repository, and returns what it prints. */
export function runFl(args: readonly string[]): string {
  const command = join(repository, 'packages/apps/cli/dist/fl.js');
  return execFileSync(process.execPath, [command, ...args], { cwd: repository, encoding: 'utf8' });
}
