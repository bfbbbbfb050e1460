import { Cancelled } from './cancelled';
import type { Progress, Reply, Request } from './protocol';
import workerUrl from './worker/main?worker&url';
import type { PartArguments, PartName, PartResult, Parts } from './worker/parts';
import type { Session } from './worker/session';

const address = new URL(workerUrl, document.baseURI).href;
const launcher = URL.createObjectURL(new Blob([`import ${JSON.stringify(address)};`], { type: 'text/javascript' }));

/**
 * A worker from a blob inherits the page's Content-Security-Policy, but Firefox loads its scripts past the service
 * worker, and so not offline. One from an ordinary address has only the policy that the service worker gives it.
 */
function startWorker(): Worker {
  const isOurs = navigator.serviceWorker?.controller?.scriptURL === new URL('offline.js', document.baseURI).href;
  return new Worker(isOurs ? address : launcher, { type: 'module' });
}

type Calls = Omit<Session, 'workspace' | 'work'>;

/** A worker with a `Session` in it. */
export class Connection {
  readonly #worker = startWorker();
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #nextId = 0;
  #ended: Error | undefined;

  constructor(onProgress: (progress: Progress) => void) {
    this.#worker.addEventListener('message', ({ data: reply }: MessageEvent<Reply>) => {
      if ('progress' in reply) return onProgress(reply.progress);
      const call = this.#waiting.get(reply.id);
      this.#waiting.delete(reply.id);
      if ('failure' in reply) call?.reject(new Error(reply.failure));
      else call?.resolve(reply.result);
    });
    this.#worker.addEventListener('error', () =>
      this.close(
        new Error(
          'The part of the page that checks files has stopped. Reload the page. Your stored changes will be restored.',
        ),
      ),
    );
  }

  #request<Result>(part: PartName | undefined, method: PropertyKey, args: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      const request: Request = { id: this.#nextId++, part, method: String(method), args };
      this.#waiting.set(request.id, { resolve, reject });
      this.#worker.postMessage(request);
    });
  }

  /** Calls a method of the session. Calls are answered in the order in which they were made. */
  call<Method extends keyof Calls>(
    method: Method,
    ...args: Parameters<Calls[Method]>
  ): Promise<Awaited<ReturnType<Calls[Method]>>> {
    return this.#request(undefined, method, args);
  }

  /** Calls a function of one of the worker's parts, which is loaded if it was not yet. */
  callPart<Name extends PartName, Method extends keyof Parts[Name]>(
    part: Name,
    method: Method,
    ...args: PartArguments<Parts[Name][Method]>
  ): Promise<PartResult<Parts[Name][Method]>> {
    return this.#request(part, method, args);
  }

  close(reason: Error = new Cancelled()): void {
    this.#ended = reason;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }
}
