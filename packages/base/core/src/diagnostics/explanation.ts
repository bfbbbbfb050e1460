import { type FileTree, memoryTree } from '../project/file-tree';
import type { Severity } from './diagnostic';

/** Files by path. A function defers bytes that take work to make; `null` is a file that cannot be read. */
export type ExampleFiles = Readonly<Record<string, string | Uint8Array | (() => string | Uint8Array) | null>>;

/** Files that give one diagnostic code and nothing else, and corrected files that give none. */
export interface Example {
  bad: ExampleFiles;
  good: ExampleFiles;
  /** What both are layered over, for a code that takes a base to show. */
  base?: ExampleFiles;
  /** Words to show instead of the files, where those are binary or too long to read. */
  captions?: { bad: string; good: string };
}

/** What `fl explain` says about a code. A package lists these under its `/codes` subpath. */
export interface Explanation {
  /** The usual severity: the one that the example gets. */
  severity: Severity;
  /** What is wrong, and what the player will see. */
  meaning: string;
  example: Example;
}

/** Clean files from which examples are made by small changes. */
export class Sample {
  readonly files: ExampleFiles;

  constructor(files: ExampleFiles) {
    this.files = files;
  }

  /** The sample with the first `from` replaced, in the first file that has it or in the one named. */
  replacing(from: string, to: string, file?: string): Sample {
    for (const [path, content] of Object.entries(this.files)) {
      if (typeof content === 'string' && content.includes(from) && (file ?? path) === path) {
        return this.with({ [path]: content.replace(from, () => to) });
      }
    }
    throw new Error(`No sample file contains ${JSON.stringify(from)}.`);
  }

  /** The sample with files added or replaced; `undefined` removes one. */
  with(files: Partial<ExampleFiles>): Sample {
    const kept = Object.entries({ ...this.files, ...files }).filter(([, content]) => content !== undefined);
    return new Sample(Object.fromEntries(kept) as ExampleFiles);
  }

  /** An example whose good files are the sample, and whose bad files have one replacement. */
  brokenBy(from: string, to: string, file?: string): Example {
    return { good: this.files, bad: this.replacing(from, to, file).files };
  }

  /** An example whose good files are the sample, and whose bad files have these added, replaced or removed. */
  brokenWith(files: Partial<ExampleFiles>, captions?: Example['captions']): Example {
    return { good: this.files, bad: this.with(files).files, ...(captions && { captions }) };
  }
}

/** The files of an example as a tree. */
export function exampleTree(files: ExampleFiles): FileTree {
  const readable = Object.entries(files).flatMap(([path, content]) =>
    content === null ? [] : [[path, typeof content === 'function' ? content() : content] as const],
  );
  return { ...memoryTree(new Map(readable)), list: async () => Object.keys(files).sort() };
}
