import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Diagnostic, Document, Project } from '@fl/core';
import { groupBy } from '@fl/core/internal';
import { otherTextsOf } from '../../refactor/other-texts';
import type { Workspace } from '../../workspace/workspace';
import { ShownFile } from './shown-file';

/** The problems of one file or folder. */
export interface Problems {
  /** `undefined` for what is not text. */
  file: ShownFile | undefined;
  diagnostics: readonly Diagnostic[];
  /** Returns a text file that a diagnostic refers to. */
  fileAt(inner: string): ShownFile | undefined;
}

/** A file that is open in an editor, and the project around it. An `inner` path is from the top of that project. */
export interface OpenFile extends Problems {
  file: ShownFile;
  /** With every unsaved buffer in place. */
  project: Project;
  /** Where a file of the project's own is on disk, or would be. */
  pathOf(inner: string): string;
  /** Where a file of the project or of a base is on disk; `undefined` for one in an archive. */
  locate(inner: string): string | undefined;
  /** The text of the project's unrecognised files, for `planRename`. */
  otherTexts(): Promise<Map<string, string>>;
}

/** The files of a workspace that are open, by its paths: each with the editor's own path to it, and its text. */
export type OpenTexts = ReadonlyMap<string, { path: string; text: string }>;

/** The same object for as long as a file stays the same, so that a caller can tell what changed. */
const shownFiles = new WeakMap<Document, { file: ShownFile; text: string | undefined }>();

/** Functions that map a workspace's paths to the editor's files. */
export function fileAccessFor({ trees, projects: [mounted], settings }: Workspace, open: OpenTexts) {
  const pathOf = (inner: string): string => open.get(inner)?.path ?? resolve(trees[0]?.place ?? '', inner);

  const locate = (inner: string): string | undefined => {
    if (!mounted?.project.view.layerOf(inner)) return pathOf(inner);
    return mounted.bases.flatMap(({ path }) => (path ? resolve(path, inner) : [])).find(existsSync);
  };

  const fileAt = (inner: string): ShownFile | undefined => {
    const document = settings.configAt(inner) ?? mounted?.project.view.document(inner);
    const path = document?.format.isText ? locate(inner) : undefined;
    if (!document || path === undefined) return undefined;
    const text = open.get(inner)?.text;
    const known = shownFiles.get(document);
    if (known && known.text === text && known.file.path === path) return known.file;
    const file = new ShownFile(path, document, text);
    shownFiles.set(document, { file, text });
    return file;
  };
  return { pathOf, locate, fileAt };
}

/** By path on disk, for the files that have any. */
export function problemsIn(workspace: Workspace, open: OpenTexts): Map<string, Problems> {
  const { pathOf, fileAt } = fileAccessFor(workspace, open);
  const byFile = groupBy(workspace.diagnostics, ({ file }) => file);
  return new Map(
    [...byFile].map(([inner, diagnostics]) => [pathOf(inner), { file: fileAt(inner), diagnostics, fileAt }]),
  );
}

/** `undefined` for a file that no text format claims. */
export function openFileIn(workspace: Workspace, inner: string, open: OpenTexts): OpenFile | undefined {
  const access = fileAccessFor(workspace, open);
  const file = access.fileAt(inner);
  const [mounted] = workspace.projects;
  if (!file || !mounted) return undefined;
  return {
    ...access,
    file,
    project: mounted.project,
    get diagnostics() {
      return workspace.diagnostics.filter((found) => found.file === inner);
    },
    otherTexts: () => otherTextsOf(mounted),
  };
}
