import { recogniseAcrossCopies } from '../across-copies';
import type { TextEdit } from '../text/span';
import type { Change } from '../value/diff';
import { EditError } from '../value/edit-error';
import type { Path } from '../value/path';
import { isList, isRecord, show, type Value } from '../value/value';
import type { Decoded, Reading } from './syntax';

/** The refusal for the first key or string that the file's encoding cannot hold, if there is one. */
export function findUnwritable(values: Iterable<[Path, Value]>, decoded: Decoded<unknown>): EditError | undefined {
  if (!decoded.unwritable) return undefined;
  type Found = { path: Path; reason: string } | undefined;
  const searchEntry = (step: string | number, child: Value | undefined): Found => {
    const found = search(step) ?? search(child);
    return found && { path: [step, ...found.path], reason: found.reason };
  };
  const search = (value: Value | undefined): Found => {
    if (typeof value === 'string') {
      const reason = decoded.unwritable?.(value);
      return reason ? { path: [], reason } : undefined;
    }
    let found: Found;
    if (isList(value)) {
      for (let index = 0; index < value.length; index++) found ??= searchEntry(index, value[index]);
    } else if (isRecord(value)) {
      for (const key in value) if (value[key] !== undefined) found ??= searchEntry(key, value[key]);
    }
    return found;
  };
  for (const [path, value] of values) {
    const found = search(path.at(-1)) ?? search(value);
    if (found) return new EditError([...path, ...found.path], found.reason);
  }
  return undefined;
}

/** The refusal for a valid text whose bytes would be decoded as another text. */
export function explainMisdecoding(path: Path): EditError {
  return new EditError(
    path,
    'the edited file would be too large, or would be mistaken for binary data or another encoding.',
  );
}

/** An edit was written, and then refused because the result did not read back. A syntax did not foresee it. */
export class ReadBackError extends EditError {
  static {
    recogniseAcrossCopies(ReadBackError, 'ReadBackError');
  }
}

/** The refusal for a value that does not read back as written, given the change from wanted to read. */
export function explainMismatch(mismatch: Change): EditError {
  const { path } = mismatch;
  if (mismatch.kind === 'replace') {
    return new ReadBackError(path, `${show(mismatch.before)} would be read back as ${show(mismatch.after)}.`);
  }
  const [inner] = mismatch.changed.values();
  if (inner) return explainMismatch(inner);
  if (mismatch.kind === 'list') {
    const { before, after } = mismatch;
    const outcome =
      before.length === after.length ? 'as different items, or in a different order' : `as ${after.length}`;
    return new ReadBackError(path, `its ${before.length} items would be read back ${outcome}.`);
  }
  const [lost] = mismatch.removed;
  if (lost !== undefined) return new ReadBackError([...path, lost], 'it would be lost when the file is read back.');
  return new ReadBackError(
    [...path, ...mismatch.added.slice(0, 1)],
    'it would still be present when the file is read back.',
  );
}

/** Whether edits drop or change any text that could not be parsed. Moving it whole does neither. */
export function losesUnread(text: string, edits: readonly TextEdit[], { unread, isRepeat }: Reading): boolean {
  if (unread.length === 0) return false;
  const sorted = edits.toSorted((a, b) => a.start - b.start);
  const written = sorted.map((edit) => edit.text).join('');
  let first = 0;
  return unread.some((span) => {
    while ((sorted[first]?.end ?? Number.POSITIVE_INFINITY) <= span.start) first++;
    for (let index = first, edit = sorted[index]; edit && edit.start < span.end; edit = sorted[++index]) {
      const replaced = text.slice(Math.max(span.start, edit.start), Math.min(span.end, edit.end));
      if (!written.includes(replaced.trim())) return !isRepeat?.(span);
    }
    return false;
  });
}
