import type { Severity, Span } from '@fl/core';
import { type Reporter, spellNumber } from '@fl/core/format';

/** A hand-kept count that disagrees with its list. */
export interface Miscount {
  /** The list, as the file names it. */
  name: string;
  span: Span;
  spelling: string;
  found: number;
  /** Lines among the items that could not be read, any of which may be meant as an item. */
  skipped: number;
  severity: Severity;
  /** What follows from it, as a sentence. */
  outcome: string;
  /** Another fault may have misled the reader about where the list ends. */
  isDoubtful?: boolean;
}

/** What a count should be: the items, and as many unreadable lines as the old count made room for. */
export function countFor(items: number, old: { declared: number; found: number; skipped: number }): number {
  return items + Math.max(0, Math.min(old.skipped, old.declared - old.found));
}

/** Reports a count unless the items, with or without the unreadable lines among them, add up to it. */
export function checkCount(report: Reporter<'map/wrong-count'>, count: Miscount): void {
  const { name, span, spelling, found, skipped } = count;
  const declared = Number(spelling);
  if (declared >= found && declared <= found + skipped) return;
  const message = `${name} has the count ${spelling}, but ${found === 1 ? '1 item follows' : `${found} items follow`}. ${count.outcome}`;
  const edits = [{ ...span, text: spellNumber(found, spelling) }];
  report[count.severity]('map/wrong-count', span, message, {
    hint: `Change the count to ${found}. If items were deleted or added by mistake, fix the list instead.`,
    fix: { title: `Change the count to ${found}`, safe: skipped === 0 && !count.isDoubtful, edits },
  });
}
