import { formatPath } from '@fl/core';
import { show } from '@fl/core/format';
import { compareValues } from '@fl/testing/laws';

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
    const { values, differences } = compareValues(ours, reference, { tolerance, exactTypes: true });
    this.values += values;
    for (const { path, ours: read, theirs } of differences)
      this.differences.push({ place: `${file} ${formatPath(path)}`.trim(), ours: read, reference: theirs });
  }
}

export function describeDifference({ place, ours, reference }: Difference): string {
  return `${place}: we read ${show(ours)}, the reference has ${show(reference)}`;
}
