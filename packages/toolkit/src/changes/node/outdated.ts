import { equal, FileError } from '@fl/core';
import type { FileChange } from '../change-set';

/** A file changed after the change set was planned. Planning it again may succeed. */
export class OutdatedError extends FileError {}

/** Throws unless a file, whose bytes are `current` if it exists, is as the change expects. */
export function requireExpected({ path, expected }: FileChange, current: Uint8Array | undefined): void {
  if (expected === undefined || equal(expected, current ?? 'absent')) return;
  if (expected === 'absent') throw new OutdatedError(path, 'it already exists.');
  throw new OutdatedError(path, 'it changed after it was read. Run the command again.');
}
