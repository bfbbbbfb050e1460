import { appendFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FileError, type ParseOptions } from '@fl/core';
import { sha256 } from '@fl/core/hash';
import { makeFolder, realPath } from '@fl/core/node/internal';
import { stateFolder } from '../../changes/node/state-folder';
import { findSource } from '../../workspace/node/source';
import type { JsonDocument } from '../json-document';
import { stampOf } from '../stamp';

/** An edited document that was written back. If its file changes again, only this record shows that it was applied. */
export interface AppliedDocument {
  /** Identifies the document's source and value. */
  key: string;
  /** The absolute paths of the document or its folder, and of the file. */
  from: string;
  to: string;
  /** The SHA-256 of the file. There is no `before` for a fresh one. */
  before?: string | undefined;
  after: string;
}

/** Past this size, the older half of the log is dropped. */
const LARGEST_LOG = 4 * 2 ** 20;

/** One JSON object to a line. The number in the name is the version of that layout. */
const logPath = (): string => join(stateFolder(), 'applied-1.jsonl');

/** The record of a document being written back, unless it has no edits. */
export function recordOf(
  json: JsonDocument,
  files: { from: string; to: string; before: Uint8Array | undefined; after: Uint8Array },
): AppliedDocument[] {
  const stamp = stampOf(json.value);
  const isUnchanged = stamp === json.stamp && files.before !== undefined;
  if (isUnchanged || files.to === '-') return [];
  const paths = { from: resolve(files.from), to: resolve(files.to) };
  const hashes = { before: files.before && sha256(files.before), after: sha256(files.after) };
  return [{ key: `${json.source} ${stamp}`, ...paths, ...hashes }];
}

/**
 * Records the documents that a plan wrote back, in the user's state folder. Call it after the plan is saved, so that a
 * later export can replace them. Without the record, that export may need `force`.
 */
export function rememberApplied({ applied = [] }: { applied?: readonly AppliedDocument[] | undefined }): void {
  if (applied.length === 0) return;
  const path = logPath();
  try {
    makeFolder(dirname(path), { mode: 0o700 });
    const time = new Date().toISOString();
    appendFileSync(path, applied.map((record) => `${JSON.stringify({ ...record, time })}\n`).join(''));
    if (statSync(path).size <= LARGEST_LOG) return;
    const log = readFileSync(path);
    writeFileSync(path, log.subarray(log.indexOf('\n', log.length - LARGEST_LOG / 2) + 1));
  } catch {
    // The files are already written. Without the log, the next export only asks for --force.
  }
}

/**
 * Removes the records for some files since a time, because those writes were undone. The files are real paths, and may
 * be archives.
 */
export function forgetApplied(files: readonly string[], since: string): void {
  const undone = new Set(files);
  const isInFiles = (path: string): boolean => undone.has(path) || (dirname(path) !== path && isInFiles(dirname(path)));
  const isUndone = (line: string): boolean => {
    const { to, time }: AppliedDocument & { time: string } = JSON.parse(line);
    return time >= since && isInFiles(realPath(to));
  };
  try {
    const lines = readFileSync(logPath(), 'utf8').split(/(?<=\n)/);
    const kept = lines.filter((line) => !isUndone(line));
    if (kept.length < lines.length) writeFileSync(logPath(), kept.join(''));
  } catch {
    // A damaged log may contain such a record. Deleting it is safe: fl only asks for --force more often.
    if (existsSync(logPath())) rmSync(logPath());
  }
}

/** The records whose line has this text in it. A log that is missing or damaged has none. */
function recordsWith(text: string): AppliedDocument[] {
  try {
    const lines = readFileSync(logPath(), 'utf8').split('\n');
    return lines.filter((line) => line.includes(JSON.stringify(text))).map((line) => JSON.parse(line));
  } catch {
    return [];
  }
}

async function hashAt(path: string, options: ParseOptions): Promise<string | undefined> {
  try {
    const bytes = (await findSource(path, options))?.bytes;
    return bytes && sha256(bytes);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** Whether a document was written back just as it is, and that has not been undone. */
export async function wasApplied(json: JsonDocument, options: ParseOptions): Promise<boolean> {
  for (const { to, before, after } of recordsWith(`${json.source} ${stampOf(json.value)}`)) {
    const now = await hashAt(to, options);
    if (now === after || (now !== undefined && now !== before)) return true;
  }
  return false;
}

/** Whether a file with this SHA-256 was written from a document in `folder`. */
export function wasWrittenFrom(folder: string, path: string, hash: string): boolean {
  return recordsWith(hash).some(
    ({ from, to, after }) => after === hash && from === resolve(folder) && to === resolve(path),
  );
}
