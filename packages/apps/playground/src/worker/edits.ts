import type { FileTree } from '@fl/core';
import type { BlobTree } from './blob-tree';

/** The game's data that the open mod is checked against. */
export interface Base {
  name: string;
  files: BlobTree;
  /** Those of the files that are archives of the game's data. */
  archives: string[];
  /** Whether the other files are the game's data too. */
  hasLoose: boolean;
  /** The trees that follow from those, highest first. */
  layers: FileTree[];
}

/** JSON that was typed for a file, and is not yet written to it. */
export interface JsonDraft {
  text: string;
  /** The value that it started as. */
  basis: string;
}

/** All that the user has done to what they opened. Undo, redo and storage keep nothing else. */
export interface Edits {
  /** The files that differ, by path, which may lead into an archive. `undefined` is a deleted one. */
  files: ReadonlyMap<string, Uint8Array | undefined>;
  /** The paths that moved files were opened at, by their present ones. */
  origins: ReadonlyMap<string, string>;
  drafts: ReadonlyMap<string, JsonDraft>;
  base: Base | undefined;
}

export const NO_EDITS: Edits = { files: new Map(), origins: new Map(), drafts: new Map(), base: undefined };

/** The keys that only one of two maps has, or whose values are not the very same. */
export function differingKeys<Value>(one: ReadonlyMap<string, Value>, other: ReadonlyMap<string, Value>): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter(
    (key) => one.has(key) !== other.has(key) || one.get(key) !== other.get(key),
  );
}

/** The files that are edited, new, moved or deleted, or have a draft. A moved file counts once, where it is now. */
export function changedPaths({ files, origins, drafts }: Edits): Set<string> {
  const movedFrom = new Set(origins.values());
  const changed = [...files].flatMap(([path, bytes]) => (bytes || !movedFrom.has(path) ? path : []));
  return new Set([...changed, ...drafts.keys()]);
}

/** The files in which two states differ. */
export function pathsBetween(one: Edits, other: Edits): string[] {
  return [...new Set([...differingKeys(one.files, other.files), ...differingKeys(one.drafts, other.drafts)])];
}

/** The paths that files have in one state, by those that they had in an earlier or later one. */
export function movesBetween(before: Edits, after: Edits): Map<string, string> {
  const placesIn = ({ origins }: Edits) => new Map([...origins].map(([path, origin]) => [origin, path]));
  const was = placesIn(before);
  const is = placesIn(after);
  return new Map(differingKeys(was, is).map((origin) => [was.get(origin) ?? origin, is.get(origin) ?? origin]));
}

export function withDraft(edits: Edits, path: string, draft: JsonDraft | undefined): Edits {
  const drafts = new Map(edits.drafts);
  if (draft && draft.text !== draft.basis) drafts.set(path, draft);
  else drafts.delete(path);
  return { ...edits, drafts };
}
