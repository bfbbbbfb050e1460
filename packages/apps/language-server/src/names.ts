import type { ProjectSymbol } from '@fl/core';
import { findReferences, planRename, RefusalError } from '@fl/toolkit';
import { definitionsOf, symbolAt } from '@fl/toolkit/editor';
import { notesOf } from '@fl/toolkit/internal/refactor';
import type { OpenFile } from '@fl/toolkit/node/editor';
import {
  type Location,
  LSPErrorCodes,
  type Range,
  type ReferenceContext,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Client } from './client';
import { FILE_START, rangeIn } from './ranges';
import { toWorkspaceEdit } from './workspace-edit';

function locationsOf(open: OpenFile, symbols: readonly ProjectSymbol[], client: Client): Location[] {
  return symbols.flatMap(({ file, range, fromPath }) => {
    const path = open.locate(file);
    if (path === undefined) return [];
    const shown = fromPath ? undefined : open.fileAt(file);
    return { uri: client.uris.uriOf(path), range: shown ? rangeIn(shown, range) : FILE_START };
  });
}

export function definition(open: OpenFile, offset: number, client: Client): Location[] {
  const symbol = symbolAt(open.file.document, offset);
  return symbol ? locationsOf(open, definitionsOf(open.project, symbol), client) : [];
}

export function references(open: OpenFile, offset: number, context: ReferenceContext, client: Client): Location[] {
  const symbol = symbolAt(open.file.document, offset);
  if (!symbol) return [];
  const found = findReferences(open.project, symbol);
  return locationsOf(open, [...(context.includeDeclaration ? found.definitions : []), ...found.references], client);
}

export function prepareRename({ file }: OpenFile, offset: number): { range: Range; placeholder: string } | null {
  const symbol = symbolAt(file.document, offset);
  return symbol ? { range: rangeIn(file, symbol.range), placeholder: file.show(symbol.name) } : null;
}

function explain({ message, diagnostics: [first] }: RefusalError): string {
  const reason = first ? ` ${first.file}: ${first.message}` : '';
  const remedy = message.includes('--force') ? ' (--force is an option of fl rename.)' : '';
  return message + reason + remedy;
}

/** The edit that renames the name at an offset everywhere. Throws a `ResponseError` that says why it cannot be. */
export async function rename(
  open: OpenFile,
  offset: number,
  to: string,
  client: Client,
): Promise<{ edit: WorkspaceEdit; notes: string[] }> {
  try {
    const symbol = symbolAt(open.file.document, offset);
    if (!symbol) throw new RefusalError('There is no id or asset name here to rename.');
    const { project } = open;
    const plan = planRename(project, symbol, open.file.unshow(to), { otherTexts: await open.otherTexts() });
    const made = plan.newFiles.map(({ file, source, bytes }) => {
      const format = project.view.document(source)?.format;
      if (!format?.isText)
        throw new RefusalError(`This would create ${file}, which an editor cannot write. Use fl rename instead.`);
      return { file, edits: [{ start: 0, end: 0, text: format.parse(bytes).text }] };
    });
    const edit = toWorkspaceEdit(open, { edits: [...plan.edits, ...made], moves: plan.moves }, client);
    return { edit, notes: notesOf(plan) };
  } catch (error) {
    throw error instanceof RefusalError ? new ResponseError(LSPErrorCodes.RequestFailed, explain(error)) : error;
  }
}
