// A program written against a release keeps working: whatever the release offered is still there.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandOf } from './command';
import { commandOutline } from './command-outline';
import { withFiles } from './files';
import { libraryOutline, libraryParts, modulesOf, readModules } from './library-outline';
import { findBreaks, partsOf } from './outline';
import { readSurface, releases, repository } from './release';

describe.each(releases())('release %s', (release) => {
  const { libraries, commands } = readSurface(release);

  it('has lost no entry point, export, member, option or choice', () => {
    expect(findBreaks(libraries, libraryParts(readModules(repository)))).toEqual([]);
  });

  it('has lost no command, argument, flag, choice or format id', async () => {
    expect(findBreaks(commands, partsOf(await commandOutline(await commandOf(repository))))).toEqual([]);
  });
});

describe('a change to a library', () => {
  const RELEASED = `
    export interface SaveOptions { force?: boolean; style?: 'text' | 'json' }
    export interface Report { lines: { text: string }[] }
    export function save(path: string, options?: SaveOptions): Report { return { lines: [] }; }
    export function load(options: { base?: string }): { size: number } { return { size: 0 }; }
    class Tree { read(): void {} }
    export { Tree };`;
  const breaksAfter = (from, to) =>
    withFiles({ 'old.ts': RELEASED, 'new.ts': RELEASED.replace(from, to) }, async (folder) => {
      const options = { strict: true, types: [], lib: ['lib.es5.d.ts'] };
      const read = (file) => modulesOf(new Map([['demo', join(folder, file)]]), options);
      return findBreaks(libraryOutline(read('old.ts')), libraryParts(read('new.ts')));
    });

  it.each([
    ['export function save', 'function save', 'demo save is gone'],
    ['export interface Report', 'interface Report', 'demo type Report is gone'],
    ['export { Tree }', 'export type { Tree }', 'demo Tree is gone'],
    ['read()', 'private read()', 'demo type Tree .read is gone'],
    ['force?: boolean;', '', 'demo type SaveOptions .force is gone'],
    ['force?', 'force', 'demo type SaveOptions now needs .force'],
    [" | 'json'", '', "demo type SaveOptions .style 'json' is gone"],
    ['text: string', 'text: number', 'demo type Report .lines [] .text string is gone'],
    ['options?', 'options', 'demo save () now needs #2'],
    ['): Report {', '): { count: number } {', 'demo save () => .lines is gone'],
    ['base?', 'bases?', 'demo load () #1 .base is gone'],
    ['{ size: number }', 'Promise<{ size: number }>', 'demo load () => .size is gone'],
  ])('from %j to %j is a break', async (from, to, message) => {
    expect(await breaksAfter(from, to)).toContain(message);
  });

  it.each([
    ['force?: boolean;', 'force?: boolean; plugins?: string[];'],
    [
      'export function load',
      'export function load(a: 1, b: 2): void; export function load(options: { base?: string }): { size: number }; export function load',
    ],
    ['lines:', 'count: number; lines:'],
    ['path: string', 'path?: string | string[]'],
    ['export { Tree }', 'export { Tree as FileTree, /** @deprecated Use FileTree. */ Tree }'],
  ])('from %j to %j is none', async (from, to) => {
    expect(await breaksAfter(from, to)).toEqual([]);
  });
});

describe('a change to the command', () => {
  it.each([
    [/^ {2}lsp .*\n/m, '', 'fl lsp is gone'],
    ['--stdio', '--pipe', 'fl lsp --stdio is gone'],
    ['--stdio', '--stdio <kind>', 'fl lsp --stdio alone is gone'],
    ['"sarif",', '', 'fl check --format "sarif" is gone'],
    ['"abandon"', '"quit"', 'fl campaign record argument#2 "abandon" is gone'],
    ['fl undo [options] [path]', 'fl undo [options] <path>', 'fl undo now needs argument#1'],
    ['"weapon-def"', '"weapon"', 'fl --as weapon-def is gone'],
  ])('from %s to %j is a break', async (from, to, message) => {
    const fl = await commandOf(repository);
    const changed = async (...args) => {
      const outcome = await fl(...args);
      return { ...outcome, stdout: outcome.stdout.replace(from, to) };
    };
    expect(findBreaks(await commandOutline(fl), partsOf(await commandOutline(changed)))).toEqual([message]);
  });
});
