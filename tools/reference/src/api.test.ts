import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it, onTestFinished } from 'vitest';
import { describeEntry } from './api';

function describeIndex(files) {
  const folder = mkdtempSync(join(tmpdir(), 'fl-reference-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const index = join(folder, 'index.ts');
  return describeEntry(ts.createProgram([index], { types: [], noLib: true }), 'demo', index);
}

it('keeps deprecated names off the main page, wherever their mark stands', () => {
  const { section, deprecated } = describeIndex({
    'index.ts': `export { open, /** @deprecated Use open. */ open as load, scan } from './open';
      export { read } from './old';`,
    'old.ts': "export { /** @deprecated Use open. */ open as read } from './open';",
    'open.ts': `/** Opens it. */ export function open(): void {}
      /** @deprecated No longer needed. */ export function scan(): void {}`,
  });
  expect(section).toBe('## `demo`\n\n```ts\n/** Opens it. */\nfunction open(): void;\n```');
  expect(deprecated).toEqual(['| `demo` | `load`, `read` | Use open. |', '| `demo` | `scan` | No longer needed. |']);
});

it('gives no section to an entry point that has only deprecated names', () => {
  expect(describeIndex({ 'index.ts': '/** @deprecated Use 2. */ export const one = 1;' }).section).toBe('');
});
