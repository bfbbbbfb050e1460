import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { blocksOf, linksOf, printedBy, stepsOf } from './blocks';
import { pages } from './pages';
import { repository, Sandbox } from './sandbox';

const SCRIPTS = { js: 'mjs', ts: 'mts' };
const DATA = ['text', 'toml', 'yaml', 'json', 'lua', 'ini', 'ohm'];

function openSandbox() {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  return sandbox;
}

describe.each(pages)('%s', (page) => {
  const read = () => readFileSync(join(repository, page), 'utf8');

  it('links only to what is there', () => {
    expect(linksOf(read()).filter((target) => !existsSync(join(repository, dirname(page), target)))).toEqual([]);
  });

  it('does what it shows', async () => {
    const blocks = blocksOf(read()).filter(({ language }) => !DATA.includes(language));
    expect(blocks.filter(({ language }) => !['js', 'ts', 'sh', 'console'].includes(language))).toEqual([]);
    const sandbox = blocks.length > 0 && openSandbox();
    for (const block of blocks) {
      sandbox.rewind();
      if (block.language in SCRIPTS) {
        expect(await sandbox.runScript(block.text, SCRIPTS[block.language])).toEqual({
          status: 0,
          output: printedBy(block.text),
        });
        continue;
      }
      for (const { line, status, output } of stepsOf(block)) {
        const result = await sandbox.run(line);
        expect(result.status, `${line}\n${result.output}`).toBe(status);
        if (output !== undefined) expect(result.output.trimEnd()).toBe(output.trimEnd());
      }
    }
  });
});

it('fails a command that fails', async () => {
  const sandbox = openSandbox();
  for (const line of [
    'fl check nowhere',
    'npm run nothing',
    'fl get test-corpus/fighters-legacy/manifest.toml no.such.key > out',
  ])
    expect((await sandbox.run(line)).status).not.toBe(0);
});
