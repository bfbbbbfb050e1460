import { fitsName, fitsPath } from '../workspace/globs';
import type { Difference, FileDifference } from './difference';
import { keysOf } from './labels';

/** Which differences to keep. Each is a list of patterns, and keeps everything when it is left out. */
export interface DiffFilter {
  /** Only files that match one of these. */
  only?: readonly string[] | undefined;
  /** No file that matches one of these. */
  ignore?: readonly string[] | undefined;
  /** Only values at or below such a key: `cost`, `dam_*` or `allows.rp`. */
  keys?: readonly string[] | undefined;
  /** No value at or below such a key. */
  ignoreKeys?: readonly string[] | undefined;
}

function hasKey({ path }: Difference, patterns: readonly string[]): boolean {
  const keys = keysOf(path);
  return patterns.some((pattern) => {
    const names = pattern.split('.');
    const startsAt = (start: number): boolean =>
      start + names.length <= keys.length && names.every((name, step) => fitsName(name, keys[start + step] ?? ''));
    return keys.some((key, start) => fitsName(pattern, key) || startsAt(start));
  });
}

/** The files and differences that a filter keeps. A changed file goes when none of its differences stays. */
export function filterFiles(files: readonly FileDifference[], filter: DiffFilter): FileDifference[] {
  const { only, ignore = [], keys, ignoreKeys = [] } = filter;
  return files.flatMap((found) => {
    const fits = (pattern: string): boolean =>
      fitsPath(pattern, found.file) || (found.from !== undefined && fitsPath(pattern, found.from));
    if ((only && !only.some(fits)) || ignore.some(fits)) return [];
    const differences = found.differences.filter((one) => (!keys || hasKey(one, keys)) && !hasKey(one, ignoreKeys));
    const saysNothing = differences.length === 0 && (found.kind === 'changed' || keys !== undefined);
    return saysNothing ? [] : [{ ...found, differences }];
  });
}
