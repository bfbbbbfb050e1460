import { EditError } from '../value/edit-error';
import type { Edit } from './span';

/** Joins runs of bytes. */
export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** Applies edits given in any order. Insertions at one offset keep the order they came in. */
export function applyEdits<Content extends string | Uint8Array>(content: Content, edits: readonly Edit[]): Content {
  const isText = typeof content === 'string';
  const part = (start: number, end?: number) => (isText ? content.slice(start, end) : content.subarray(start, end));
  const parts: (string | Uint8Array)[] = [];
  let at = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const { start, end } = edit;
    if (!(Number.isInteger(start) && Number.isInteger(end) && start >= at && end >= start && end <= content.length)) {
      throw new EditError([], `the edit from ${start} to ${end} overlaps another edit or is outside the document.`);
    }
    if ('text' in edit !== isText)
      throw new EditError([], `each edit of this format must have "${isText ? 'text' : 'bytes'}".`);
    parts.push(part(at, start), 'text' in edit ? edit.text : edit.bytes);
    at = end;
  }
  parts.push(part(at));
  return (isText ? parts.join('') : concatBytes(parts as Uint8Array[])) as Content;
}
