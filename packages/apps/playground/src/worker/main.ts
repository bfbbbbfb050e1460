import { RefusalError } from '@fl/toolkit';
import type { Progress, Reply, Request } from '../protocol';
import { PARTS, type PartName } from './parts';
import { Session } from './session';
import { forPage, messageForPage } from './wording';

const PROGRESS_EVERY_MS = 50;

const send = (reply: Reply): void => postMessage(reply);

let lastProgress = 0;
function onProgress(progress: Progress): void {
  if (performance.now() - lastProgress < PROGRESS_EVERY_MS && progress.done < progress.total) return;
  lastProgress = performance.now();
  send({ progress });
}

function describe(error: unknown): string {
  if (error instanceof RefusalError) return [forPage(error.message), error.diagnostics[0]?.message].join(' ').trim();
  return messageForPage(error instanceof Error ? error.message : String(error));
}

const session = new Session(onProgress);

async function carryOut({ part, method, args }: Request): Promise<unknown> {
  if (part === undefined) return Reflect.get(session, method).apply(session, args);
  return Reflect.get(await PARTS[part as PartName](), method)(session, ...args);
}

async function answer(request: Request): Promise<void> {
  const { id } = request;
  try {
    send({ id, result: await carryOut(request) });
  } catch (error) {
    send({ id, failure: describe(error) });
  }
}

// One at a time, so that a download holds every edit that was sent before it.
// What it takes to keep work and to get it back is loaded first, since the server may be gone by the time it is needed.
let queue: Promise<unknown> = Promise.allSettled([PARTS.downloads(), PARTS.json(), PARTS.storage()]);
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  queue = queue.then(() => answer(data));
});
