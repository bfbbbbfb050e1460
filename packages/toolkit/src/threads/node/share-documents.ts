import type { Document, Format, ParseOptions } from '@fl/core';
import { type SharingOptions, serveThread, shareWork } from '@fl/core/node/internal';
import { UsageError } from '../../errors';
import { builtInPlugins } from '../../plugins/built-in';
import { findFormat } from '../../registry';

/** Some work that needs nothing but one document. Its request and its result are plain data. */
export type DocumentWork<Request, Result> = (document: Document, request: Request) => Result | Promise<Result>;

/** What `shareDocuments` does. */
export interface DocumentProgram<Request, Result> {
  /** A module that gives `work` to `serveDocuments`. */
  file: URL;
  work: DocumentWork<Request, Result>;
  request: Request;
  /** Roughly the milliseconds that a document takes. */
  costOf(document: Document): number;
}

interface SharedData<Request> extends Pick<ParseOptions, 'limits'> {
  request: Request;
}

interface FileJob {
  formatId: string;
  path: string;
  bytes: Uint8Array;
}

/** The formats that a worker finds by their ids. It has no plug-ins, which are objects of the calling thread. */
async function builtInAmong(formats: ReadonlySet<Format>): Promise<Set<Format>> {
  const ids = new Set(builtInPlugins.flatMap((plugin) => plugin.formats?.map(({ id }) => id) ?? []));
  const found = new Set<Format>();
  for (const format of formats) if (ids.has(format.id) && (await findFormat(format.id)) === format) found.add(format);
  return found;
}

function jobOf(document: Document): FileJob {
  // A copy, because a message would carry the whole buffer, and that may be an archive.
  return { formatId: document.format.id, path: document.path, bytes: new Uint8Array(document.bytes()) };
}

/** Runs the same work on each document, on as many threads as are useful, and returns the results in order. */
export async function shareDocuments<Request, Result>(
  documents: readonly Document[],
  { file, work, request, costOf }: DocumentProgram<Request, Result>,
  { limits, threads, onProgress }: Pick<ParseOptions, 'limits'> & Pick<SharingOptions, 'threads' | 'onProgress'>,
): Promise<Result[]> {
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1))
    throw new UsageError(`The threads option must be a whole number of 1 or more, not ${threads}.`);
  const builtIn = await builtInAmong(new Set(documents.map(({ format }) => format)));
  const tasks = documents.map((document) => ({
    cost: costOf(document),
    run: () => work(document, request),
    toJob: builtIn.has(document.format) ? () => jobOf(document) : undefined,
  }));
  const data: SharedData<Request> = { request, limits };
  return shareWork(tasks, { file, data, threads, onProgress });
}

/** The whole of a worker's program. */
export function serveDocuments<Request, Result>(work: DocumentWork<Request, Result>): void {
  const formats = new Map<string, Format>();
  serveThread(({ request, limits }: SharedData<Request>) => async (jobs: FileJob[]) => {
    const results: Result[] = [];
    for (const { formatId, path, bytes } of jobs) {
      const format = formats.get(formatId) ?? (await findFormat(formatId));
      formats.set(formatId, format);
      results.push(await work(format.parse(bytes, { path, limits }), request));
    }
    return results;
  });
}
