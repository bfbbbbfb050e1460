import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { codes } from './codes';
import { aetheriaEntity, game } from './index';

it.each(Object.entries(codes))('%s', async (code, explanation) => {
  const checker = code.startsWith('aetheria/prefab-') ? game : [aetheriaEntity];
  expect(await checkExample(code, explanation, checker)).toMatchSnapshot();
});
