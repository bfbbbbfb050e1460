import { expect, it } from 'vitest';
import { findViolations } from './check';

const workspace = (file, specifier, declared = [specifier]) => [
  { name: '@fl/mission', layer: 'formats', declared, dependencies: [], imports: new Map([[file, [specifier]]]) },
  ...[
    ['core', 'base'],
    ['campaign', 'formats'],
    ['toolkit', 'toolkit'],
  ].map(([name, layer]) => ({ name: `@fl/${name}`, layer, declared: [], dependencies: [], imports: new Map() })),
];

it.each([
  ['@fl/toolkit', 'higher layer'],
  ['@fl/campaign', 'another format'],
  ['node:fs', '/node subpath'],
  ['./node/files', '/node subpath'],
  ['../../campaign/src/index', 'another package'],
])('refuses an import of %s', (specifier, reason) => {
  expect(findViolations(workspace('rules.ts', specifier))).toEqual([expect.stringContaining(reason)]);
});

it('refuses an undeclared import', () => {
  expect(findViolations(workspace('rules.ts', '@fl/core', []))).toEqual([expect.stringContaining('does not declare')]);
});

it('accepts downward imports, and Node behind /node', () => {
  expect(findViolations(workspace('rules.ts', '@fl/core'))).toEqual([]);
  expect(findViolations(workspace('node/files.ts', 'node:fs'))).toEqual([]);
});
