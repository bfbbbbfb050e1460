import { EditError, type Path, type TextEdit } from '@fl/core';
import { applyEdits } from '@fl/core/format';
import { visit } from 'yaml';
import { compose, withoutLoneReturns } from './compose';

/** The header of a block scalar whose text includes the blank lines after it. */
const KEEPS = /[|>]\d?\+/;

function keptTexts(text: string, nesting: number): string[] {
  const stream = compose(withoutLoneReturns(text), nesting);
  const texts: string[] = [];
  for (const { document } of 'documents' in stream ? stream.documents : []) {
    visit(document, {
      Scalar(_, { source = '', srcToken }) {
        if (srcToken?.type === 'block-scalar' && KEEPS.test(text.slice(srcToken.offset, srcToken.offset + 3)))
          texts.push(source);
      },
    });
  }
  return texts;
}

/** Throws for edits that would give a `|+` scalar more or fewer blank lines, which elsewhere are only layout. */
export function requireKeptLines(text: string, edits: readonly TextEdit[], path: Path, nesting: number): void {
  if (!KEEPS.test(text)) return;
  const before = new Set(keptTexts(text, nesting));
  if (keptTexts(applyEdits(text, edits), nesting).every((kept) => before.has(kept))) return;
  throw new EditError(
    path,
    'it would change the blank lines that a "|+" or ">+" text keeps. Put that in quotes first.',
  );
}
