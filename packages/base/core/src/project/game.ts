import type { Diagnostic, Severity } from '../diagnostics/diagnostic';
import type { FixPlan } from '../diagnostics/findings';
import type {
  Candidate,
  Document,
  DocumentSymbol,
  Format,
  ProjectSymbol,
  ProjectView,
  RenderOptions,
} from '../document/document';
import { shortenMessage } from '../text/shorten-message';
import type { FileTree } from './file-tree';
import type { Naming } from './naming';

/** What is wrong with a symbol. */
export interface LinkProblem {
  code: string;
  severity: Severity;
  message: string;
  hint?: string | undefined;
  /** The one right spelling, which `--fix` applies. */
  correction?: string | undefined;
  /** A guess at the spelling. For a missing name, the nearest defined one unless there is a correction. */
  suggestion?: string | undefined;
}

/** How the names of one kind of symbol resolve. Each rule gives `undefined` when there is nothing to report. */
export interface LinkKind {
  /** Names are the same when this makes them equal. */
  fold?(name: string): string;
  /** A reference that nothing defines. */
  missing?(reference: ProjectSymbol, view: ProjectView): LinkProblem | undefined;
  /** A reference that is spelled unlike its definition, and matches only when folded. Use only the definition's name and file. */
  inexact?(reference: ProjectSymbol, definition: ProjectSymbol, view: ProjectView): LinkProblem | undefined;
  /** A definition whose name an earlier one in the same layer has. */
  duplicate?(definition: ProjectSymbol, first: ProjectSymbol, view: ProjectView): LinkProblem | undefined;
}

/** Problems that have one cause, and are not reported one by one. They can still be silenced one by one. */
export interface Cause {
  symptoms: readonly Diagnostic[];
  /** The diagnostic to report instead of them. Leave it out if another diagnostic already covers the cause. */
  report?: Diagnostic | undefined;
}

/** What makes a set of files one project: a pack, a mod, a level. A package exports it as `game`. */
export interface Game {
  id: string;
  /** What a project is called, in a few words. */
  title: string;
  /** Whether a folder is the top of a project, given the relative paths of all files below it. */
  isRoot(paths: readonly string[]): boolean;
  /** A project's folder may contain other games' files, which are then checked on their own. */
  sharesFolder?: boolean;
  /** With `sharesFolder`: the name of a folder in it whose files are the project's too, for `alsoRead`. */
  ownFolder?: string;
  /** A project at the top of an archive also finds the files beside that archive, before those of any base. */
  looksBesideArchive?: boolean;
  /** Where projects state their own priority, bases are layered by it, highest first, and not in the order given. */
  priorityOf?(tree: FileTree): Promise<number>;
  /** Paths are the same when this makes them equal. */
  foldPath?(path: string): string;
  /** Whether a file is worth reading. A `leaf` is one whose content no other file's check needs. */
  claims(path: string): boolean | 'leaf';
  formatOf(file: Candidate): Format | undefined;
  /** The files that test this one, which need not exist. Whoever asks about a file is told their problems too. */
  testsOf?(path: string): readonly string[];
  /** By kind of symbol. */
  links: Readonly<Record<string, LinkKind>>;
  /** The names that a file defines by being there, as an asset does. */
  namesOf?(path: string): readonly Pick<DocumentSymbol, 'kind' | 'name' | 'scope'>[];
  /** What derives from a name, for renaming and copying. */
  naming?: Naming;
  /** Unclaimed files whose bytes the checks need. */
  alsoRead?(view: ProjectView): readonly string[];
  /** The checks of one file that look at others and that `links` cannot state: see `diagnose`. */
  checkFile?(document: Document, view: ProjectView): readonly Diagnostic[];
  /** The fix for one of a document's own diagnostics, if computing it needs the whole project. */
  fixFor?(diagnostic: Diagnostic, document: Document, view: ProjectView): FixPlan | undefined;
  /** The checks of the project as a whole: see `fileDiagnostic`. */
  checkProject?(view: ProjectView): readonly Diagnostic[];
  /** Looks at all that the checks found, for problems that have one cause. */
  findCauses?(diagnostics: readonly Diagnostic[], view: ProjectView): readonly Cause[];
  /** The file to use when the project is converted or drawn, such as an archive's level. */
  mainFile?(view: ProjectView): string | undefined;
  /** The whole project as the game sees it, as plain data. */
  resolve?(view: ProjectView): unknown;
  counts?(view: ProjectView): Record<string, number>;
  /** An SVG picture, if the project has anything to draw. */
  render?(view: ProjectView, options: RenderOptions): string | undefined;
  /** An SVG picture of one file or folder, where the project knows more than the file's format does. */
  renderPath?(path: string, view: ProjectView, options: RenderOptions): string | undefined;
}

/** A diagnostic about a file or folder as a whole. */
export function fileDiagnostic(
  file: string,
  problem: Pick<Diagnostic, 'code' | 'severity' | 'message' | 'hint' | 'fix'>,
): Diagnostic {
  const { message, hint } = problem;
  return {
    ...problem,
    message: shortenMessage(message),
    ...(hint && { hint: shortenMessage(hint) }),
    file,
    start: 0,
    end: 0,
    path: [],
  };
}
