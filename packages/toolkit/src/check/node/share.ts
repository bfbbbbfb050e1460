import type { Document, Project } from '@fl/core';
import { analysisOf } from '@fl/core/internal';
import { threadsFor } from '@fl/core/node/internal';
import type { OpenOptions } from '../../workspace/node/options';
import { adoptChecked, type Checked, checkAlone } from '../check-alone';

const TEXT_BYTES_A_MS = 10_000;
const PNG_BYTES_A_MS = 25_000;
const LEAST_MS = 0.15;

/** Roughly the milliseconds that a file's own checks take. */
function costOf(document: Document): number {
  return LEAST_MS + document.bytes().length / (document.format.isText ? TEXT_BYTES_A_MS : PNG_BYTES_A_MS);
}

/** Of other binary files, little more than a header is read. */
function isCostly({ format }: Document): boolean {
  return format.isText || format.extensions.includes('.png');
}

/** Runs the per-file checks in advance on several threads, if that is faster. The projects then reuse the results. */
export async function checkOnThreads(projects: readonly Project[], options: OpenOptions): Promise<void> {
  const documents: Document[] = [];
  for (const { documents: all, game } of projects) {
    for (const document of all.values()) {
      // Cross-file checks need the value of every file except leaves, so the main thread would parse it anyway.
      const isWanted = options.threads !== undefined || game.claims(document.path) === 'leaf';
      if (isWanted && isCostly(document) && !analysisOf(document).diagnostics) documents.push(document);
    }
  }
  const { limits, threads = threadsFor(documents.map(costOf)) } = options;
  if (threads === 1) return;

  const { shareDocuments } = await import('../../threads/node/share-documents');
  const file = new URL('./check-worker.js', import.meta.url);
  const results = await shareDocuments(
    documents,
    { file, work: checkAlone, request: undefined, costOf },
    { limits, threads },
  );
  for (const [index, document] of documents.entries()) adoptChecked(document, results[index] as Checked);
}
