import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { blocksOf, linksOf, printedBy, stepsOf } from './blocks';
import { pages } from './pages';
import { Playpen, repository } from './playpen';

const SCRIPTS = { js: 'mjs', ts: 'mts' };
const DATA = ['text', 'toml', 'yaml', 'json', 'lua', 'ini', 'ohm'];

function openPlaypen() {
  const playpen = new Playpen();
  onTestFinished(() => playpen.remove());
  return playpen;
}

describe.each(pages)('%s', (page) => {
  const read = () => readFileSync(join(repository, page), 'utf8');

  it('links only to what is there', () => {
    expect(linksOf(read()).filter((target) => !existsSync(join(repository, dirname(page), target)))).toEqual([]);
  });

  it('does what it shows', async () => {
    const blocks = blocksOf(read()).filter(({ language }) => !DATA.includes(language));
    expect(blocks.filter(({ language }) => !['js', 'ts', 'sh', 'console'].includes(language))).toEqual([]);
    const playpen = blocks.length > 0 && openPlaypen();
    for (const block of blocks) {
      playpen.rewind();
      if (block.language in SCRIPTS) {
        expect(await playpen.runScript(block.text, SCRIPTS[block.language])).toEqual({
          status: 0,
          output: printedBy(block.text),
        });
        continue;
      }
      for (const { line, status, output } of stepsOf(block)) {
        const result = await playpen.run(line);
        expect(result.status, `${line}\n${result.output}`).toBe(status);
        if (output !== undefined) expect(result.output.trimEnd()).toBe(output.trimEnd());
      }
    }
  });
});

it('fails a command that fails', async () => {
  const playpen = openPlaypen();
  for (const line of [
    'fl check nowhere',
    'npm run nothing',
    'fl get test-corpus/fighters-legacy/manifest.toml no.such.key > out',
  ])
    expect((await playpen.run(line)).status).not.toBe(0);
});
