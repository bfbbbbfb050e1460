import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { codes } from './codes';
import { game } from './index';

it.each(Object.entries(codes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, game)).toMatchSnapshot();
});
