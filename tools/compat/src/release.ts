import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Files } from './files';
import type { Outline } from './outline';

export const repository = resolve(import.meta.dirname, '../../..');
const RELEASES = join(repository, 'test-corpus/stored/releases');

/** Game files, frozen as they were when the release read them. */
export interface Inputs {
  name: string;
  /** The project is below `mod/`, and its base, if it has one, below `base/`. */
  files: Files;
}

/** Something that a release wrote for a user to keep. `of` is the file or folder that it was made from. */
export type Stored =
  | { kind: 'json' | 'yaml' | 'sheet'; of: string; bytes: string; format: string; as?: string }
  | { kind: 'baseline' | 'comments' | 'fl.toml'; of: string; files: Files }
  | { kind: 'save'; of: string; bytes: string; next: string[] }
  | { kind: 'prefabs'; of: string; files: Files };

export interface Recording extends Inputs {
  stored: Stored[];
}

/** What a release offered to programs. */
export interface Surface {
  libraries: Outline;
  commands: Outline;
}

/** The commits that have a record. */
export function releases(): string[] {
  return readdirSync(RELEASES);
}

function readPacked<Content>(release: string, name: string): Content {
  return JSON.parse(brotliDecompressSync(readFileSync(join(RELEASES, release, name))).toString());
}

/** Brotli's long window finds the files that recordings share, and so makes a record forty times smaller. */
function writePacked(release: string, name: string, content: unknown): void {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(join(RELEASES, release, name), brotliCompressSync(JSON.stringify(content), { params }));
}

export function readSurface(release: string): Surface {
  return readPacked(release, 'surface.json.br');
}

export function readRecordings(release: string): Recording[] {
  return readPacked(release, 'stored.json.br');
}

export function writeRelease(release: string, surface: Surface, recordings: readonly Recording[]): void {
  mkdirSync(join(RELEASES, release), { recursive: true });
  writePacked(release, 'surface.json.br', surface);
  writePacked(release, 'stored.json.br', recordings);
}
