import { isWindowsName } from '@fl/core/internal';
import { nameOf, pathPrefixes } from '../paths';

/** In bytes of UTF-8, which is the strictest of the usual file systems' limits. */
const LONGEST_NAME = 255;

/** Windows ignores the case of every letter, and macOS also how an accent is stored. */
const folded = (path: string): string => path.normalize().toLowerCase();

function whyBadName(name: string): string | undefined {
  if (name === '') return 'A path cannot start with a slash, or have two in a row.';
  if (name === '.' || name === '..') return `A path cannot have "${name}" in it. Write the path from the top folder.`;
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return 'A name cannot have a tab or another control character.';
  if (new TextEncoder().encode(name).length > LONGEST_NAME) return `A name can be at most ${LONGEST_NAME} bytes long.`;
  if (isWindowsName(name)) return undefined;
  const forbidden = [...name].find((character) => !isWindowsName(`_${character}_`));
  if (forbidden) return `Windows does not allow ${forbidden} in a name.`;
  if (!isWindowsName(`_${name}`)) return 'Windows does not allow a name to end in a dot or a space.';
  return `Windows reserves the name ${name.split('.')[0]} for a device, whatever the extension.`;
}

/** The paths that are in use, which says why another cannot join them. */
export class TakenPaths {
  readonly #byFolded = new Map<string, { path: string; isFile: boolean }>();
  readonly #exactPaths = new Set<string>();

  constructor(files: Iterable<string>) {
    for (const file of files) this.add(file);
  }

  add(file: string): void {
    for (const path of pathPrefixes(file)) {
      this.#byFolded.set(folded(path), { path, isFile: path === file });
      this.#exactPaths.add(path);
    }
  }

  #whyNotStep(path: string, isLast: boolean): string | undefined {
    const existing = this.#byFolded.get(folded(path));
    if (!existing) return whyBadName(nameOf(path));
    if (!this.#exactPaths.has(path))
      return `There is already ${existing.path}, which differs only in letter case. Windows treats the two names as the same.`;
    if (isLast) return `There is already a ${existing.isFile ? 'file' : 'folder'} ${path}.`;
    return existing.isFile ? `${path} is a file, so nothing can be inside it.` : undefined;
  }

  /** Why there can be no new file or folder at a path. The name of an existing folder is not checked. */
  whyNot(path: string): string | undefined {
    if (nameOf(path) === '') return 'Type a name.';
    return pathPrefixes(path)
      .map((step) => this.#whyNotStep(step, step === path))
      .find(Boolean);
  }
}
