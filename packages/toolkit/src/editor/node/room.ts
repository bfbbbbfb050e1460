import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Diagnostic, Document, Project } from '@fl/core';
import { otherTextsOf } from '../../refactor/node/sites';
import { slashed } from '../../workspace/node/source';
import { settingsOf, type Workspace } from '../../workspace/workspace';
import { readIfThere } from './disk';
import { ShownFile } from './shown-file';

/** The problems of one file or folder. */
export interface Problems {
  /** `undefined` for what is not text. */
  file: ShownFile | undefined;
  diagnostics: readonly Diagnostic[];
  /** A text file that a diagnostic speaks of. */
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

/** Files that are checked together, with the editor's buffers in place: a project, or one file on its own. */
export class Room {
  /** What the workspace's paths are relative to. */
  readonly top: string;
  workspace: Workspace;
  /** The text of each buffer that the workspace holds, by path on disk. */
  readonly buffers = new Map<string, string>();
  readonly #baseFolders: readonly string[];
  /** The same object for as long as a file stays the same, so that a caller can tell what changed. */
  readonly #shown = new WeakMap<Document, { file: ShownFile; buffer: string | undefined }>();

  constructor(top: string, workspace: Workspace, baseFolders: readonly string[] = []) {
    this.top = top;
    this.workspace = workspace;
    this.#baseFolders = baseFolders;
  }

  /** The workspace's name for a path on disk. */
  innerOf(path: string): string {
    return slashed(this.top === '' ? path : relative(this.top, path));
  }

  get #project(): Project | undefined {
    return this.workspace.projects[0]?.project;
  }

  readonly #pathOf = (inner: string): string => resolve(this.top, inner);

  readonly #locate = (inner: string): string | undefined =>
    this.#project?.view.layerOf(inner)
      ? this.#baseFolders.map((folder) => resolve(folder, inner)).find((path) => existsSync(path))
      : this.#pathOf(inner);

  readonly #fileAt = (inner: string): ShownFile | undefined => {
    const settings = settingsOf(this.workspace);
    const config = settings.configs.size > 0 ? settings.configs.get(settings.locate(inner)) : undefined;
    const document = (config?.document as Document | undefined) ?? this.#project?.view.document(inner);
    const path = document?.format.isText ? this.#locate(inner) : undefined;
    if (!document || path === undefined) return undefined;
    const buffer = this.buffers.get(path);
    const known = this.#shown.get(document);
    if (known && known.buffer === buffer) return known.file;
    const file = new ShownFile(path, document, buffer);
    this.#shown.set(document, { file, buffer });
    return file;
  };

  /** By path on disk, for the files that have any. */
  problems(): Map<string, Problems> {
    const byFile = new Map<string, Diagnostic[]>();
    for (const found of this.workspace.diagnostics)
      if (!byFile.get(found.file)?.push(found)) byFile.set(found.file, [found]);
    const fileAt = this.#fileAt;
    return new Map(
      [...byFile].map(([inner, diagnostics]) => [this.#pathOf(inner), { file: fileAt(inner), diagnostics, fileAt }]),
    );
  }

  /** `undefined` for a file that no text format claims. */
  open(path: string): OpenFile | undefined {
    const inner = this.innerOf(path);
    const [file, project, { workspace }] = [this.#fileAt(inner), this.#project, this];
    if (!file || !project) return undefined;
    const read = async (other: string) => readIfThere(this.#pathOf(other));
    return {
      file,
      project,
      get diagnostics() {
        return workspace.diagnostics.filter((found) => found.file === inner);
      },
      fileAt: this.#fileAt,
      pathOf: this.#pathOf,
      locate: this.#locate,
      otherTexts: () => otherTextsOf({ project, prefix: '', within: '', read }),
    };
  }
}
