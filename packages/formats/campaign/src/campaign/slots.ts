import type { Slot } from '@fl/core';
import { lineStart, type Subject } from '@fl/core/format';
import { fieldAt } from '@fl/core/schema';
import { type Campaign, schema } from './schema';

const BEFORE_THEATER = /^[^#]*(?<![\w-])(theater|unlock):[ \t]+["']?([\w.:-]*)$/;
const PATHS = { theater: ['story', 0, 'theater'], unlock: ['story', 0, 'on_complete', 'unlock'] };

/**
 * Completes a story's theater with the campaign's own theaters. The game would reject any other theater of the pack.
 */
export function theaterSlotAt({ document: { text }, value }: Subject<Campaign>, offset: number): Slot | undefined {
  const [, key, typed = ''] = BEFORE_THEATER.exec(text.slice(lineStart(text, offset), offset)) ?? [];
  if (key !== 'theater' && key !== 'unlock') return undefined;
  const [rest = ''] = /^[\w.:-]*/.exec(text.slice(offset)) ?? [];
  const meaning = fieldAt(schema.root, PATHS[key])?.description ?? '';
  const ids = value.dynamic?.theaters?.flatMap((theater) => theater?.id || []) ?? [];
  return {
    range: { start: offset - typed.length, end: offset + rest.length },
    name: key,
    meaning,
    terms: ids.map((word) => ({ word, meaning })),
  };
}
