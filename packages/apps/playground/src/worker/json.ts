import { type Document, equal, fromJson, type Path } from '@fl/core';
import { toJsonDocument } from '@fl/toolkit';
import type { JsonText, Outcome } from '../protocol';
import { withDraft } from './edits';
import { isWritable } from './file-view';
import type { Session } from './session';

async function documentAt({ work }: Session, path: string): Promise<Document> {
  const document = await work.document(path);
  if (!document) throw new Error('fl does not recognise the format of this file.');
  return document;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`Nothing was written, because that is not valid JSON. ${(error as Error).message}`);
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Makes a draft's changes to a value that has itself changed since. Where both changed one plain value, the draft wins. */
function rebased(basis: unknown, draft: unknown, current: unknown): unknown {
  if (equal(basis, current) || equal(draft, current)) return draft;
  if (equal(basis, draft)) return current;
  if (isRecord(basis) && isRecord(draft) && isRecord(current)) {
    const own = (record: Record<string, unknown>, key: string) =>
      Object.hasOwn(record, key) ? record[key] : undefined;
    const entries = Object.keys({ ...current, ...draft }).map((key) => [
      key,
      rebased(own(basis, key), own(draft, key), own(current, key)),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (Array.isArray(basis) && Array.isArray(draft) && Array.isArray(current)) {
    if (draft.length === basis.length && current.length === basis.length)
      return basis.map((item, index) => rebased(item, draft[index], current[index]));
  } else if (typeof draft !== 'object' && typeof current !== 'object' && current !== undefined) return draft;
  throw new Error(
    'Nothing was written, because the same part of the file has changed since you edited its JSON. Undo that change, or discard the JSON.',
  );
}

export async function read(session: Session, path: string, wantsResolved: boolean): Promise<JsonText> {
  const document = await documentAt(session, path);
  const canResolve = document.format.resolve !== undefined;
  const isResolved = wantsResolved && canResolve;
  const { value, partial = false } = toJsonDocument(document, { resolved: isResolved });
  const text = JSON.stringify(value, null, 2);
  const draft = session.work.edits.drafts.get(path);
  const texts = draft && !isResolved ? draft : { text, basis: text };
  return {
    ...texts,
    isResolved,
    canResolve,
    isPartial: partial,
    isWritable: isWritable(document),
    hasDraft: draft !== undefined,
  };
}

function lineCount(value: unknown): number {
  return JSON.stringify(value, null, 2).split('\n').length;
}

/** The line of a file's JSON on which a value starts, from 1; that of the nearest one around it, if it is missing. */
export async function lineOf(session: Session, path: string, valuePath: Path): Promise<number> {
  let value: unknown = toJsonDocument(await documentAt(session, path)).value;
  let line = 1;
  for (const step of valuePath) {
    const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    const index = entries.findIndex(([key]) => key === String(step));
    if (index < 0) break;
    line += 1 + entries.slice(0, index).reduce((lines, [, earlier]) => lines + lineCount(earlier ?? null), 0);
    value = entries[index]?.[1];
  }
  return line;
}

/** Writes a file's draft to it: only what the user changed in the draft. */
export async function write(session: Session, path: string): Promise<Outcome> {
  const { work } = session;
  const draft = work.edits.drafts.get(path);
  if (!draft) return { message: 'Nothing changed.', paths: [] };
  const document = await documentAt(session, path);
  const current = JSON.parse(JSON.stringify(toJsonDocument(document).value));
  const value = rebased(JSON.parse(draft.basis), parseJson(draft.text), current);
  const updated = document.update(fromJson(value) as never);
  const bytes = updated.format.isText ? work.encode(path, updated.text) : updated.bytes();
  const edits = await work.plan({ writes: [{ path, bytes }] });
  return session.commit(`Wrote the JSON to ${path}`, withDraft(edits, path, undefined));
}

export function discard(session: Session, path: string): Promise<Outcome> {
  return session.commit(`Discarded the JSON of ${path}`, withDraft(session.work.edits, path, undefined));
}
