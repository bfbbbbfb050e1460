// A byte that is not valid UTF-8 is a lone surrogate in a value. Sheets and the YAML documents of the first release
// cannot store one, so they have U+FFFD instead. That must not be read back as an edit.
import type { Value } from '@fl/core';
import { entriesOf, isList, isRecord, setKey } from '@fl/core/format';

export function hasStrayBytes(text: string): boolean {
  return /\p{Surrogate}/u.test(text);
}

/** A text as it is once it has been saved as UTF-8. */
export function asSaved(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd');
}

function* textsIn(value: Value | undefined): Generator<string> {
  if (typeof value === 'string') yield value;
  else if (isList(value)) for (const item of value) yield* textsIn(item);
  else if (isRecord(value)) for (const entry of entriesOf(value)) yield* textsIn(entry);
}

/** Restores the stray bytes in each text that differs from a text in `original` only by having lost them. */
export function withStrayBytes(value: Value, original: Value): Value {
  const texts = new Set(textsIn(original));
  const bySaved = new Map([...texts].filter(hasStrayBytes).map((text) => [asSaved(text), text]));
  const anywhere = (text: string): string => (texts.has(text) ? text : (bySaved.get(text) ?? text));
  const restore = (now: Value, old: Value | undefined): Value => {
    if (typeof now === 'string') return typeof old === 'string' && asSaved(old) === now ? old : anywhere(now);
    if (isList(now)) return now.map((item, index) => restore(item, isList(old) ? old[index] : undefined));
    if (!isRecord(now)) return now;
    const record = {};
    for (const [savedKey, child] of entriesOf(now)) {
      const key = anywhere(savedKey);
      setKey(record, key, restore(child, isRecord(old) ? old[key] : undefined));
    }
    return record;
  };
  return restore(value, original);
}
