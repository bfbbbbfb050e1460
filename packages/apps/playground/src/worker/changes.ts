import { describeDifference, diffDocuments, unifiedDiff } from '@fl/toolkit';
import type { FileChange, Outcome } from '../protocol';
import { changedPaths, withDraft } from './edits';
import type { Session } from './session';
import type { Work } from './work';

const MOST_LINES = 2000;

async function notesOn(work: Work, path: string): Promise<string[]> {
  const { origins, drafts } = work.edits;
  const origin = origins.get(path);
  const notes = drafts.has(path) ? ['Its JSON was edited, and is not yet written to the file.'] : [];
  if (!work.paths.has(path)) return ['Deleted.'];
  if (origin !== undefined) return [`Moved from ${origin}.`, ...notes];
  return (await work.originalBytes(path)) ? notes : ['New file.', ...notes];
}

async function changeOf(work: Work, path: string): Promise<FileChange> {
  const notes = await notesOn(work, path);
  const change = { path, isDeleted: !work.paths.has(path), notes, patch: undefined };
  const before = work.originalDocument(path);
  const after = await work.document(path);
  if (!after || !work.edits.files.has(path)) return change;
  if (after.format.isText)
    return { ...change, patch: await unifiedDiff(path, before, after, { mostLines: MOST_LINES }) };
  if (before) notes.push(...(await diffDocuments(before, after)).slice(0, MOST_LINES).map(describeDifference));
  if (notes.length === 0) notes.push('The values are the same, but the bytes of the file changed.');
  return change;
}

/** How each file differs from what was opened. */
export function list(session: Session): Promise<FileChange[]> {
  return Promise.all([...changedPaths(session.work.edits)].map((path) => changeOf(session.work, path)));
}

/** Puts a file back as it was opened, and where it was. */
export async function revert(session: Session, path: string): Promise<Outcome> {
  const { work } = session;
  const origin = work.edits.origins.get(path) ?? path;
  const restored = { path: origin, bytes: await work.originalBytes(origin) };
  const writes =
    origin === path
      ? [restored]
      : [
          { path, bytes: undefined },
          { ...restored, expected: 'absent' as const },
        ];
  return session.commit(`Reverted ${path}`, withDraft(await work.plan({ writes }), path, undefined));
}
