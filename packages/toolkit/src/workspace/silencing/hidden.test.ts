import { memoryTree } from '@fl/core';
import { expect, it } from 'vitest';
import { loadWorkspace } from '../../index';

const MERGE = '<<<<<<< HEAD\n=======\n>>>>>>> theirs\n';
const tank = (rest) =>
  `[weapon]\nid = "demo:tank"\nname = "Tank"\ntype = "fuel"\ncategory = "air-to-ground"\n\n[load]\nweight_lb = 20000.0\ndrag_factor = 0.002\n${rest}`;
const HEAVY = { file: 'tank.toml', code: 'weapon/implausible', text: 'weight_lb = 20000.0', about: 'weight_lb' };

async function codesIn(text, problems = []) {
  const files = { 'tank.toml': text, 'known.json': JSON.stringify({ version: 1, problems }) };
  const { diagnostics } = await loadWorkspace(memoryTree(files), { baseline: 'known.json' });
  return diagnostics.map(({ code }) => code);
}

it('reports a new merge conflict in a file with a known problem, and calls no entry unused', async () => {
  expect(await codesIn(tank(''), [HEAVY])).toEqual([]);
  expect(await codesIn(tank(MERGE), [HEAVY])).toEqual(['text/merge-conflict']);
});

it('silences a conflict whose symptoms are silenced, unless it would hide another problem', async () => {
  const text = tank(`# fl-ignore-file toml/*\n${MERGE}`);
  expect(await codesIn(text, [HEAVY])).toEqual([]);
  expect(await codesIn(text)).toEqual(['text/merge-conflict']);
});
