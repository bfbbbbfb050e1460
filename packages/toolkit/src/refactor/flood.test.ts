// The limit on a file's diagnostics must not hide what a change adds.

import { loadProject, memoryTree } from '@fl/core';
import { defineFormat } from '@fl/core/format';
import { defineSchema, list, optional, record, text } from '@fl/core/schema';
import { tomlSyntax } from '@fl/toml';
import { expect, it } from 'vitest';
import { planCopy } from './copy';
import { planRename } from './rename';

const schema = defineSchema(record('', { id: text('', { defines: 'thing' }), words: optional(list('', text(''))) }));
const thing = defineFormat({
  id: 'thing',
  title: 'thing',
  extensions: ['.toml'],
  syntax: tomlSyntax(schema),
  schema,
  check({ value }, report) {
    if (value.id === 'reserved') report.error('thing/reserved', ['id'], 'The name is reserved.');
  },
});
const game = {
  id: 'things',
  title: 'things',
  isRoot: () => true,
  claims: () => true,
  formatOf: () => thing,
  links: { thing: {} },
  namesOf: (path) => [{ kind: 'thing', name: path.replace('.toml', '') }],
};

it.each([planRename, planCopy])('%o refuses an error that comes after the limit', async (plan) => {
  const files = { 'a.toml': `id = "a"\nwords = [${'1, '.repeat(1100)}]\n` };
  const project = await loadProject(memoryTree(files), { game });
  const name = { kind: 'thing', name: 'a' };
  await expect(async () => plan(project, name, 'reserved')).rejects.toThrow('would add an error');
  expect((await plan(project, name, 'b')).diagnostics).toEqual([]);
});
