import type { Plugin } from '@fl/core/plugin';
import { type Committer, createCommitter } from '@fl/toolkit/node';
import type { EditorSession } from '@fl/toolkit/node/editor';

/** What the server's handlers share. */
export interface Context {
  session: EditorSession;
  plugins: readonly Plugin[];
  pathOf(uri: string): string;
  uriOf(path: string): string;
  /** Shows a message to the user. */
  warn(message: string): void;
}

/** `command` is what `fl undo --list` will call the change. */
export function committerFor({ plugins, warn }: Context, command: string, dryRun = false): Committer {
  return createCommitter({ command: `VS Code: ${command}`, plugins, dryRun, onNote: warn });
}
