import type { Value } from '@fl/core';
import { entriesOf, isList, isRecord, isSamples } from '@fl/core/format';
import type { Difference, PixelChanges } from './difference';

/** Lists and records are truncated to this length. A scalar never is, because the change may be at its end. */
const LONGEST_GROUP = 100;

function spell(value: Value | undefined): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (isSamples(value)) return `${value.length} samples`;
  if (isList(value)) return `[${value.slice(0, LONGEST_GROUP).map(spell).join(', ')}]`;
  if (!isRecord(value)) return String(value);
  const entries = entriesOf(value).slice(0, LONGEST_GROUP);
  return `{${entries.map(([key, child]) => `${key}: ${spell(child)}`).join(', ')}}`;
}

/** A value on one line. */
export function brief(value: Value | undefined): string {
  const text = spell(value);
  return (isList(value) || isRecord(value)) && text.length > LONGEST_GROUP ? `${text.slice(0, LONGEST_GROUP)}…` : text;
}

function describePixels({ count, total, box, largestChange, first }: PixelChanges): string {
  const listed = first.map(({ x, y, before, after }) => `(${x}, ${y}) ${before} → ${after}`).join('; ');
  const area = `within ${box.width} × ${box.height} at (${box.x}, ${box.y}), by up to ${largestChange}`;
  return `${count} of ${total} pixels changed, ${area}: ${listed}${count > first.length ? '; …' : ''}`;
}

/** Describes a difference in one line, such as `tech[WEP_Laser].threat 2 → 3`. */
export function describeDifference(difference: Difference): string {
  const { kind, before, after, pixels } = difference;
  const path = difference.label ?? difference.path;
  if (pixels) return describePixels(pixels);
  if (kind === 'added') return `+ ${path} ${brief(after)}`;
  if (kind === 'removed') return `- ${path} ${brief(before)}`;
  if (kind === 'reordered') return `${path || 'the list'} is in another order`;
  if (before === undefined) return 'its content changed, in a part that fl does not read';
  return `${path} ${brief(before)} → ${brief(after)}`.trimStart();
}
