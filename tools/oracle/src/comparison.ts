import { equal, formatPath, type Path } from '@fl/core';
import { getKey, isList, isRecord, isSamples, show } from '@fl/core/format';

/** How numbers are compared. */
export interface Tolerance {
  /** The most that two numbers may differ by. Exact by default. */
  tolerance?: number;
}

/** One value that is not what the reference says. */
export interface Difference {
  /** The file and path, which is how a known difference is listed: `weapons/dart.toml load.weight_lb`. */
  place: string;
  ours: unknown;
  reference: unknown;
}

/** Compares our readings with a reference's, one scalar at a time and with no conversion between types. */
export class Comparison {
  readonly files = new Set<string>();
  readonly differences: Difference[] = [];
  values = 0;

  /** Compares one reading of a file. A file may be given more than once, with different parts of it. */
  compare(file: string, ours: unknown, reference: unknown, { tolerance = 0 }: Tolerance = {}): void {
    this.files.add(file);
    const walk = (a: unknown, b: unknown, path: Path): void => {
      if ((isList(a) || isSamples(a)) && (isList(b) || isSamples(b))) {
        if (a.length + b.length === 0) this.values++;
        for (let index = 0; index < Math.max(a.length, b.length); index++) walk(a[index], b[index], [...path, index]);
      } else if (isRecord(a) && isRecord(b)) {
        const keys = new Set([...Object.keys(b), ...Object.keys(a)]);
        if (keys.size === 0) this.values++;
        for (const key of keys) walk(getKey(a, key), getKey(b, key), [...path, key]);
      } else if (a !== undefined || b !== undefined) {
        this.values++;
        const isClose = typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= tolerance;
        if (!isClose && !equal(a, b))
          this.differences.push({ place: `${file} ${formatPath(path)}`.trim(), ours: a, reference: b });
      }
    };
    walk(ours, reference, []);
  }
}

export function describeDifference({ place, ours, reference }: Difference): string {
  return `${place}: we read ${show(ours)}, the reference has ${show(reference)}`;
}
