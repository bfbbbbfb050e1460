import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Document } from '@fl/core';
import { Comparison, describeDifference } from './comparison';

/** One set of files with references. Each module in `suites/` exports some as `suites`. */
export interface Suite {
  name: string;
  /** `samples` is `test-corpus/`; `outside` is the corpus of real files, which may be absent. */
  corpus: 'samples' | 'outside';
  /** The differences that are expected, by place, each with its reason. One more or one fewer fails. */
  known?: Readonly<Record<string, string>>;
  /** `root` is the top folder of the corpus. */
  run(root: string, comparison: Comparison): void | Promise<void>;
}

/** Runs a suite, and describes the result. */
export async function runSuite(
  { name, known = {}, run }: Suite,
  root: string,
): Promise<{ passed: boolean; lines: string[] }> {
  const comparison = new Comparison();
  await run(root, comparison);
  const { files, values, differences } = comparison;
  const unexpected = differences.filter(({ place }) => !Object.hasOwn(known, place));
  const vanished = Object.keys(known).filter((place) => !differences.some((difference) => difference.place === place));
  const expected = differences.length - unexpected.length;
  const knownCount = expected > 0 ? ` and ${expected} known` : '';
  return {
    passed: unexpected.length === 0 && vanished.length === 0 && values > 0,
    lines: [
      `${name}: ${files.size} files, ${values} values compared, ${unexpected.length} differences${knownCount}`,
      ...unexpected.map((difference) => `  ${describeDifference(difference)}`),
      ...vanished.map((place) => `  ${place}: listed as a known difference, but there is none`),
    ],
  };
}

/** The paths of the files below a folder that match a pattern, relative to it and with forward slashes. */
export function filesBelow(folder: string, pattern: RegExp): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  return paths.filter((path) => pattern.test(path)).sort();
}

/** A reference file, as the shape that the caller knows it to have. */
export function readJson<Shape = unknown>(...path: string[]): Shape {
  return JSON.parse(readFileSync(join(...path), 'utf8'));
}

/** A document's bytes, put together again from the pieces of its syntax. */
export function reprinted(document: Document): Uint8Array {
  const text = Array.from(document.pieces(), ({ start, end }) => document.text.slice(start, end)).join('');
  return document.apply([{ start: 0, end: document.text.length, text }]).bytes();
}
