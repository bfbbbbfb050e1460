import type { Document, ParseOptions } from '@fl/core';
import type { ChangeSet, FileChange } from '../changes/change-set';
import type { MountedProject } from '../workspace/workspace';
import type { RefactorPlan } from './plan';

const MOST_MENTIONS_SHOWN = 10;

/** A plan as changes to the files of the project's workspace. */
export function changeSetOf(
  { prefix, project }: MountedProject,
  plan: RefactorPlan,
  { limits }: ParseOptions = {},
): ChangeSet {
  const edits = plan.edits.map(({ file, edits }): FileChange => {
    const before = project.view.document(file) as Document;
    const after = before.apply(edits);
    return { path: prefix + file, bytes: after.bytes(), expected: before.bytes(), before, after };
  });
  const newFiles = plan.newFiles.map(({ file, source, bytes }): FileChange => {
    const before = project.view.document(source);
    const after = before?.format.isText ? before.format.parse(bytes, { limits }) : undefined;
    const differs = after !== undefined && after.text !== before?.text;
    return { path: prefix + file, bytes, expected: 'absent', ...(differs && { before, after }) };
  });
  return {
    writes: [...edits, ...newFiles],
    moves: plan.moves.map(({ from, to }) => ({ from: prefix + from, to: prefix + to })),
    neighbours: [...project.documents.keys(), ...project.unrecognised].map((file) => prefix + file),
  };
}

/** Notes on what the user must still check or do after a rename. */
export function notesOf({ mentions, notes }: RefactorPlan): string[] {
  const places = mentions.slice(0, MOST_MENTIONS_SHOWN).map(({ file, line }) => `${file}:${line}`);
  const more = mentions.length > places.length ? ` and ${mentions.length - places.length} more` : '';
  const left = `Text that looks like the old name was not changed at ${places.join(', ')}${more}. Check it by hand.`;
  return places.length > 0 ? [left, ...notes] : [...notes];
}
