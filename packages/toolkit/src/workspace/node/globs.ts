import { existsSync, readdirSync, statSync } from 'node:fs';
import { posix, relative } from 'node:path';
import { FileError } from '@fl/core';
import { realPath } from '@fl/core/node/internal';
import type { PluginOptions } from '../../plugins/plugins';
import { alternativesOf, libraryTest, nameTest, pathTest } from '../globs';
import { slashed } from './identity';
import { descend, prefixOf } from './source';

const WILDCARD = /[*?{[]/;
const MOST_ALTERNATIVES = 10_000;

/** A name as a config would read it, or as a shell would. */
function argumentTest(pattern: string): (name: string) => boolean {
  const tests = /[[(\\]/.test(pattern) ? [nameTest(pattern), libraryTest(pattern)] : [nameTest(pattern)];
  return (name) => tests.some((test) => test(name));
}

/** In an archive, `**` takes in folders wherever it stands. Returns the same with each `**` as a name of its own. */
function withWholeGlobstars(pattern: string): string {
  return pattern.replace(/\*{2,}\/?/g, (stars) => (stars.endsWith('/') ? '{,*/**/}' : '{*,*/**/*}'));
}

/** Names are matched one at a time, so a choice that spans several, as `@(a/b|c)` does, must be expanded first. */
function withChoicesAsBraces(pattern: string): string {
  return pattern.replace(/@?\(([^()]*\|[^()]*)\)/g, (whole, choices: string) =>
    choices.includes('/') ? `{${choices.replaceAll('|', ',')}}` : whole,
  );
}

async function matchInArchive(pattern: string, options: PluginOptions): Promise<string[] | undefined> {
  const { source, rest } = await descend(pattern, options).catch(() => ({ source: undefined, rest: [] }));
  if (!source?.archive || rest.length === 0) return undefined;
  const entries = await source.archive.list();
  const matching = (inner: string, testOf: typeof nameTest): string[] => {
    const alternatives = alternativesOf(withWholeGlobstars(inner), MOST_ALTERNATIVES);
    const tests = alternatives.map((alternative) => pathTest(alternative.split('/'), testOf));
    return entries.filter((entry) => tests.some((test) => test(entry)));
  };
  // No shell has expanded it, so `[WIP]*` is first taken for the start of a name.
  const plain = matching(rest.join('/'), nameTest);
  return (plain.length > 0 ? plain : matching(rest.join('/'), argumentTest)).map((entry) => `${source.path}/${entry}`);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder || '.');
  } catch {
    return [];
  }
}

function isFolder(path: string): boolean {
  return existsSync(path || '.') && statSync(path || '.').isDirectory();
}

/** A folder and all below it that is not hidden. A link is followed once. */
function everythingIn(top: string): string[] {
  const paths = isFolder(top) ? [top] : [];
  const seen = new Set<string>();
  for (const folder of paths) {
    const real = isFolder(folder) ? realPath(folder) : undefined;
    if (real === undefined || seen.has(real)) continue;
    seen.add(real);
    for (const name of namesIn(folder)) if (!name.startsWith('.')) paths.push(prefixOf(folder) + name);
  }
  return paths;
}

/** What one name of a pattern leads to from a folder. As in a shell, only a dot matches the dot of a hidden name. */
function stepFrom(folder: string, name: string, test: (name: string) => boolean): string[] {
  if (name === '**') return everythingIn(folder);
  const literal = prefixOf(folder) + name;
  if (name === '.' || name === '..' || (!WILDCARD.test(name) && existsSync(literal))) return [literal];
  const found = namesIn(folder).filter((other) => (!other.startsWith('.') || /^\[?\./.test(name)) && test(other));
  return found.map((other) => prefixOf(folder) + other);
}

function matchOnDisk(pattern: string): string[] {
  const [top = ''] = /^(\/\/[^/]+\/[^/]+\/|\/|[a-z]:\/)/i.exec(pattern) ?? [];
  const names = pattern.slice(top.length).split('/').filter(Boolean);
  let paths = [top];
  for (const name of names) {
    const test = argumentTest(name);
    paths = [...new Set(paths.flatMap((folder) => stepFrom(folder, name, test)))];
  }
  const shown = (path: string): string =>
    top === '' ? slashed(relative('', path)) : top + posix.normalize(path.slice(top.length));
  return paths.filter((path) => path !== '' && existsSync(path)).map((path) => shown(path) || '.');
}

/** A linked folder leads a glob to the same file by several paths. The shortest represents them. */
function withoutAliases(matches: readonly string[]): string[] {
  const longestFirst = matches.toSorted((a, b) => b.length - a.length);
  return [...new Map(longestFirst.map((path) => [realPath(path), path])).values()];
}

/** The part of a path or glob before its first wildcard. A folder that has one in its name counts as itself. */
export function fixedPart(pattern: string): string {
  const names = slashed(pattern).split('/');
  const wild = names.findIndex(
    (name, index) => WILDCARD.test(name) && !existsSync(names.slice(0, index + 1).join('/')),
  );
  return wild < 0 ? pattern : names.slice(0, wild).join('/');
}

/** Expands globs, since Windows shells do not. They match in any letter case, and inside archives too. */
export async function expandGlobs(patterns: readonly string[], options: PluginOptions = {}): Promise<string[]> {
  const paths = new Set<string>();
  for (const pattern of patterns.map(slashed)) {
    if (!WILDCARD.test(pattern) || existsSync(pattern)) {
      paths.add(pattern);
      continue;
    }
    const matches =
      (await matchInArchive(pattern, options)) ??
      alternativesOf(withChoicesAsBraces(pattern), MOST_ALTERNATIVES).flatMap(matchOnDisk);
    if (matches.length === 0) throw new FileError(pattern, 'no file matches.');
    for (const match of withoutAliases(matches).sort()) paths.add(match);
  }
  return [...paths];
}
