import { memoryTree } from '@fl/core';
import { expect, it } from 'vitest';
import { loadWorkspace } from '../open';

const CODE = 'schema/unknown-value';
const mode = (idComment, fireComment) =>
  `[mode]\nid = "a:b"${idComment}\n[rules]\nfriendly_fire = "On"${fireComment}\n`;

async function check(text, ...texts) {
  const problems = texts.map((line) => ({ file: 'modes/b.toml', code: CODE, text: line }));
  const tree = memoryTree({ 'modes/b.toml': text, 'known.json': JSON.stringify({ version: 1, problems }) });
  const { diagnostics } = await loadWorkspace(tree, { baseline: 'known.json' });
  return diagnostics.map(({ severity, code }) => `${severity} ${code}`);
}

it('gives a note for what silenced a withdrawn false alarm', async () => {
  expect(await check(mode('', ` # fl-ignore ${CODE}`))).toEqual(['info silence/unused']);
  expect(await check(mode('', ''), 'friendly_fire = "On"')).toEqual(['info silence/unused']);
});

it('still warns of the same code on another line', async () => {
  expect(await check(mode(` # fl-ignore ${CODE}`, ''))).toEqual(['warning silence/unused']);
  expect(await check(mode('', ''), 'type = "gnu"')).toEqual(['warning silence/unused']);
});
