import { EditError, type TextEdit, type Value } from '@fl/core';
import { applyEdits, type Change } from '@fl/core/format';
import { visit } from 'yaml';
import { compose, withoutLoneReturns } from './compose';

const HEADER = /[|>][-+\d]{0,2}[ \t]*(?:#|$)/m;

function blockTexts(text: string, nesting: number): string[] {
  const stream = compose(withoutLoneReturns(text), nesting);
  const texts: string[] = [];
  for (const { document } of 'documents' in stream ? stream.documents : []) {
    visit(document, {
      Scalar(_, { source = '', srcToken }) {
        if (srcToken?.type === 'block-scalar') texts.push(source);
      },
    });
  }
  return texts;
}

function replacements(change: Change): Value[] {
  return change.kind === 'replace' ? [change.after] : [...change.changed.values()].flatMap(replacements);
}

/**
 * Throws for edits after which a block scalar would gain or lose lines that elsewhere are only layout: a comment or
 * blanks indented as far as its text, or the empty lines that `|+` keeps.
 */
export function requireBlockTexts(text: string, edits: readonly TextEdit[], change: Change, nesting: number): void {
  const movesLines = edits.some((edit) => /[\r\n]/.test(edit.text + text.slice(edit.start, edit.end)));
  if (!movesLines || !HEADER.test(text)) return;
  const meant = [...blockTexts(text, nesting), ...replacements(change)].filter((value) => typeof value === 'string');
  const exact = new Set(meant);
  const stems = new Set(meant.map(stemOf));
  if (blockTexts(applyEdits(text, edits), nesting).some((block) => !exact.has(block) && stems.has(stemOf(block)))) {
    throw new EditError(
      change.path,
      'the blank or comment lines after a "|" or ">" text would become part of that text, or be cut from it. Put the text in quotes first.',
    );
  }
}

/** A text up to its first `#`, without final white space: what such lines leave as it was. */
function stemOf(text: string): string {
  return (text.split('#', 1)[0] ?? '').trimEnd();
}
