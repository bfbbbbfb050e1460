import { type Diagnostic, type Document, type Edit, EditError, type FileEdits, type Project } from '@fl/core';
import { applyEdits } from '@fl/core/format';

/** The part of a workspace that fixing needs. Importing `Workspace` would be circular. */
interface Fixable<Next = unknown> {
  readonly documents: ReadonlyMap<string, Document>;
  projectOf(path: string): { prefix: string; project: Project } | undefined;
  with(path: string, contents: Uint8Array | string): Next;
}

/** The edits of a diagnostic's fix, for each file that it changes. */
export function editsOf({ file, fix }: Diagnostic): FileEdits[] {
  return [{ file, edits: fix?.edits ?? [] }, ...(fix?.elsewhere ?? [])].filter(({ edits }) => edits.length > 0);
}

/** A file's bytes, if the workspace itself has it and not just a base. */
export function bytesIn(workspace: Fixable, path: string): Uint8Array | undefined {
  const owner = workspace.projectOf(path);
  const inner = path.slice(owner?.prefix.length);
  return owner?.project.view.layerOf(inner) === 0 ? owner.project.view.bytes(inner) : undefined;
}

/** Adjacent edits conflict too, because each assumes that the text around it does not change. */
function clashes(a: Edit, b: Edit, areAdditions: boolean): boolean {
  if (areAdditions && a.start === a.end && b.start === b.end) return false;
  return a.start <= b.end && b.start <= a.end;
}

/** The fixes that can be applied together. The others must be computed again afterwards. */
export function compatible(workspace: Fixable, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const taken = new Map<string, Edit[]>();
  return diagnostics.filter((diagnostic) => {
    const parts = editsOf(diagnostic);
    const isFree = parts.every(({ file, edits }) => {
      // Many files may each add a line to one list. Two fixes cannot both make the same file.
      const areAdditions = file !== diagnostic.file && workspace.documents.has(file);
      return !taken.get(file)?.some((other) => edits.some((edit) => clashes(edit, other, areAdditions)));
    });
    for (const { file, edits } of isFree ? parts : []) taken.set(file, (taken.get(file) ?? []).concat(edits));
    return isFree;
  });
}

/** The workspace after some compatible fixes. Throws an `EditError` if they cannot be written. */
export function withFixes<W extends Fixable<W>>(workspace: W, diagnostics: readonly Diagnostic[]): W {
  const byFile = new Map<string, Edit[]>();
  for (const { file, edits } of diagnostics.flatMap(editsOf)) byFile.set(file, (byFile.get(file) ?? []).concat(edits));
  let fixed = workspace;
  for (const [file, edits] of byFile) {
    const document = workspace.documents.get(file);
    const owner = workspace.projectOf(file);
    if (!owner || (!document && owner.project.view.layerOf(file.slice(owner.prefix.length)) === 0))
      throw new EditError([], `${file} could not be read.`);
    // As text, a new file takes the encoding of the base's file that it replaces.
    fixed = fixed.with(file, document ? document.apply(edits).bytes() : applyEdits('', edits));
  }
  return fixed;
}
