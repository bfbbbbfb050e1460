import type { Slot } from '@fl/core';
import type { Completion } from './trial';

/** The keywords that a format gives for a slot. */
export function termsIn({ range, terms }: Slot): Completion[] {
  return terms.map(({ word, meaning, form }) => ({
    kind: 'value',
    label: word,
    text: word,
    range,
    meaning,
    ...(form !== undefined && { detail: form }),
  }));
}
