import type { Document } from '@fl/core';
import { isMisread } from '@fl/core/internal';
import { count, type Terminal } from './terminal';

const MOST_SHOWN = 5;

/**
 * Tells on standard error of the errors in files that a command worked on regardless. Gives whether all of their
 * content could be read, and so whether the command's result is complete.
 */
export function mentionErrors(terminal: Terminal, documents: Iterable<readonly [string, Document]>): boolean {
  let [errors, isComplete] = [0, true];
  for (const [file, document] of documents) {
    const isPartial = document.unread.length > 0;
    isComplete &&= !isPartial && !isMisread(document);
    const found = document.diagnostics.filter(
      ({ severity }) => severity === 'error' || (isPartial && severity === 'warning'),
    );
    for (const diagnostic of found)
      if (errors++ < MOST_SHOWN) terminal.show({ ...diagnostic, file }, document, 'stderr');
  }
  if (errors > MOST_SHOWN) terminal.note(`${count(errors - MOST_SHOWN, 'more problem')}; fl check shows them all.`);
  return isComplete;
}
