// The browser's own storage. The worker writes and reads work, and the page lists and discards it.

/** The shape of what is stored. A change to it needs a new number, and `worker/storage.ts` must still read the old. */
export const STORAGE_VERSION = 1;

/** What is listed of some stored work. Its files are in `parts`, under keys that start with its id. */
export interface StoredWork {
  version: number;
  id: string;
  /** Rises with each write, so that a tab can tell when another has written. */
  revision: number;
  name: string;
  changedFiles: number;
  /** In milliseconds since 1970. */
  storedAt: number;
}

export function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let opened: Promise<IDBDatabase> | undefined;

function database(): Promise<IDBDatabase> {
  if (opened) return opened;
  const request = indexedDB.open('fl-playground');
  request.onupgradeneeded = () => {
    request.result.createObjectStore('works', { keyPath: 'id' });
    request.result.createObjectStore('parts');
  };
  opened = resultOf(request);
  return opened;
}

export interface Stores {
  works: IDBObjectStore;
  parts: IDBObjectStore;
}

/** Does something whole or not at all, and waits until it is on the disk. It may wait for nothing but the stores. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  action: (stores: Stores) => Promise<Result>,
): Promise<Result> {
  const transaction = (await database()).transaction(['works', 'parts'], mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = { works: transaction.objectStore('works'), parts: transaction.objectStore('parts') };
  const acted = action(stores).catch((error) => {
    transaction.abort();
    throw error;
  });
  return (await Promise.all([acted, done]))[0];
}

/** The keys that start with some others. An array sorts after every string. */
export function keysUnder(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export function remove({ works, parts }: Stores, id: string): void {
  works.delete(id);
  parts.delete(keysUnder(id));
}

/** The newest first. */
export async function listWorks(): Promise<StoredWork[]> {
  const all = await transact('readonly', ({ works }) => resultOf<StoredWork[]>(works.getAll()));
  return all.sort((a, b) => b.storedAt - a.storedAt);
}

export function discardWork(id: string): Promise<void> {
  return transact('readwrite', async (stores) => remove(stores, id));
}
