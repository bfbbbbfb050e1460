import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { FileError } from '@fl/core';
import { toFileError } from '@fl/core/node/internal';
import type { Files } from '../build/files';
import { type Sources, surfacesOf } from '../build/sources';
import { type Job, type MadeTile, tileMaker } from '../build/tile-maker';

function readRange(path: string, offset: number, length: number): Uint8Array<ArrayBuffer> {
  let file: number | undefined;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new FileError(path, 'it is not a regular file.');
    const bytes = new Uint8Array(Math.max(0, Math.min(length, stats.size - offset)));
    file = openSync(path, 'r');
    return bytes.length === 0 ? bytes : bytes.subarray(0, readSync(file, bytes, 0, bytes.length, offset));
  } catch (error) {
    throw toFileError(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export const diskFiles: Files = { sizeOf: (path) => statSync(path).size, readRange };

/** Makes the function that does one thread's batches, from files on disk. */
export function batchMaker(sources: Sources): (jobs: Job[]) => MadeTile[] {
  const make = tileMaker(surfacesOf(sources, diskFiles));
  return (jobs) => jobs.map(make);
}
