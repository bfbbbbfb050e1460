import type { Diagnostic, FileTree } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { findFormat, type Workspace } from '@fl/toolkit';
import { fileFinder, findConversion } from '@fl/toolkit/internal';
import { nameOf } from '../paths';
import type { Session } from '../worker/session';
import { forPage } from '../worker/wording';

/** A level as a binary glTF file. */
export interface Model {
  glb: Uint8Array;
  /** What could not be drawn as the game draws it. */
  notes: string[];
}

let lastBuilt: { workspace: Workspace; path: string } | undefined;

const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, '');

function treeBelow({ work, workspace }: Session, prefix: string): FileTree {
  const paths = [...work.paths].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  return { list: async () => paths, read: (path) => workspace.read(prefix + path) };
}

/** Looks beside a level, then in all that is open, and then in the base. */
function finderFor(session: Session, path: string) {
  const folder = path.slice(0, -nameOf(path).length);
  const bases = session.workspace.projectOf(path)?.bases ?? [];
  return fileFinder(async () => [
    { tree: treeBelow(session, folder), prefix: folder },
    { tree: treeBelow(session, ''), prefix: '' },
    ...bases.map(({ tree }) => ({ tree, prefix: '', opens: () => true })),
  ]);
}

function noteOf({ message, hint = '' }: Diagnostic): string {
  return `${message} ${forPage(hint)}`.trim();
}

/** Builds a level as `fl convert` does for a `.glb`. Gives nothing if the page has the model, and it is up to date. */
export async function model(session: Session, path: string, isShown: boolean): Promise<Model | undefined> {
  const { work, workspace } = session;
  if (isShown && lastBuilt?.workspace === workspace && lastBuilt.path === path) return undefined;
  lastBuilt = undefined;
  const document = await work.document(path);
  const conversion = document && (await findConversion(document.format, await findFormat('glb')));
  if (!document || !conversion) throw new Error('This file is not a level.');
  const stem = withoutExtension(path);
  const { files, notes } = await conversion.convert(document, {
    stem: nameOf(stem),
    findFile: finderFor(session, path),
    async companion(extension) {
      const found = [...work.paths].find((other) => foldCase(other) === foldCase(stem + extension));
      return found === undefined ? undefined : { path: found, bytes: await workspace.read(found) };
    },
  });
  lastBuilt = { workspace, path };
  return { glb: files[0]?.bytes ?? new Uint8Array(), notes: notes.map(noteOf) };
}
