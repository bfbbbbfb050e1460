import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { assetCodes } from './examples/asset-codes';
import { packCodes } from './examples/pack-codes';
import { game, glb, ktx2, lua, ogg } from './index';

it.each(Object.entries(assetCodes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, [glb, ktx2, lua, ogg])).toMatchSnapshot();
});

it.each(Object.entries(packCodes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, game)).toMatchSnapshot();
});
