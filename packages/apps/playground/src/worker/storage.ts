import type { Opening, Source } from '../protocol';
import {
  keysUnder,
  remove,
  resultOf,
  STORAGE_VERSION,
  type StoredWork,
  type Stores,
  transact,
} from '../storage/database';
import { BlobTree, type Packed, unpack } from './blob-tree';
import { type Base, changedPaths, differingKeys, type Edits, NO_EDITS, pathsBetween } from './edits';
import type { Session } from './session';
import type { Work } from './work';

/** A larger base is not stored, and is chosen again after a reload. */
const LARGEST_BASE_BYTES = 2 ** 28;

type StoredSource = Omit<Source, 'files'> & { files: Packed };
type StoredBase = Omit<Base, 'files' | 'layers'> & { files: Packed | undefined };
type StoredState = Pick<Edits, 'origins' | 'drafts'> & { lastChanged: string | undefined };
type StoredFile = { path: string; bytes: Uint8Array | undefined };

/** What this worker last stored or restored. */
let stored: { id: string; revision: number; edits: Edits; onDisk: Work['onDisk'] } | undefined;

function storedBase({ name, archives, hasLoose, files }: Base): StoredBase {
  const packed = files.pack();
  return { name, archives, hasLoose, files: packed.contents.size > LARGEST_BASE_BYTES ? undefined : packed };
}

/** Whether the storage is as this worker left it. Another tab may have gone on with the same work, or discarded it. */
async function isStillOurs({ works }: Stores): Promise<boolean> {
  if (!stored) return false;
  return (await resultOf<StoredWork | undefined>(works.get(stored.id)))?.revision === stored.revision;
}

/** Writes what differs from the last time, or everything under a new id. */
async function write(stores: Stores, work: Work): Promise<typeof stored> {
  const { works, parts } = stores;
  const { source, edits, onDisk } = work;
  const last = (await isStillOurs(stores)) ? stored : undefined;
  const changedFiles = changedPaths(edits).size;
  if (changedFiles === 0) {
    if (last) remove(stores, last.id);
    return undefined;
  }
  const id = last?.id ?? crypto.getRandomValues(new BigUint64Array(1)).join();
  const revision = (last?.revision ?? 0) + 1;
  const before = last?.edits ?? NO_EDITS;
  if (!last) parts.put({ ...source, files: work.originalFiles.pack() } satisfies StoredSource, [id, 'source']);
  if (edits.base !== before.base) parts.put(edits.base && storedBase(edits.base), [id, 'base']);
  if (onDisk !== last?.onDisk) parts.put(onDisk, [id, 'disk']);
  for (const path of differingKeys(before.files, edits.files)) {
    if (edits.files.has(path))
      parts.put({ path, bytes: ownCopy(edits.files.get(path)) } satisfies StoredFile, [id, 'file', path]);
    else parts.delete([id, 'file', path]);
  }
  const lastChanged = pathsBetween(before, edits).findLast((path) => work.paths.has(path));
  parts.put({ origins: edits.origins, drafts: edits.drafts, lastChanged } satisfies StoredState, [id, 'state']);
  const listed: StoredWork = {
    version: STORAGE_VERSION,
    id,
    revision,
    name: source.name,
    changedFiles,
    storedAt: Date.now(),
  };
  works.put(listed);
  return { id, revision, edits, onDisk };
}

/** Storing a view of a buffer would store the whole buffer. */
function ownCopy(bytes: Uint8Array | undefined): Uint8Array | undefined {
  return bytes && bytes.length < bytes.buffer.byteLength ? bytes.slice() : bytes;
}

/** Brings the browser's storage up to date, and gives the work's id there. Nothing is stored while nothing is changed. */
export async function keep({ work }: Session): Promise<string | undefined> {
  const isCurrent = stored
    ? stored.edits === work.edits && stored.onDisk === work.onDisk
    : changedPaths(work.edits).size === 0;
  if (!isCurrent) stored = await transact('readwrite', (stores) => write(stores, work));
  return stored?.id;
}

async function read({ works, parts }: Stores, id: string) {
  const listed = await resultOf<StoredWork | undefined>(works.get(id));
  if (!listed) throw new Error('That work is no longer in this browser.');
  if (listed.version > STORAGE_VERSION)
    throw new Error(`${listed.name} was stored by a newer version of this page. It is kept for that version.`);
  return {
    listed,
    source: await resultOf<StoredSource>(parts.get([id, 'source'])),
    base: await resultOf<StoredBase | undefined>(parts.get([id, 'base'])),
    onDisk: await resultOf<Work['onDisk']>(parts.get([id, 'disk'])),
    state: await resultOf<StoredState>(parts.get([id, 'state'])),
    files: await resultOf<StoredFile[]>(parts.getAll(keysUnder(id, 'file'))),
  };
}

async function restoredBase({ name, files, archives, hasLoose }: StoredBase): Promise<Base | undefined> {
  const { baseOf } = await import('./base');
  return files && baseOf(name, new BlobTree(unpack(files)), archives, hasLoose);
}

/** Opens stored work, with its edits. */
export async function restore(session: Session, id: string): Promise<Opening> {
  const { listed, source, base, onDisk, state, files } = await transact('readonly', (stores) => read(stores, id));
  const { path: first } = await session.open({ ...source, files: unpack(source.files) });
  const edits: Edits = {
    files: new Map(files.map(({ path, bytes }) => [path, bytes])),
    origins: state.origins,
    drafts: state.drafts,
    base: base && (await restoredBase(base)),
  };
  await session.work.moveTo(edits);
  session.work.onDisk = onDisk;
  stored = { id, revision: listed.revision, edits, onDisk };
  const warning =
    base && !edits.base ? `The base ${base.name} was too large to keep. Choose it again under Open.` : undefined;
  return { path: state.lastChanged ?? first, warning };
}
