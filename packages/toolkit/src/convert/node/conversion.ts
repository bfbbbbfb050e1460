import { resolve } from 'node:path';
import { type Diagnostic, type Document, equal } from '@fl/core';
import type { FileWrite } from '@fl/core/node';
import { RefusalError, UsageError } from '../../errors';
import type { TableQuery } from '../../query/parse-query';
import { extensionOf } from '../../registry';
import type { KeptReferences, ReferenceOptions } from '../../set/positions/keep-references';
import type { CellChange } from '../../sheet/from-sheet';
import type { TextureKind } from '../../textures/node/encode';
import type { OpenOptions } from '../../workspace/node/options';
import { findSource } from '../../workspace/node/source';
import { type JsonDocument, type Notation, printJson } from '../json-document';
import { looksLikeJsonDocument } from '../looks-like';
import type { AppliedDocument } from './applied';
import { lossFromReplacing, type Replacement } from './replaceable';

/** Options of `planConversion`. Those of a `TableQuery` choose the rows and columns of a sheet. */
export interface ConvertOptions extends OpenOptions, Pick<ReferenceOptions, 'references'>, TableQuery {
  /** `json`, `yaml`, `csv`, `xlsx` or a format's id. By default the output's name decides. */
  to?: string | undefined;
  /** An original file or folder. The output is a copy of it with the values written in. */
  onto?: string | undefined;
  /** For a model of an entity: the variant to assemble; the first by default. */
  variant?: string | undefined;
  /** For a KTX2 texture: the kind of map. By default, the suffix of the output's or the input's name decides. */
  map?: TextureKind | undefined;
  /** Write the values as the game sees them. */
  resolved?: boolean | undefined;
  /** Allow losing data that the output format cannot store. */
  lossy?: boolean | undefined;
  /** Replace existing game files and edited documents, and accept stale JSON and edits that add errors. */
  force?: boolean | undefined;
  /** Delete the files of `onto` whose documents were exported, and have been deleted since. */
  prune?: boolean | undefined;
}

/** A planned and verified conversion. Nothing is written yet. */
export interface ConversionPlan {
  /** For `saveFiles`. A path of `-` is standard output. */
  writes: FileWrite[];
  /** The output that was asked for, as in a `ChangeSet`. */
  named?: string[];
  /** The documents whose problems should be shown to the user, by path. */
  documents: Map<string, Document>;
  /** The diagnostics of the conversion itself. */
  diagnostics: Diagnostic[];
  notes: string[];
  /** When a sheet is imported: each value that it changes, and reasons to check that list. */
  sheet?: { cells: CellChange[]; warnings: string[] };
  /** The result has errors, and they come from a hand-written value and not from an original file. */
  hasOwnErrors?: boolean;
  /** The input's unread text is in the output too, so nothing is missing there. */
  carriesUnread?: boolean;
  /** The edited documents that it writes back, for `rememberApplied`. */
  applied?: AppliedDocument[];
}

export function emptyPlan(): ConversionPlan {
  return { writes: [], documents: new Map(), diagnostics: [], notes: [] };
}

/** Adds to a plan the companions that were renumbered, and says so. */
export function addKeptReferences(plan: ConversionPlan, { companions, notes }: KeptReferences): void {
  plan.notes.push(...notes);
  for (const { before, document } of companions)
    plan.writes.push({ path: before.path, bytes: document.bytes(), expected: before.bytes() });
}

function notationIn(path: string, bytes: Uint8Array): Notation | undefined {
  if (extensionOf(path) === '.json') return 'json';
  return /\.ya?ml$/i.test(path) && looksLikeJsonDocument(bytes) ? 'yaml' : undefined;
}

/** Plans a write. It is refused if the existing file contains work that is not in `replacement`. */
export async function replacingWrite(
  path: string,
  bytes: Uint8Array,
  replacement: Replacement,
  options: ConvertOptions,
): Promise<FileWrite[]> {
  if (path === '-') return [{ path, bytes }];
  const existing = await findSource(path, options);
  if (!existing) return [{ path, bytes, expected: 'absent' }];
  if (!existing.bytes) throw new UsageError(`${path} is a folder. Name a file to write.`);
  const writes = [{ path, bytes, expected: existing.bytes }];
  if (options.force || existing.bytes.length === 0) return writes;

  const notation = notationIn(path, existing.bytes);
  if (!notation) {
    throw new RefusalError(
      `${path} exists, and replacing it would lose its comments and layout. Write into it with --onto, or replace it with --force.`,
    );
  }
  if (equal(existing.bytes, bytes)) return writes;
  const loss = await lossFromReplacing({ bytes: existing.bytes, notation }, replacement, options);
  if (loss) throw new RefusalError(`${path} ${loss}, or replace it with --force. Nothing was written.`);
  return writes;
}

/** Plans a write that loses no work unless forced. `original` is the one file that the user asked to replace. */
export async function guardedWrite(
  path: string,
  bytes: Uint8Array,
  options: ConvertOptions,
  original?: Document,
): Promise<FileWrite[]> {
  const isOriginal = path !== '-' && original !== undefined && resolve(original.path) === resolve(path);
  if (isOriginal) return equal(original.bytes(), bytes) ? [] : [{ path, bytes, expected: original.bytes() }];
  return replacingWrite(path, bytes, {}, options);
}

/** The same for a JSON or YAML document. `document` is the game file that it represents, if available. */
export async function documentWrite(
  path: string,
  { json, notation, document }: { json: JsonDocument; notation: Notation; document?: Document },
  options: ConvertOptions,
): Promise<FileWrite[]> {
  return replacingWrite(path, await printJson(json, notation), { value: json.value, document }, options);
}
