import { type Document, EditError } from '@fl/core';
import { foldCase, show, subjectOf } from '@fl/core/format';
import { sameBytes } from './bytes';
import { isSafeName, pathOf } from './catalog';
import type { Dialect, Entry, Planned } from './container';
import { editsFrom } from './plan';
import type { ArchiveReading } from './syntax';

/** New contents by path; `undefined` removes a file. */
export type FileChanges = ReadonlyMap<string, Uint8Array | undefined>;

/** Eight characters, a dot and three more. The thirteenth byte is the NUL that the game looks for. */
const LONGEST_GOB_NAME = 12;

function refusal(name: string, reason: string): EditError {
  return new EditError([], `${show(name)} ${reason}`);
}

function newEntry(dialect: Dialect, given: string, data: Uint8Array): Planned {
  if (!isSafeName(given)) throw refusal(given, "is not the name of a file inside the archive's folder.");
  const name = pathOf(given);
  if (dialect.kind !== 'zip' && name.includes('/'))
    throw refusal(name, `is in a folder, but a ${dialect.name} cannot contain folders.`);
  if (dialect.kind === 'gob' && name.length > LONGEST_GOB_NAME) {
    throw refusal(
      name,
      `has ${name.length} characters, but a name in a ${dialect.name} can have at most ${LONGEST_GOB_NAME}. Shorten it.`,
    );
  }
  return { name, type: dialect.typeFor?.(name), data };
}

function planFiles(dialect: Dialect, document: Document, reading: ArchiveReading, changes: FileChanges): Planned[] {
  const { container, catalog } = reading;
  const { limits } = subjectOf(document);
  const plan = new Map<Entry | string, Planned>(
    container.entries.map((source) => [source, { name: source.name, type: source.type, source }]),
  );
  // Removals go first, since a file may come back under its name in another letter case.
  for (const [path, data] of changes) {
    if (data) continue;
    const entries = catalog.find(path);
    if (!entries) throw refusal(path, 'is not in the archive, so it cannot be removed.');
    for (const entry of entries) plan.delete(entry);
  }
  const claims = new Map<Entry | string, string>();
  for (const [path, data] of changes) {
    if (!data) continue;
    const source = catalog.find(path)?.find((entry) => plan.has(entry));
    const target = source ?? foldCase(pathOf(path));
    const other = claims.get(target);
    if (other !== undefined)
      throw refusal(
        path,
        `and ${show(other)} are the same file to the game, which ignores letter case. Keep only one.`,
      );
    claims.set(target, path);

    if (!source) plan.set(target, newEntry(dialect, path, data));
    else {
      const old = source.size === data.length ? container.contents(source, limits) : undefined;
      if (!(old instanceof Uint8Array && sameBytes(old, data)))
        plan.set(source, { name: source.name, type: source.type, source, data });
    }
  }
  return [...plan.values()];
}

function storedBytes({ content }: Document, { stored }: Entry): Uint8Array {
  return (content as Uint8Array).subarray(stored.start, stored.end);
}

/** Whether an entry of the new archive is stored exactly as its source was, or is unreadable for the same reason. */
function isCopied(before: Document, source: Entry, after: Document, entry: Entry): boolean {
  if (source.fault) return entry.fault?.code === source.fault.code;
  if (entry.fault || entry.size !== source.size) return false;
  return sameBytes(storedBytes(after, entry), storedBytes(before, source));
}

/** Reads the result from scratch. New contents must inflate to what was given, and the rest be stored as before. */
function verify(before: Document, after: Document, plan: readonly Planned[]): void {
  const { reading, limits } = subjectOf<unknown, ArchiveReading>(after);
  if (reading?.container.entries.length !== plan.length)
    throw new EditError([], 'the new archive could not be read back.');
  for (const [position, { name, source, data }] of plan.entries()) {
    const entry = reading.container.entries[position] as Entry;
    const contents = data && reading.container.contents(entry, { ...limits, inflatedBytes: data.length });
    const isSame = data
      ? contents instanceof Uint8Array && sameBytes(contents, data)
      : source && isCopied(before, source, after, entry);
    if (!isSame || entry.name !== name)
      throw refusal(name, 'would not be read back correctly. Extract the archive, and pack it again.');
  }
}

/** An archive with files replaced, added and removed. Entries that stay are never inflated. */
export function changeFiles(dialect: Dialect, document: Document, changes: FileChanges): Uint8Array {
  const { reading } = subjectOf<unknown, ArchiveReading>(document);
  if (!reading) throw new EditError([], 'the archive could not be read. Fix its errors first.');
  const plan = planFiles(dialect, document, reading, changes);
  const changed = document.apply(editsFrom(document.content as Uint8Array, reading.container.rebuild(plan)));
  verify(document, changed, plan);
  return changed.bytes();
}
