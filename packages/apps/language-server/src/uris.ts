import { fileURLToPath, pathToFileURL } from 'node:url';

/** Translates between URIs and paths. Editors write the same URI in different ways, so each gets its own form back. */
export class Uris {
  readonly #byPath = new Map<string, string>();
  readonly #windows: boolean;

  constructor(windows = process.platform === 'win32') {
    this.#windows = windows;
  }

  /** `undefined` for anything that is not a file on disk: an untitled buffer, a version from git. */
  pathOf(uri: string): string | undefined {
    try {
      const path = fileURLToPath(uri, { windows: this.#windows });
      return this.#windows ? path.replace(/^[a-z]:/, (drive) => drive.toUpperCase()) : path;
    } catch {
      return undefined;
    }
  }

  /** Like `pathOf`, and remembers how the URI was written. */
  learn(uri: string): string | undefined {
    const path = this.pathOf(uri);
    if (path !== undefined) this.#byPath.set(path, uri);
    return path;
  }

  uriOf(path: string): string {
    return this.#byPath.get(path) ?? pathToFileURL(path, { windows: this.#windows }).href;
  }
}
