import type { Document, DocumentSymbol, ProjectSymbol, ProjectView } from '../document/document';

/** One named thing. You can pass any symbol that defines or uses it. */
export type SymbolName = Pick<DocumentSymbol, 'kind' | 'name' | 'scope'>;

/** A name, and what it becomes or what its copy is called. */
export interface NameChange extends SymbolName {
  to: string;
}

/** A file, and where it or its copy goes. */
export interface FileMove {
  from: string;
  to: string;
}

/** What goes along with a name that is changed or copied. */
export interface Derived {
  /** Names that are made from it, such as the keys of its strings. */
  names?: readonly NameChange[];
  /** Files that are named after it. A file that defines the name by its path need not be listed. */
  files?: readonly FileMove[];
  /** What the author is left to do by hand. */
  notes?: readonly string[];
}

/** What renaming, copying and the search for unused names need to know of a game beyond its symbols. */
export interface Naming {
  /** The kinds for which the same name in different scopes is one thing, and so is renamed in all of them. */
  sharedKinds?: readonly string[];
  /** The name in a user's text, which may be spelled as the files do, with a prefix or an extension. */
  nameIn?(kind: string, written: string): string;
  /** Asked about each name that changes, derived ones too. */
  derive?(change: NameChange, view: ProjectView, verb: 'rename' | 'copy'): Derived;
  /** Repeats, for a copy, the uses that are part of its original, such as its rows in tables. Gives each changed file. */
  copyUses?(change: NameChange, after: ProjectView): readonly Document[];
  /** For a deep copy of `whole`: the name for the copy of something that it uses, or `undefined` if that stays shared. */
  partName?(part: SymbolName, whole: NameChange): string | undefined;
  /** Brings manifests up to date once `files` have been moved or copied. Gives the new version of each. */
  updateManifests?(after: ProjectView, before: ProjectView, files: readonly FileMove[]): readonly Document[];
  /** Whether a reference only comes with the thing, as its manifest line does, and so is no use of it. */
  isBookkeeping?(reference: ProjectSymbol, view: ProjectView): boolean;
  /** Whether the game asks for a definition by itself, though no file names it. */
  isFoundByGame?(definition: ProjectSymbol, view: ProjectView): boolean;
  /** The groups that a definition is a member of. Whatever uses one of them may be using it. */
  groupsOf?(definition: ProjectSymbol, view: ProjectView): readonly SymbolName[];
  /** Whether a file is a spare that the game does not load. */
  isSpare?(path: string): boolean;
}
