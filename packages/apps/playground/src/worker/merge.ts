// A merge has a worker to itself, in which nothing else is open.
import { type Conflict, type Decide, mergeTrees, type Versions } from '@fl/toolkit';
import { repack } from '@fl/toolkit/internal/merge';
import type { Choices, MergeReport } from '../merge/protocol';
import type { Download, Source } from '../protocol';
import { download, zipped } from './downloads';
import { type MergeInputs, openInputs } from './merge-inputs';
import { reportOf } from './merge-report';
import type { Session } from './session';

/** The merged files, as what ours is: a file, an archive or a folder. */
interface Result {
  name: string;
  isFolder: boolean;
  files: ReadonlyMap<string, Uint8Array>;
}

let current: { inputs: MergeInputs; overlays: boolean; result?: Result } | undefined;

async function shapedLikeOurs(
  { sources, archives, wrapper, areFiles }: MergeInputs,
  merged: Result['files'],
  decide: Decide,
): Promise<Result & { conflicts: Conflict[] }> {
  const { name } = sources.ours;
  if (areFiles) return { name, isFolder: false, files: merged, conflicts: [] };
  const files = new Map([...merged].map(([path, bytes]) => [wrapper + path, bytes]));
  if (!archives.ours) return { name: `${name}-merged`, isFolder: true, files, conflicts: [] };
  const { bytes, conflicts } = await repack({ ...archives, ours: archives.ours }, files, { file: name, decide });
  const newName = name.replace(/(\.tar)?\.[^.]*$/i, '-merged$&');
  return { name: newName, isFolder: false, files: new Map(bytes && [[newName, bytes]]), conflicts };
}

/** Reads the three. It merges nothing yet. */
export async function open({ onProgress }: Session, sources: Versions<Source>, overlays: boolean): Promise<void> {
  const inputs = await openInputs(sources, onProgress);
  current = { inputs, overlays: overlays && !inputs.areFiles };
}

/** Merges everything, with some conflicts settled. */
export async function run({ onProgress }: Session, choices: Choices): Promise<MergeReport> {
  if (!current) throw new Error('Choose what to merge first.');
  onProgress({ doing: 'Merging', done: 0, total: 0 });
  const { inputs, overlays } = current;
  const { name, isFolder } = inputs.sources.ours;
  const decide: Decide = ({ id }) => choices.get(id);
  const merge = await mergeTrees(inputs.trees, { overlays, decide, place: isFolder ? name : '' });
  const { conflicts, ...result } = await shapedLikeOurs(inputs, merge.files, decide);
  current.result = result;
  return reportOf(inputs, { ...merge, conflicts: [...conflicts, ...merge.conflicts] }, overlays);
}

function lastResult(): Result {
  if (!current?.result?.files.size) throw new Error('The result has no files.');
  return current.result;
}

/** The result of the last run. */
export function asDownload(): Download {
  const { name, isFolder, files } = lastResult();
  const only = isFolder ? undefined : files.get(name);
  return only ? download(name, only) : zipped(name, files, []);
}

/** The same, as something to open. */
export function asSource(): Source {
  const { files, ...rest } = lastResult();
  const blobs = [...files].map(([path, bytes]) => [path, new Blob([bytes as Uint8Array<ArrayBuffer>])] as const);
  return { ...rest, files: new Map(blobs) };
}
