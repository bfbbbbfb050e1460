import type { Edit, FileEdits, FileMove } from '@fl/core';
import { applyEdits } from '@fl/core/format';
import { RefusalError } from '@fl/toolkit';
import type { OpenFile } from '@fl/toolkit/node/editor';
import { CreateFile, RenameFile, TextDocumentEdit, type TextEdit, type WorkspaceEdit } from 'vscode-languageserver';
import type { Client } from './client';
import { FILE_START, rangeIn } from './ranges';

/** Changes to a project, by paths from its top. Edits to a file that does not exist create that file. */
export interface Changes {
  edits: readonly FileEdits[];
  moves?: readonly FileMove[];
}

function textEditsOf(open: OpenFile, inner: string, edits: readonly Edit[]): TextEdit[] {
  const file = open.fileAt(inner);
  return edits.map((edit) => {
    if (!file || !('text' in edit))
      throw new RefusalError(`This would change ${inner}, which an editor cannot edit. Use fl rename instead.`);
    return { range: rangeIn(file, edit), newText: file.show(edit.text) };
  });
}

/** Throws a `RefusalError` for changes that this editor cannot make, since making a part of them would do harm. */
export function toWorkspaceEdit(open: OpenFile, { edits, moves = [] }: Changes, client: Client): WorkspaceEdit {
  const uriOf = (inner: string): string => client.uris.uriOf(open.pathOf(inner));
  const steps: (TextDocumentEdit | CreateFile | RenameFile)[] = [];
  for (const { file, edits: own } of edits.filter((one) => one.edits.length > 0)) {
    const target = { uri: uriOf(file), version: client.versions.get(open.pathOf(file)) ?? null };
    if (open.project.view.layerOf(file) === 0) {
      steps.push(TextDocumentEdit.create(target, textEditsOf(open, file, own)));
      continue;
    }
    if (!client.can('create'))
      throw new RefusalError(`This would create ${file}, but this editor cannot create files. Use fl rename instead.`);
    const newText = applyEdits('', own);
    steps.push(CreateFile.create(target.uri), TextDocumentEdit.create(target, [{ range: FILE_START, newText }]));
  }
  for (const { from, to } of moves) {
    if (!client.can('rename'))
      throw new RefusalError(`This would move ${from}, but this editor cannot move files. Use fl rename instead.`);
    steps.push(RenameFile.create(uriOf(from), uriOf(to)));
  }
  const plain = steps.filter(TextDocumentEdit.is);
  if (plain.length < steps.length || client.capabilities.workspace?.workspaceEdit?.documentChanges)
    return { documentChanges: steps };
  return { changes: Object.fromEntries(plain.map((step) => [step.textDocument.uri, step.edits])) };
}
