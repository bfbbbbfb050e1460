import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { codes } from './codes';
import { game } from './pack.fixture';

it.each(Object.entries(codes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, game)).toMatchSnapshot();
});
