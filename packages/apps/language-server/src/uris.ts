import { fileURLToPath, pathToFileURL } from 'node:url';

/** Translates between URIs and paths. Editors differ in how they spell a URI, so each gets its own spelling back. */
export class Uris {
  readonly #spellings = new Map<string, string>();
  readonly #windows: boolean;

  constructor(windows = process.platform === 'win32') {
    this.#windows = windows;
  }

  /** `undefined` for what is no file on disk: an untitled buffer, a version from git. */
  pathOf(uri: string): string | undefined {
    try {
      const path = fileURLToPath(uri, { windows: this.#windows });
      return this.#windows ? path.replace(/^[a-z]:/, (drive) => drive.toUpperCase()) : path;
    } catch {
      return undefined;
    }
  }

  /** Like `pathOf`, and keeps the spelling. */
  learn(uri: string): string | undefined {
    const path = this.pathOf(uri);
    if (path !== undefined) this.#spellings.set(path, uri);
    return path;
  }

  uriOf(path: string): string {
    return this.#spellings.get(path) ?? pathToFileURL(path, { windows: this.#windows }).href;
  }
}
