import { statSync } from 'node:fs';
import type { Document } from '@fl/core';
import { sha256 } from '@fl/core/hash';
import { RefusalError } from '../../errors';
import { prefixOf } from '../../workspace/node/source';
import type { JsonDocument } from '../json-document';
import { wasWrittenFrom } from './applied';
import type { ConvertOptions } from './conversion';
import { type ExportList, readExportList } from './export-list';
import { firstReleaseExported } from './first-release';

/** A folder of documents, and the folder or archive that they go onto. */
export interface Pruning {
  from: string;
  /** By the path of the file that each represents. */
  jsons: ReadonlyMap<string, JsonDocument>;
  onto: string;
  /** The text files of `onto` that fl recognises. */
  files: ReadonlyMap<string, Document>;
}

const MOST_NAMED = 10;

/** Files that were copied together are no further apart in time than this, in milliseconds. */
const COPYING_TIME = 2000;

function named(paths: readonly string[]): string {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
  return paths.slice(0, MOST_NAMED).join(', ') + more;
}

function wrongFolder({ from, onto }: Pruning, missing: string): RefusalError {
  return new RefusalError(
    `${from} does not seem to be an export of ${onto}, which has no ${missing}. Check whether one of the two is a level too high or too low. Nothing was written.`,
  );
}

/** Of the files without a document, those that were part of the export. */
function byList(pruning: Pruning, lacking: readonly string[], list: ExportList, { force }: ConvertOptions): string[] {
  const { from, onto, files } = pruning;
  const [first] = list.keys();
  if (first !== undefined && ![...list.keys()].some((path) => files.has(path))) throw wrongFolder(pruning, first);

  const isAsKnown = (path: string): boolean => {
    const hash = sha256(files.get(path)?.bytes() ?? new Uint8Array());
    return hash === list.get(path) || wasWrittenFrom(from, prefixOf(onto) + path, hash);
  };
  const changed = lacking.filter((path) => list.has(path) && !isAsKnown(path));
  if (changed.length > 0 && !force) {
    throw new RefusalError(
      `--prune would delete files that have changed in ${onto} since the export: ${named(changed)}. Nothing was written. Use --force to delete them anyway.`,
    );
  }
  return lacking.filter((path) => list.has(path) || isAsKnown(path));
}

/** `undefined` for what is not there, or is in an archive. */
function modifiedAt(path: string): number | undefined {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return undefined;
  }
}

/** The time after which a file cannot have been in the export. The oldest document is the likeliest to be unedited. */
function timeOfExport({ from, jsons, onto, files }: Pruning): number {
  let exported = Number.POSITIVE_INFINITY;
  let newestUnchanged = 0;
  for (const [path, { source }] of jsons) {
    for (const extension of ['.json', '.yaml', '.yml'])
      exported = Math.min(exported, modifiedAt(prefixOf(from) + path + extension) ?? exported);
    const bytes = files.get(path)?.bytes();
    if (bytes && sha256(bytes) === source)
      newestUnchanged = Math.max(newestUnchanged, modifiedAt(prefixOf(onto) + path) ?? 0);
  }
  // A file that is unchanged since the export, but newer, shows that the folder was copied or checked out later.
  return newestUnchanged > exported ? newestUnchanged + COPYING_TIME : exported;
}

/** The same without a list: those that are old enough, and in a format that was exported then. */
function byEvidence(pruning: Pruning, lacking: readonly string[], { force }: ConvertOptions): string[] {
  const { jsons, onto, files } = pruning;
  const exported = [...jsons].flatMap(([path, { source }]) => (source === undefined ? [] : path));
  const strays = exported.filter((path) => !files.has(path));
  const isMostlyStray = strays.length * 2 > exported.length;
  const fitsNowhere = ![...jsons.keys()].some((path) => files.has(path));
  if (lacking.length > 0 && (fitsNowhere || (isMostlyStray && !force)))
    throw wrongFolder(pruning, strays[0] ?? [...jsons.keys()][0] ?? 'such file');

  const latest = force ? Number.POSITIVE_INFINITY : timeOfExport(pruning);
  return lacking.filter(
    (path) =>
      firstReleaseExported(path, files.get(path) as Document) && (modifiedAt(prefixOf(onto) + path) ?? 0) <= latest,
  );
}

/** The files that `--prune` deletes: those whose documents the user deleted. The notes also name the files it keeps. */
export async function planPruning(
  pruning: Pruning,
  options: ConvertOptions,
): Promise<{ toDelete: string[]; notes: string[] }> {
  const lacking = [...pruning.files.keys()].filter((path) => !pruning.jsons.has(path));
  const list = await readExportList(pruning.from, options);
  const toDelete = list ? byList(pruning, lacking, list, options) : byEvidence(pruning, lacking, options);
  const gone = new Set(toDelete);
  const spared = lacking.filter((path) => !gone.has(path));
  const reason = list
    ? 'they were not part of the export'
    : 'they are newer than the export, or in a format that it left out';
  const notes = [
    ...(toDelete.length > 0 ? [`Pruned: ${named(toDelete)}.`] : []),
    ...(spared.length > 0 ? [`Not pruned, because ${reason}: ${named(spared)}.`] : []),
  ];
  return { toDelete, notes };
}
