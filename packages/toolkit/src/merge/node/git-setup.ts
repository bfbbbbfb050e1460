import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { equal } from '@fl/core';
import { readFile } from '@fl/core/node/internal';
import type { ChangeSet, FileChange } from '../../changes/change-set';
import { RefusalError, UsageError } from '../../errors';
import { spawnGit } from '../../git/node/run';
import { allPlugins, type PluginOptions } from '../../plugins/plugins';
import { slashed } from '../../workspace/node/source';
import { endingOf } from '../lines';

/** Options of `planGitSetup`. */
export interface GitSetupOptions extends PluginOptions {
  /** The shell command that git uses to run fl. */
  command: string;
  /** Name the files in this clone's own attributes, which are not committed. */
  local?: boolean | undefined;
}

const OPENING = '# Written by fl git setup. A line below this block overrides it.';
const CLOSING = '# End of fl git setup.';

function git(folder: string, ...args: string[]): string {
  const { error, status, stdout, stderr } = spawnGit(folder, args);
  if (error) throw new UsageError('git could not be started. Install it, or use fl merge, which needs no git.');
  if (status !== 0)
    throw new UsageError(
      `git says of ${folder}: ${String(stderr)
        .trim()
        .replace(/^fatal: /, '')}`,
    );
  return String(stdout).trim();
}

/** Git's patterns are case-sensitive on most systems, and games are not. */
function patternFor(extension: string): string {
  return `*${extension.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)}`;
}

/** The block goes first, so that the author's own lines win. */
function withAttributes(path: string, old: Uint8Array | undefined, options: PluginOptions): Uint8Array {
  const bytes = Buffer.from(old ?? []);
  if (bytes.includes(0)) throw new RefusalError(`${path} is not UTF-8, so git cannot read it. Save it as UTF-8 first.`);
  // Latin-1 gives every byte back as it was.
  const text = bytes.toString('latin1');
  const ending = endingOf(text);
  const extensions = allPlugins(options).flatMap(({ formats = [] }) => formats.flatMap((format) => format.extensions));
  const lines = [...new Set(extensions)].sort().map((extension) => `${patternFor(extension)} merge=fl diff=fl`);
  const block = [OPENING, ...lines, CLOSING].join(ending);
  const start = text.indexOf(OPENING);
  const end = text.indexOf(CLOSING, start);
  const mark = /^(\xef\xbb\xbf)?/.exec(text)?.[0] ?? '';
  const isThere = start >= 0 && end >= 0;
  const before = isThere ? text.slice(0, start) : mark;
  const after = isThere ? text.slice(end + CLOSING.length) : ending + text.slice(mark.length);
  return Buffer.from(before + block + after, 'latin1');
}

/** Git edits a copy of its config, so that the real file is written and undone like any other. */
function withDrivers(old: Uint8Array | undefined, command: string): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), 'fl-git-'));
  const copy = join(folder, 'config');
  const settings = {
    'merge.fl.name': 'fl: game data by value',
    'merge.fl.driver': `${command} merge --git -- %O %A %B %P`,
    'diff.fl.command': `${command} diff --git --`,
  };
  try {
    writeFileSync(copy, old ?? '');
    for (const [key, value] of Object.entries(settings))
      git(folder, 'config', '--file', copy, '--replace-all', key, value);
    return readFile(copy);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function planDrivers(folder: string, options: GitSetupOptions): ChangeSet {
  const inGitFolder = (name: string): string => git(folder, 'rev-parse', '--git-path', name);
  const top = git(folder, 'rev-parse', '--show-toplevel');
  const rewrite = (place: string, change: (path: string, old: Uint8Array | undefined) => Uint8Array): FileChange[] => {
    const path = slashed(relative('.', resolve(folder, place)));
    const old = existsSync(path) ? readFile(path) : undefined;
    const bytes = change(path, old);
    return equal(bytes, old) ? [] : [{ path, bytes, expected: old ?? 'absent' }];
  };
  const attributes = options.local ? inGitFolder('info/attributes') : join(top, '.gitattributes');
  return {
    writes: [
      ...rewrite(attributes, (path, old) => withAttributes(path, old, options)),
      ...rewrite(inGitFolder('config'), (_, old) => withDrivers(old, options.command)),
    ],
  };
}
