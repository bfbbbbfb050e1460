import { findUnencodable } from '@fl/core/format';
import { Diagnostic, type Disposable, languages, Range, type TextDocument, workspace } from 'vscode';
import type { GameFiles } from './game-files';

const MOST_MARKED = 100;

function unsavableIn(document: TextDocument): Diagnostic[] {
  if (document.encoding !== 'windows1252') return [];
  const marks: Diagnostic[] = [];
  for (const { 0: char, index } of document.getText().matchAll(/[^\0-\x7f\xa0-\xff]/gu)) {
    if (!findUnencodable(char, 'windows-1252')) continue;
    const range = new Range(document.positionAt(index), document.positionAt(index + char.length));
    const mark = new Diagnostic(
      range,
      `Windows-1252 has no "${char}", so it will be lost when you save. Use another character.`,
    );
    mark.source = 'fl';
    if (marks.push(mark) === MOST_MARKED) break;
  }
  return marks;
}

/** Marks the characters that VS Code would silently save as question marks. */
export function markUnsavable(files: GameFiles): Disposable[] {
  const marks = languages.createDiagnosticCollection('fl encoding');
  const update = (document: TextDocument): void => {
    if (files.has(document)) marks.set(document.uri, unsavableIn(document));
  };
  return [
    marks,
    files.onDidFind(update),
    workspace.onDidChangeTextDocument(({ document }) => update(document)),
    workspace.onDidSaveTextDocument(update),
    workspace.onDidCloseTextDocument(({ uri }) => marks.delete(uri)),
  ];
}
