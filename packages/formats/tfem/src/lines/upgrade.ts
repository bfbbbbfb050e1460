import type { Value } from '@fl/core';
import { entriesOf, getKey, isList, isRecord, setKey } from '@fl/core/format';

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROLS = /[\x01-\x08\x0e-\x1f]+/;

/** The first release read control bytes as spaces. This restores them in each name that it stored that way. */
export function withCompleteNames(stored: Value | undefined, today: Value | undefined): Value | undefined {
  if (typeof today === 'string' && CONTROLS.test(today)) {
    const shortened = today.split(CONTROLS).find((part) => part !== '') ?? '';
    return (stored ?? '') === shortened ? today : stored;
  }
  if (isList(stored) && isList(today))
    return stored.map((item, index) => withCompleteNames(item, today[index]) as Value);
  if (!isRecord(stored) || !isRecord(today)) return stored;
  const record = { ...stored };
  for (const [key, child] of entriesOf(today)) {
    const whole = withCompleteNames(getKey(stored, key), child);
    if (whole !== undefined) setKey(record, key, whole);
  }
  return record;
}
