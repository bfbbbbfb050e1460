import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { compile } from '../index';
import { runCommand } from './command';

const WORDS = 'G { root (a root) = listOf<word, " ">  word (a word) = alnum+ }';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'fl-ohm-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const errors = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => errors.push(line));
  onTestFinished(() => {
    spy.mockRestore();
    rmSync(root, { recursive: true });
  });
  return { root, errors, path: (name) => join(root, name) };
}

it.each([
  [[], 'a.generated.ts', 'ts'],
  [['--js'], 'a.generated.js', 'js'],
])('with %j writes %s, and leaves it alone while it is current', (flags, module, language) => {
  const { root, path } = folderWith({ 'a.ohm': WORDS });
  expect(runCommand([...flags, root])).toBe(0);
  expect(readFileSync(path(module), 'utf8')).toBe(compile(WORDS, { language }));
  utimesSync(path(module), 1, 1);
  expect(runCommand([...flags, path('a.ohm')])).toBe(0);
  expect(statSync(path(module)).mtimeMs).toBe(1000);
});

it("takes the language from the output's name", () => {
  const { path } = folderWith({ 'a.ohm': WORDS });
  expect(runCommand([path('a.ohm'), '-o', path('out/parser.mjs')])).toBe(0);
  expect(readFileSync(path('out/parser.mjs'), 'utf8')).toBe(compile(WORDS, { language: 'js' }));
});

it('reports a bad grammar with its place, and still compiles the others', () => {
  const { root, path, errors } = folderWith({ 'a.ohm': 'G {\n  root = "a" }', 'b.ohm': WORDS });
  expect(runCommand([root])).toBe(1);
  expect(errors).toEqual([expect.stringContaining(`${path('a.ohm')}:2:3: The first rule needs a description`)]);
  expect(readdirSync(root).sort()).toEqual(['a.ohm', 'b.generated.ts', 'b.ohm']);
});

it.each([
  ['Name a grammar', () => []],
  ['does not exist', (path) => [path('c.ohm')]],
  ['Unknown option', (path) => ['--fast', path('a.ohm')]],
  ['takes one grammar', (path) => [path('.'), '-o', path('x.js')]],
  ['must end in .ts', (path) => [path('a.ohm'), '-o', path('a.ohm')]],
  ['must end in .js', (path) => [path('a.ohm'), '--js', '-o', path('a.ts')]],
])('says "%s" and writes nothing', (message, argsFor) => {
  const { root, path, errors } = folderWith({ 'a.ohm': WORDS, 'b.ohm': WORDS });
  expect(runCommand(argsFor(path))).toBe(2);
  expect(errors).toEqual([expect.stringContaining(message)]);
  expect(readdirSync(root).sort()).toEqual(['a.ohm', 'b.ohm']);
});
