import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { codes } from './codes';
import { flightExpectations, flightModel } from './index';

// An example that is a whole pack is tested in @fl/content-pack.
const ofOneFile = Object.entries(codes).filter(([, { example }]) => !('manifest.toml' in example.good));

it.each(ofOneFile)('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, [flightModel, flightExpectations])).toMatchSnapshot();
});
