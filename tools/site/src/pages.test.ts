import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { gatherContents } from './contents';
import { writePages } from './pages';

/** Builds the pages of a repository that has these files, and gives a function that reads one. */
async function build(files) {
  const root = mkdtempSync(join(tmpdir(), 'fl-site-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({ 'README.md': '# fl', 'docs/a.md': '# A', ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  await writePages(gatherContents(root), [], join(root, 'site'));
  return (path) => readFileSync(join(root, 'site', path), 'utf8');
}

it('keeps text that looks like a template or HTML, and hides comments', async () => {
  const read = await build({
    'docs/a.md': [
      '<!-- secret -->\n# A <T>',
      'Use {{ x }}, {% if %} and <script>alert(1)</script>.',
      '| a |\n| - |\n| b |\n<!-- secret -->',
      '```text\n<!-- shown --> {{ y }}\n```',
    ].join('\n\n'),
  });
  const html = read('docs/a.html');
  expect(html).toContain('<title>A &lt;T&gt; · fl</title>');
  expect(html).toContain('Use {{ x }}, {% if %} and &lt;script&gt;alert(1)&lt;/script&gt;.');
  expect(html).toContain('&lt;!-- shown --&gt; {{ y }}');
  expect(html).not.toContain('secret');
});

it('adds the files and folders that a page links to', async () => {
  const read = await build({
    'docs/a.md': '# A\n\n[1](../examples) [2](../pack#use) [3](../README.md) [4](../pack/data.bin) [5](#a)',
    'examples/my game/run.js': '// ```\n<b>',
    'pack/README.md': '# Pack\n\n## Use\n\n## Use',
    'pack/data.bin': '\0',
  });
  const links = read('docs/a.html').match(/(?<=<a href=")[^"]*(?=">\d)/g);
  expect(links).toEqual([
    '../examples/index.html',
    '../pack/index.html#use',
    '../index.html',
    '../pack/data.bin',
    '#a',
  ]);
  expect(read('examples/index.html')).toContain('href="my%20game/run.js.html"');
  expect(read('examples/my game/run.js.html')).toMatch(/```.*\n.*&lt;/);
  expect(read('pack/index.html')).toContain('<h2 id="use-1">');
  expect(read('pack/data.bin')).toBe('\0');
});

it.each(['missing.md', '../..'])('names the page that links to %s', async (target) => {
  await expect(build({ 'docs/a.md': `[x](${target})` })).rejects.toThrow(`docs/a.md links to ${target}, which`);
});
