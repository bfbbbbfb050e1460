import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { filesIn } from '../../../test-corpus.fixture';
import { referencePages } from './pages';

it('docs/reference is up to date; run `npm run docs` if not', async () => {
  const folder = resolve(import.meta.dirname, '../../../docs/reference');
  const written = filesIn(folder).map((file) => [
    relative(folder, file).replaceAll('\\', '/'),
    readFileSync(file, 'utf8'),
  ]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(await referencePages()));
});
