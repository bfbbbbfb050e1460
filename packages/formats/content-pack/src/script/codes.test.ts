import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { scriptCodes } from '../examples/script-codes';
import { lua } from './format';

it.each(Object.entries(scriptCodes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, [lua])).toMatchSnapshot();
});
