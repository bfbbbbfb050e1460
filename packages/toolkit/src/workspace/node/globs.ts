import { existsSync, realpathSync } from 'node:fs';
import { FileError } from '@fl/core';
import { foldCase } from '@fl/core/format';
import type { PluginOptions } from '../../plugins/plugins';
import { descend, slashed } from './source';

async function matchInArchive(pattern: string, options: PluginOptions): Promise<string[] | undefined> {
  const { source, rest } = await descend(pattern, options).catch(() => ({ source: undefined, rest: [] }));
  if (!source?.archive || rest.length === 0) return undefined;
  const wildcards: Record<string, string> = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };
  const matcher = new RegExp(
    `^${foldCase(rest.join('/')).replace(/\*\*\/?|[^\w/]/g, (token) => wildcards[token] ?? `\\${token}`)}$`,
  );
  return (await source.archive.list())
    .filter((entry) => matcher.test(foldCase(entry)))
    .map((entry) => `${source.path}/${entry}`);
}

/** A linked folder leads a glob to the same file by several paths. The shortest stands for them. */
function withoutAliases(matches: readonly string[]): string[] {
  const longestFirst = matches.toSorted((a, b) => b.length - a.length);
  return [...new Map(longestFirst.map((path) => [existsSync(path) ? realpathSync.native(path) : path, path])).values()];
}

/** Expands globs, since Windows shells do not. They match in any letter case, and inside archives too. */
export async function expandGlobs(patterns: readonly string[], options: PluginOptions = {}): Promise<string[]> {
  const paths = new Set<string>();
  for (const pattern of patterns.map(slashed)) {
    if (!/[*?{[]/.test(pattern) || existsSync(pattern)) {
      paths.add(pattern);
      continue;
    }
    const { glob } = await import('tinyglobby');
    const absolute = /^(\/|[a-z]:)/i.test(pattern);
    const matches =
      (await matchInArchive(pattern, options)) ??
      (await glob(pattern, { absolute, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false }));
    if (matches.length === 0) throw new FileError(pattern, 'no file matches.');
    for (const match of withoutAliases(matches).sort()) paths.add(slashed(match));
  }
  return [...paths];
}
