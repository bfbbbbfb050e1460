import * as v from 'valibot';
import { expect, it, vi } from 'vitest';
import { list, optional, record } from './builders';
import { withLazySchema } from './lazy-schema';

it('builds a schema once, when it is first read, also through a copy of its field', () => {
  const build = vi.fn(() => v.number());
  const field = withLazySchema({ type: 'number', description: '', optional: false }, build);
  const root = record('', { some: optional(list('', field)) });
  expect(build).not.toHaveBeenCalled();
  expect(v.is(root.schema, { some: [1] })).toBe(true);
  expect(v.is({ ...field }.schema, 'one')).toBe(false);
  expect(build).toHaveBeenCalledOnce();
});
