import type { Document, Project } from '@fl/core';
import { analysisOf } from '@fl/core/internal';
import { threadsFor } from '@fl/core/node/internal';
import type { OpenOptions } from '../../workspace/node/options';
import { adoptChecked, type Checked, checkAlone } from '../check-alone';

const TEXT_BYTES_A_MS = 5000;
const PNG_BYTES_A_MS = 25_000;
const LEAST_MS = 0.15;
/** The checks between files need the value of a file that is no leaf, so the main thread still has to parse it. */
const SHARE_SAVED_OF_OTHERS = 0.3;

/** Roughly the milliseconds that the main thread saves when another checks a file. */
function savingOn(document: Document, { game }: Project): number {
  const { format, path } = document;
  // Of other binary files, little more than a header is read.
  if (!format.isText && !format.extensions.includes('.png')) return 0;
  const ms = LEAST_MS + document.bytes().length / (format.isText ? TEXT_BYTES_A_MS : PNG_BYTES_A_MS);
  return game.claims(path) === 'leaf' ? ms : ms * SHARE_SAVED_OF_OTHERS;
}

/** Runs each file's own checks ahead on several threads, if that pays. The projects then find that work done. */
export async function checkOnThreads(projects: readonly Project[], options: OpenOptions): Promise<void> {
  const savings = new Map<Document, number>();
  let total = 0;
  for (const project of projects) {
    for (const document of project.documents.values()) {
      const saving = analysisOf(document).diagnostics ? 0 : savingOn(document, project);
      if (saving > 0) savings.set(document, saving);
      total += saving;
    }
  }
  const { limits, threads = threadsFor(total) } = options;
  if (threads === 1) return;

  const { shareDocuments } = await import('../../threads/node/share-documents');
  const documents = [...savings.keys()];
  const file = new URL('./check-worker.js', import.meta.url);
  const costOf = (document: Document): number => savings.get(document) ?? 0;
  const results = await shareDocuments(
    documents,
    { file, work: checkAlone, request: undefined, costOf },
    { limits, threads },
  );
  for (const [index, document] of documents.entries()) adoptChecked(document, results[index] as Checked);
}
