import type { Diagnostic } from '@fl/core';
import { joined } from './paths';

/** A diagnostic with something put before each of its paths. */
export function prefixed(diagnostic: Diagnostic, prefix: string): Diagnostic {
  if (prefix === '') return diagnostic;
  const move = <T extends { file: string }>(located: T): T => ({ ...located, file: joined(prefix, located.file) });
  const { related, fix } = diagnostic;
  return {
    ...move(diagnostic),
    ...(related && { related: related.map(move) }),
    ...(fix && {
      fix: {
        title: fix.title,
        safe: fix.safe,
        get edits() {
          return fix.edits;
        },
        get elsewhere() {
          return fix.elsewhere.map(move);
        },
      },
    }),
  };
}
