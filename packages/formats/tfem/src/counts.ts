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
  /** Another problem may have misled the reader about where the list ends. */
  isDoubtful?: boolean;
}

/** What a count should be: the items, and as many unreadable lines as the old count made room for. */
export function countFor(items: number, old: { declared: number; found: number; skipped: number }): number {
  return items + Math.max(0, Math.min(old.skipped, old.declared - old.found));
}

/** The message, the hint and the title of the fix for a wrong count. */
export function describeMiscount(name: string, declared: string | number, found: number, outcome: string) {
  const items = found === 1 ? '1 item follows' : `${found} items follow`;
  const title = `Change the count to ${found}`;
  const hint = `${title}. If items were deleted or added by mistake, fix the list instead.`;
  return { message: `${name} has the count ${declared}, but ${items}. ${outcome}`, hint, title };
}

/** Reports a count unless the items, with or without the unreadable lines among them, add up to it. */
export function checkCount(report: Reporter<'map/wrong-count'>, count: Miscount): void {
  const { name, span, spelling, found, skipped } = count;
  const declared = Number(spelling);
  if (declared >= found && declared <= found + skipped) return;
  const { message, hint, title } = describeMiscount(name, spelling, found, count.outcome);
  const edits = [{ ...span, text: spellNumber(found, spelling) }];
  report[count.severity]('map/wrong-count', span, message, {
    hint,
    fix: { title, safe: skipped === 0 && !count.isDoubtful, edits },
  });
}
