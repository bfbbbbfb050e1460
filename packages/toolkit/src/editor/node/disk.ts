import { FileError } from '@fl/core';
import { readFile } from '@fl/core/node/internal';

/** A file's bytes; `undefined` when it is missing, as one that was never saved is, or cannot be read. */
export function readIfThere(path: string): Uint8Array | undefined {
  try {
    return readFile(path);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
