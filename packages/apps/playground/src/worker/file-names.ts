import { isWindowsName } from '@fl/core/internal';
import { lineage, nameOf } from '../paths';

/** In bytes of UTF-8, which is the strictest of the usual file systems' limits. */
const LONGEST_NAME = 255;

/** Windows ignores the case of every letter, and macOS also how an accent is stored. */
const folded = (path: string): string => path.normalize().toLowerCase();

function whyBadName(name: string): string | undefined {
  if (name === '') return 'A path cannot start with a slash, or have two in a row.';
  if (name === '.' || name === '..') return `A path cannot have "${name}" in it. Give it from the top of the files.`;
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return 'A name cannot have a tab or another control character.';
  if (new TextEncoder().encode(name).length > LONGEST_NAME) return `A name can be at most ${LONGEST_NAME} bytes long.`;
  if (isWindowsName(name)) return undefined;
  const sign = [...name].find((character) => !isWindowsName(`_${character}_`));
  if (sign) return `Windows does not allow ${sign} in a name.`;
  if (!isWindowsName(`_${name}`)) return 'Windows does not allow a name to end in a dot or a space.';
  return `Windows keeps the name ${name.split('.')[0]} for a device, with any extension.`;
}

/** The paths that are in use, which says why another cannot join them. */
export class TakenPaths {
  readonly #byFolded = new Map<string, { path: string; isFile: boolean }>();
  readonly #spellings = new Set<string>();

  constructor(files: Iterable<string>) {
    for (const file of files) this.add(file);
  }

  add(file: string): void {
    for (const path of lineage(file)) {
      this.#byFolded.set(folded(path), { path, isFile: path === file });
      this.#spellings.add(path);
    }
  }

  #whyNotStep(path: string, isLast: boolean): string | undefined {
    const rival = this.#byFolded.get(folded(path));
    if (!rival) return whyBadName(nameOf(path));
    if (!this.#spellings.has(path))
      return `There is already ${rival.path}, which differs only in letter case. Windows takes the two for one.`;
    if (isLast) return `There is already a ${rival.isFile ? 'file' : 'folder'} ${path}.`;
    return rival.isFile ? `${path} is a file, so nothing can be inside it.` : undefined;
  }

  /** Why there can be no new file or folder at a path. A folder that exists is not judged by its name. */
  whyNot(path: string): string | undefined {
    if (nameOf(path) === '') return 'Give it a name.';
    return lineage(path)
      .map((step) => this.#whyNotStep(step, step === path))
      .find(Boolean);
  }
}
