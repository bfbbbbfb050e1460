import { resolve } from 'node:path';
import { type Diagnostic, type Document, equal } from '@fl/core';
import type { FileWrite } from '@fl/core/node';
import { RefusalError, UsageError } from '../../errors';
import { extensionOf } from '../../registry';
import type { CellChange } from '../../sheet/from-sheet';
import type { OpenOptions } from '../../workspace/node/context';
import { findSource } from '../../workspace/node/source';
import { looksLikeJsonDocument } from '../looks-like';

/** Options of `planConversion`. */
export interface ConvertOptions extends OpenOptions {
  /** `json`, `yaml`, `csv`, `xlsx` or a format's id. By default the output's name decides. */
  to?: string | undefined;
  /** The path of the original to write the values into a copy of. */
  onto?: string | undefined;
  /** Give what the game sees. */
  resolved?: boolean | undefined;
  /** Accept losing what the output cannot hold. */
  lossy?: boolean | undefined;
  /** Replace existing game files, and accept stale JSON and edits that add errors. */
  force?: boolean | undefined;
  /** Delete the files of `onto` that the input has no document for. */
  prune?: boolean | undefined;
}

/** A conversion that is worked out and verified, with nothing written yet. */
export interface ConversionPlan {
  /** For `saveFiles`. A path of `-` is standard output. */
  writes: FileWrite[];
  /** The documents whose problems the user should hear of, by path. */
  documents: Map<string, Document>;
  /** What the conversion itself has to say. */
  diagnostics: Diagnostic[];
  notes: string[];
  /** When a sheet is imported: each value that it changes, and reasons to check that list. */
  sheet?: { cells: CellChange[]; warnings: string[] };
  /** A value that was written by hand, and so has no original to blame, makes a file with errors. */
  hasOwnErrors?: boolean;
}

export function emptyPlan(): ConversionPlan {
  return { writes: [], documents: new Map(), diagnostics: [], notes: [] };
}

/** A write that replaces no game file unasked. `original` is the one file that it was asked to replace. */
export async function guardedWrite(
  path: string,
  bytes: Uint8Array,
  options: ConvertOptions,
  original?: Document,
): Promise<FileWrite[]> {
  if (path === '-') return [{ path, bytes }];
  const isOriginal = original !== undefined && resolve(original.path) === resolve(path);
  if (isOriginal) return equal(original.bytes(), bytes) ? [] : [{ path, bytes, expected: original.bytes() }];
  const existing = await findSource(path, options);
  if (!existing) return [{ path, bytes, expected: 'absent' }];
  if (!existing.bytes) throw new UsageError(`${path} is a folder. Name a file to write.`);
  const isOurs =
    existing.bytes.length === 0 ||
    extensionOf(path) === '.json' ||
    (/\.ya?ml$/i.test(path) && looksLikeJsonDocument(existing.bytes));
  if (!isOurs && !options.force) {
    throw new RefusalError(
      `${path} exists, and replacing it would lose its comments and layout. Write into it with --onto, or replace it with --force.`,
    );
  }
  return [{ path, bytes, expected: existing.bytes }];
}
