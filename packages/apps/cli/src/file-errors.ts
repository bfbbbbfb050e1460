import { type Diagnostic, type Document, equal, valueAt } from '@fl/core';
import { counted, isMisread } from '@fl/core/internal';
import { addedDiagnostics } from '@fl/toolkit/internal';
import type { Terminal } from './terminal';

const MOST_SHOWN = 5;

type Mention = readonly [Diagnostic, Document];

/** The errors, and for a partly read file whatever else explains that, so that status 1 always has a reason. */
function worthMentioning({ diagnostics, unread }: Document): Document['diagnostics'] {
  if (unread.length === 0) return diagnostics.filter(({ severity }) => severity === 'error');
  const serious = diagnostics.filter(({ severity }) => severity !== 'info');
  return serious.length > 0 ? serious : diagnostics;
}

function isReadInFull(document: Document): boolean {
  return document.unread.length === 0 && !isMisread(document);
}

/** The problems that an edit added, and those of a value that it changed in place. */
function relatedToEdit(problems: readonly Diagnostic[], before: Document, after: Document): Diagnostic[] {
  if (before === after || problems.length === 0) return [];
  const added = new Set(addedDiagnostics(before.diagnostics, problems));
  const isChanged = ({ code, path }: Diagnostic): boolean =>
    typeof valueAt(after.value, path) !== 'object' &&
    valueAt(before.value, path) !== valueAt(after.value, path) &&
    before.diagnostics.some((old) => old.code === code && equal(old.path, path));
  return problems.filter((found) => added.has(found) || isChanged(found));
}

function showSome(terminal: Terminal, mentions: readonly Mention[]): void {
  for (const [diagnostic, document] of mentions.slice(0, MOST_SHOWN)) terminal.show(diagnostic, document, 'stderr');
  const more = mentions.length - MOST_SHOWN;
  if (more > 0) terminal.note(`${counted(more, 'more problem')}. Run fl check to see them all.`);
}

/**
 * Prints, on standard error, the errors in files that a command used despite them. Returns whether all of their content
 * could be read, which means that the command's result is complete.
 */
export function mentionErrors(terminal: Terminal, documents: Iterable<readonly [string, Document]>): boolean {
  const shown: Mention[] = [];
  let isComplete = true;
  for (const [file, document] of documents) {
    isComplete &&= isReadInFull(document);
    for (const diagnostic of worthMentioning(document)) shown.push([{ ...diagnostic, file }, document]);
  }
  showSome(terminal, shown);
  return isComplete;
}

/**
 * Like `mentionErrors`, for a command that wrote or converted files. Errors that a file had already, and that did not
 * hinder the command, are only counted. All errors of a file without a `before` are new.
 */
export function mentionNewErrors(
  terminal: Terminal,
  files: Iterable<readonly [file: string, after: Document, before: Document | undefined]>,
): boolean {
  const shown: Mention[] = [];
  let isComplete = true;
  let old = 0;
  for (const [file, after, before] of files) {
    const all = worthMentioning(after);
    const related = before && isReadInFull(after) ? relatedToEdit(all, before, after) : all;
    isComplete &&= isReadInFull(after);
    old += all.length - related.length;
    for (const diagnostic of related) shown.push([{ ...diagnostic, file }, after]);
  }
  showSome(terminal, shown);
  if (old > 0) terminal.note(`${counted(old, 'error')} existed before this command. Run fl check for details.`);
  return isComplete;
}
