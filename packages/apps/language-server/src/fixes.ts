import { lineEnd, lineStart } from '@fl/core/format';
import { RefusalError } from '@fl/toolkit';
import type { OpenFile } from '@fl/toolkit/node/editor';
import { type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import type { Client } from './client';
import { toDiagnostic } from './diagnostics';
import { offsetIn } from './ranges';
import { toWorkspaceEdit } from './workspace-edit';

/** Working out a fix parses the file again, and a selection may take in a thousand. */
const MOST_FIXES = 30;

/** The fixes for the problems on the lines of a range. */
export function quickFixes(open: OpenFile, { range, context }: CodeActionParams, client: Client): CodeAction[] {
  if (context.only && !context.only.includes(CodeActionKind.QuickFix)) return [];
  const { file } = open;
  const { text, path } = file.document;
  const from = lineStart(text, offsetIn(file, range.start));
  const to = lineEnd(text, offsetIn(file, range.end));
  const near = open.diagnostics.filter(({ start, end, fix }) => fix && start <= to && end >= from);
  return near.slice(0, MOST_FIXES).flatMap((found) => {
    const { fix } = found;
    if (!fix || fix.edits.length + fix.elsewhere.length === 0) return [];
    try {
      const edit = toWorkspaceEdit(open, { edits: [{ file: path, edits: fix.edits }, ...fix.elsewhere] }, client);
      const diagnostics = [toDiagnostic(file, found)];
      return { title: fix.title, kind: CodeActionKind.QuickFix, isPreferred: fix.safe, diagnostics, edit };
    } catch (error) {
      if (error instanceof RefusalError) return [];
      throw error;
    }
  });
}
