import type { Document } from '@fl/core';
import type { LawViolation, Refusal } from '@fl/testing/laws';
import { UsageError } from '../../errors';
import { shareDocuments } from '../../threads/node/share-documents';
import { open, refuseUnknown } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import type { Source } from '../../workspace/node/source';
import type { MountedProject, Workspace } from '../../workspace/workspace';
import { prove } from '../prove';

/** What `roundtripPaths` tried and found. Each list is in the order of the files. */
export interface RoundtripReport {
  /** How many files were tried. */
  files: number;
  /** How many of them were also written as new files and read back. */
  fresh: number;
  /** The trial edits that were made, and changed nothing else. */
  edits: number;
  /** How many of those were inserts, removals and moves. */
  rearrangements: number;
  /** The files that no format claims. */
  unrecognised: string[];
  /** The files on which a law does not hold. */
  failures: { file: string; law: LawViolation['law']; message: string }[];
  /** The files and archives that could not be read, and so were not tried. */
  unopened: { file: string; message: string }[];
  /** The trial edits that were refused, which loses nothing. */
  refusals: (Refusal & { file: string })[];
}

/** These keep files from being tried at all. */
const UNOPENED = /^(file\/unreadable|archive\/bad-(gzip|index))$/;

function costOf(document: Document): number {
  return 5 + document.bytes().length / (document.format.isText ? 200 : 4000);
}

function isReadInFull({ project: { view, documents, unrecognised } }: MountedProject): boolean {
  return view.paths().filter((path) => view.layerOf(path) === 0).length === documents.size + unrecognised.length;
}

function unopenedIn(workspace: Workspace): RoundtripReport['unopened'] {
  // Asking for the diagnostics checks every file.
  if (workspace.projects.every(isReadInFull) && [...workspace.archives.values()].flat().length === 0) return [];
  return workspace.diagnostics
    .filter(({ code, file }) => UNOPENED.test(code) && !workspace.documents.has(file))
    .map(({ file, message }) => ({ file, message }));
}

/**
 * Checks the five laws on every recognised file in some files, folders and archives, as `fl roundtrip` does. It writes
 * nothing. `onProgress` counts the files that have been tried. Rejects with a `UsageError` if there is none to try.
 *
 * @example
 * ```js
 * import { roundtripPaths } from '@fl/toolkit/node/roundtrip';
 *
 * const { files, failures } = await roundtripPaths(['test-corpus/sots/Weapons/bal_slug.weapon']);
 * console.log(files, failures.length); // → 1 0
 * ```
 */
export async function roundtripPaths(
  paths: readonly (string | Source)[],
  options: OpenOptions = {},
): Promise<RoundtripReport> {
  const workspace = await refuseUnknown(await open(paths, { ...options, onProgress: undefined }));
  const documents = [...workspace.documents].filter(([file]) => !workspace.isIgnored(file));
  const unopened = unopenedIn(workspace);
  if (documents.length + unopened.length === 0)
    throw new UsageError('None of these files is in a format that fl recognises.');

  const program = new URL('./roundtrip-worker.js', import.meta.url);
  const proofs = await shareDocuments(
    documents.map(([, document]) => document),
    { file: program, work: prove, request: { limits: options.limits }, costOf },
    options,
  );
  const report: RoundtripReport = {
    files: documents.length,
    fresh: 0,
    edits: 0,
    rearrangements: 0,
    unrecognised: workspace.unrecognised.filter((file) => !workspace.isIgnored(file)),
    failures: [],
    unopened,
    refusals: [],
  };
  for (const [index, proof] of proofs.entries()) {
    const file = documents[index]?.[0] ?? '';
    if ('law' in proof) {
      report.failures.push({ file, ...proof });
      continue;
    }
    report.fresh += Number(proof.isFreshChecked);
    report.edits += proof.edits + proof.rearrangements;
    report.rearrangements += proof.rearrangements;
    report.refusals.push(...proof.refusals.map((refusal) => ({ file, ...refusal })));
  }
  return report;
}
