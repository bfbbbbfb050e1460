import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { filesIn } from '../../../test-corpus.fixture';
import { referencePages } from './pages';
import { repository } from './repository';
import { runFl } from './run-fl';

let pages = new Map();
let apiPages = [];

beforeAll(async () => {
  pages = await referencePages();
  apiPages = [...pages].filter(([path]) => path.startsWith('api/'));
});

const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map(([match, group = match]) => group);

it('docs/reference is up to date; run `npm run docs` if not', () => {
  const folder = join(repository, 'docs/reference');
  const written = filesIn(folder).map((file) => [
    relative(folder, file).replaceAll('\\', '/'),
    readFileSync(file, 'utf8'),
  ]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(pages));
});

it('leaves no type unexpanded and no parameter unnamed', () => {
  expect(apiPages.length).toBeGreaterThan(20);
  for (const [path, text] of apiPages) {
    const declarations = matchesIn(text, /^```ts\n([\s\S]*?)^```/gm)
      .join('')
      .replace(/\/\*[\s\S]*?\*\//g, '');
    expect(matchesIn(declarations, /^.*(?:\btypeof |\{…\}|\d more \.\.\.|\bany\b).*/gm), path).toEqual([]);
    // Core exports `Infer` itself, and the generic functions that are defined by it.
    if (path !== 'api/core.md') expect(declarations, path).not.toContain('Infer<');
  }
});

it('shows at least one example for each library', () => {
  const withoutExample = apiPages.filter(([, text]) => !/^Example:$/m.test(text));
  expect(withoutExample.map(([path]) => path)).toEqual([]);
});

it('keeps deprecated names off the main pages', () => {
  const everything = apiPages.map(([, text]) => text).join('\n');
  const sections = everything.split(/^(?=## )/m);
  const rows = [...pages.get('deprecated.md').matchAll(/^\| (`@fl\S+`) \| (.*?) \|/gm)];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, specifier, names] of rows) {
    const section = sections.find((text) => text.startsWith(`## ${specifier}\n`)) ?? '';
    const listed = names.split(', ').filter((name) => section.includes(`### ${name}\n`));
    expect(listed, specifier).toEqual([]);
  }
});

it('shows the help of every command and subcommand', () => {
  const headings = matchesIn(pages.get('commands.md'), /^## `(.*)`$/gm);
  const listed = matchesIn(runFl(['--help']), /^ {2}(?!help |fl )([a-z]+)/gm).map((name) => `fl ${name}`);
  expect(headings).toEqual(expect.arrayContaining([...listed, 'fl check', 'fl terrain build']));
});
