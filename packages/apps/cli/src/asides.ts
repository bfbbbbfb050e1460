import type { Document } from '@fl/core';
import { isMisread } from '@fl/core/internal';
import { count, type Terminal } from './terminal';

const MOST_SHOWN = 5;

/** The errors, and for a partly read file whatever else explains that, so that status 1 never comes without a word. */
function worthMentioning({ diagnostics, unread }: Document): Document['diagnostics'] {
  if (unread.length === 0) return diagnostics.filter(({ severity }) => severity === 'error');
  const serious = diagnostics.filter(({ severity }) => severity !== 'info');
  return serious.length > 0 ? serious : diagnostics;
}

/**
 * Tells on standard error of the errors in files that a command worked on regardless. Gives whether all of their
 * content could be read, and so whether the command's result is complete.
 */
export function mentionErrors(terminal: Terminal, documents: Iterable<readonly [string, Document]>): boolean {
  let [errors, isComplete] = [0, true];
  for (const [file, document] of documents) {
    isComplete &&= document.unread.length === 0 && !isMisread(document);
    for (const diagnostic of worthMentioning(document))
      if (errors++ < MOST_SHOWN) terminal.show({ ...diagnostic, file }, document, 'stderr');
  }
  if (errors > MOST_SHOWN) terminal.note(`${count(errors - MOST_SHOWN, 'more problem')}; fl check shows them all.`);
  return isComplete;
}
