import { readFileSync } from 'node:fs';
import { bestFormat, candidate } from '@fl/core/format';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { campaign, campaignSave, template } from './index';

describe.each([
  ['campaign', campaign, arbitraries.campaign],
  ['template', template, arbitraries.template],
  ['campaignSave', campaignSave, arbitraries.campaignSave],
])('%s', (_name, format, generators) => {
  const numRuns = Number(process.env.RUNS ?? (format === campaignSave ? 100 : 12));
  it.each(Object.entries(laws(format, generators)))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns }));
});

it.skipIf(!hasCorpus)('the real campaign and templates obey the laws, with one note between them', () => {
  const documents = filesIn(`${corpus}/fighters-legacy/base-pack`, /\.yaml$/).flatMap((path) => {
    const format = bestFormat([campaign, template], candidate(path, readFileSync(path)));
    return format ? checkLaws(format, readFileSync(path), { path }).document : [];
  });
  expect(documents.map(({ format }) => format.id)).toEqual([
    'campaign',
    'template',
    'template',
    'template',
    'template',
  ]);
  expect(documents.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code))).toEqual([
    'template/ignored-option',
  ]);
});
