import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { blocksOf, linksOf, printedBy, stepsOf } from './blocks';
import { pages, readPage } from './pages';
import { repository, Sandbox } from './sandbox';
import { applyDiff, fileToEdit, fileToSave, isTutorial, statusOf } from './tutorial';

const SCRIPTS = { js: 'mjs', ts: 'mts' };
const COMMANDS = ['sh', 'console'];
const DATA = ['text', 'toml', 'yaml', 'json', 'lua', 'ini', 'ohm'];

async function checkStep(sandbox, { line, status, output }, expect) {
  const result = await sandbox.run(line);
  expect(result.status, `${line}\n${result.output}`).toBe(status);
  if (output !== undefined) expect.soft(result.output.trimEnd(), line).toBe(output.trimEnd());
}

/** Each sample starts at the top of a copy of `test-corpus` and `examples`. */
async function checkSample(sandbox, block, expect) {
  sandbox.rewind();
  if (block.language in SCRIPTS) {
    const result = await sandbox.runScript(block.text, SCRIPTS[block.language]);
    expect.soft(result).toEqual({ status: 0, output: printedBy(block.text) });
    return;
  }
  expect(COMMANDS).toContain(block.language);
  for (const step of stepsOf(block)) await checkStep(sandbox, step, expect);
}

/** Each block continues in the folder where the last one ended. */
async function followTutorial(sandbox, block, expect) {
  const newFile = fileToSave(block);
  if (newFile) {
    sandbox.write(newFile, block.text);
  } else if (block.language === 'diff') {
    const file = fileToEdit(block);
    sandbox.write(file, applyDiff(sandbox.read(file), block.text));
  } else if (!DATA.includes(block.language)) {
    expect(COMMANDS).toContain(block.language);
    expect(block.text, 'what cmd.exe or PowerShell reads differently').not.toMatch(/^\$ .*['#$%`\\]/m);
    for (const step of stepsOf(block)) await checkStep(sandbox, { ...step, status: statusOf(block) }, expect);
  }
}

describe.each(pages)('%s', (page) => {
  it('links only to files that exist', () => {
    const missing = linksOf(readPage(page)).filter((target) => !existsSync(join(repository, dirname(page), target)));
    expect(missing).toEqual([]);
  });
});

// A page mostly waits for its processes, so several run at once.
it.concurrent.for(pages)('%s does what it shows', async (page, { expect, onTestFinished }) => {
  const isEmpty = isTutorial(page);
  const blocks = blocksOf(readPage(page)).filter(({ language }) => isEmpty || !DATA.includes(language));
  if (blocks.length === 0) return;
  const sandbox = new Sandbox({ isEmpty });
  onTestFinished(() => sandbox.remove());
  const follow = isTutorial(page) ? followTutorial : checkSample;
  for (const block of blocks) await follow(sandbox, block, expect);
});

it('fails a command that fails', async ({ onTestFinished }) => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  for (const line of [
    'fl check nowhere',
    'npm run nothing',
    'fl get test-corpus/fighters-legacy/manifest.toml no.such.key > out',
  ])
    expect((await sandbox.run(line)).status).not.toBe(0);
});

it('applies an edit only where its old lines appear once', () => {
  expect(applyDiff('a\nb\nc\n', ' a\n-b\n+B\n')).toBe('a\nB\nc\n');
  expect(() => applyDiff('ab\n', '-b\n+B\n')).toThrow('0 times');
  expect(() => applyDiff('b\na\nb\n', '-b\n+B\n')).toThrow('2 times');
});
