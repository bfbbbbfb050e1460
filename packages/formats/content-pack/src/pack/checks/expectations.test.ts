import { codes } from '@fl/flight-model/codes';
import { checkExample } from '@fl/testing';
import { expect, it } from 'vitest';
import { game } from '../game';
import { brief, replacing, sample } from '../sample.fixture';

const MODEL = 'aircraft/hawk/hawk.toml';
const ROWS = 'aircraft/hawk/hawk.expect.toml';
const ofPacks = Object.entries(codes).filter(([, { example }]) => 'manifest.toml' in example.good);

it.each(ofPacks)('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, game)).toMatchSnapshot();
});

it('reports at the row when the model is edited, and stops when the edit is taken back', () => {
  expect(brief(sample)).toEqual([]);
  const { project } = replacing(sample, MODEL, '1.15,  1.30,  0.92', '1.15,  1.90,  0.92');
  expect(project.diagnostics).toMatchObject([{ code: 'flight/expectation-missed', file: ROWS, line: 13 }]);
  expect(brief(project.with(MODEL, sample.documents.get(MODEL).text))).toEqual([]);
});

it('blames no row for a model that is broken', () => {
  const { project } = replacing(sample, MODEL, '52.0, 34.0, 16.0', '52.0');
  expect(brief(project)).toEqual([`error flight/table-shape ${MODEL}`]);
});

it('says once that a rotorcraft meets no row', () => {
  const quad = codes['flight/cannot-hover'].example.good['aircraft/gnat.toml'];
  expect(brief(sample.with(MODEL, quad))).toEqual([`error flight/cannot-trim ${ROWS}`]);
});
