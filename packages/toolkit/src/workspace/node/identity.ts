// One file may have several paths: in another letter case, or through a link. They are normalised here, so that all
// other code can compare paths as strings.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { realPath } from '@fl/core/node/internal';
import { absolute, below, CONFIG_NAME } from '../paths';

/** A path with forward slashes, and none at its end. */
export function slashed(path: string): string {
  return (process.platform === 'win32' ? path.replaceAll('\\', '/') : path).replace(/(?<=.)\/+$/, '');
}

/** A path from the top of its drive, in the form that a workspace keeps. */
export function fullPath(path: string): string {
  return absolute('/', `${slashed(resolve(path))}/`);
}

/** `realPath`, in the form that a workspace keeps. */
export function identityOf(path: string): string {
  return fullPath(realPath(path));
}

const folded = (name: string): string => name.normalize().toLowerCase();

function storedName(path: string): string {
  const name = basename(path);
  try {
    // On a case-sensitive disk, a name in another case is a different file.
    if (!existsSync(path)) return name;
    const names = readdirSync(dirname(path));
    return names.includes(name) ? name : (names.find((other) => folded(other) === folded(name)) ?? name);
  } catch {
    return name;
  }
}

/** The full path with each name in the letter case that the disk has. Links stay, as a project may hold some. */
export function storedPath(path: string): string {
  const full = resolve(path);
  const real = realPath(full);
  if (real === full) return fullPath(full);
  if (dirname(full) === full) return fullPath(folded(real) === folded(full) ? real : full);
  // The real path has the name too, unless it is a link's. That saves listing the folder.
  const name = basename(real) === basename(full) ? basename(full) : storedName(full);
  return absolute(storedPath(dirname(full)), name);
}

/** A path as it was given, but in the letter case that the disk has. */
export function inStoredCase(path: string): string {
  const stored = storedPath(path).split('/');
  const steps = path.split('/');
  const last = (index: number): string => stored.at(index - steps.length) ?? '';
  return steps.map((step, index) => (folded(step) === folded(last(index)) ? last(index) : step)).join('/');
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Where an `fl.toml` would govern a folder: in it and in each folder above, up to the top of its repository. */
export function configPlaces(start: string): string[] {
  const places: string[] = [];
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    places.push(join(folder, CONFIG_NAME));
    if (dirname(folder) === folder || existsSync(join(folder, '.git'))) return places;
  }
}

/**
 * The canonical path of a folder, given its stored path. It is the real path, unless a link leads there from inside the
 * folder of an `fl.toml` or a baseline. Those name files by relative path, so such a link is treated as a folder.
 */
export function settledPath(place: string, baseline?: string): string {
  const real = identityOf(place);
  if (real === place) return real;
  const [left] = [...configPlaces(place).filter(isFile), ...(baseline === undefined ? [] : [baseline])]
    .map((file) => storedPath(dirname(file)))
    .filter((folder) => below(folder, place) && below(identityOf(folder), real) === undefined)
    .sort((a, b) => b.length - a.length);
  return left === undefined ? real : absolute(settledPath(left, baseline), below(left, place) ?? '');
}
