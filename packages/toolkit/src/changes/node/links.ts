import { lstatSync, readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { FileMove } from '@fl/core';
import type { FileWrite } from '@fl/core/node';
import { realPath } from '@fl/core/node/internal';

/** The real path of a name itself, which for a symbolic link is the link and not its target. */
export function placeOf(path: string): string {
  return join(realPath(dirname(resolve(path))), basename(path));
}

/** The real path that a write changes. New bytes go through a symbolic link, and anything else happens to the link. */
export function landingOf({ path, bytes }: FileWrite): string {
  return bytes ? realPath(path) : placeOf(path);
}

/** The target of a symbolic link; `undefined` for anything else. */
export function linkAt(path: string): string | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** The writes that keep symbolic links leading to the same files when the links, or those files, move. */
export function relinks(moves: readonly FileMove[], neighbours: readonly string[]): FileWrite[] {
  if (moves.length === 0) return [];
  const destinations = new Map(moves.map(({ from, to }) => [placeOf(from), placeOf(to)]));
  const afterMoves = (place: string): string => destinations.get(place) ?? place;
  return [...new Set([...moves.map(({ from }) => from), ...neighbours])].flatMap((path): FileWrite[] => {
    const said = linkAt(path);
    if (said === undefined) return [];
    const place = placeOf(path);
    const leadsTo = (folder: string): string => placeOf(resolve(folder, said));
    const target = afterMoves(leadsTo(dirname(place)));
    const folder = dirname(afterMoves(place));
    if (leadsTo(folder) === target) return [];
    return [{ path, bytes: undefined, link: isAbsolute(said) ? target : relative(folder, target) }];
  });
}
