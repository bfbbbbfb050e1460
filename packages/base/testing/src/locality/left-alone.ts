import { type Document, equal, valueAt } from '@fl/core';
import { decode, isList } from '@fl/core/format';
import { withDistinctItems } from '../distinct';
import { LawViolation } from '../law';
import { eachValue } from '../paths';
import type { Operation, Step } from '../step';
import { checkCommentsGo, checkCommentsStay } from './comments';
import { keepsEncoding } from './scalar-edit';
import { Trace } from './trace';
import { checkUntouchedEntries } from './untouched-entries';

function fail(detail: string): never {
  throw new LawViolation('edits are local', detail);
}

function lineEndings({ text }: Document): Set<string> {
  return new Set(text.match(/\r\n?|\n/g));
}

function checkUnread(before: Document, after: Document): void {
  if (before.unread.length === 0) return;
  // Removing a key removes its repeats too, though they are not in the value.
  const repeats = before.diagnostics.filter(({ code }) => code.endsWith('/duplicate-key'));
  // Once the last accent that told is gone, the same bytes are decoded another way.
  const text =
    before.encoding && before.encoding !== after.encoding ? decode(after.bytes(), before.encoding) : after.text;
  for (const { start, end } of before.unread) {
    if (repeats.some((repeat) => repeat.start >= start && repeat.start < end)) continue;
    if (!text.includes(before.text.slice(start, end).trim())) fail('text that could not be parsed is changed');
  }
}

/** Removing either of two equal scalars leaves the same draft, so a writer cannot know which was meant. */
function removesEqualScalar(root: unknown, { kind, path }: Operation): boolean {
  const list = valueAt(root, path.slice(0, -1));
  const item = valueAt(root, path);
  if (kind !== 'remove' || !isList(list) || typeof item === 'object') return false;
  return list.filter((other) => Object.is(other, item)).length > 1;
}

/** Only `edit` knows which list item is which. Shrinking a step may make items equal that were drawn distinct. */
function isTraceable({ value }: Document, { method, operations }: Step): boolean {
  if (operations.some((operation) => removesEqualScalar(value, operation))) return false;
  return method === 'edit' && equal(withDistinctItems(value, operations), operations);
}

/** Law 4, for any step in a text: what it does not name keeps its spelling, comments, encoding and line endings. */
export function checkLeftAlone(before: Document, after: Document, step: Step, isWellFormed: () => boolean): void {
  if (!before.format.isText) return;
  if (!keepsEncoding(before, after)) fail('the encoding changed');
  checkUnread(before, after);
  const bringsBreak = [...eachValue(step.operations)].some(
    ([, value]) => typeof value === 'string' && /[\r\n]/.test(value),
  );
  if (lineEndings(before).size === 1 && lineEndings(after).size > 1 && !bringsBreak && isWellFormed())
    fail('the line endings are now mixed');
  if (before.unread.length > 0 || before.encoding !== after.encoding || !isTraceable(before, step)) return;

  const trace = new Trace(before.value, step.operations);
  checkCommentsStay(before, after, trace);
  checkUntouchedEntries(before, after, step.operations, trace);
  // With a second operation, a removal may be half of a rename, which keeps the comments.
  const [only, second] = step.operations;
  if (only?.kind === 'remove' && !second && trace.gone.length > 0) checkCommentsGo(before, after, only.path, trace);
}
