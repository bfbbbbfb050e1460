import { relative } from 'node:path';
import { findGrammars } from '@fl/ohm-compiler/internal';
import { fuzz } from '@fl/testing';
import { allFormats } from '@fl/toolkit';
import { expect, it } from 'vitest';
import { repository, roots } from './corpus';
import { FORMAT_SETTINGS } from './format-settings';
import { optionsFor } from './targets';

const RUNS = 30;

it.each(await allFormats())('$id stands a short seeded run', async (format) => {
  const report = fuzz(format, { ...(await optionsFor(format, [roots.samples])), seed: 1, runs: RUNS });
  expect(report.failures.map(({ run, message }) => `run ${run}: ${message}`)).toEqual([]);
  expect(report.inputs).toBe(RUNS);
});

it("uses every format's grammars", () => {
  const used = Object.values(FORMAT_SETTINGS).flatMap(({ grammar = [], phrases = {} }) =>
    [grammar, Object.values(phrases)].flat(),
  );
  const all = ['base', 'formats']
    .flatMap((layer) => findGrammars(`${repository}/packages/${layer}`))
    .map(({ grammar }) =>
      relative(`${repository}/packages`, grammar)
        .replaceAll('\\', '/')
        .replace(/\.ohm$/, ''),
    );
  expect(new Set(used)).toEqual(new Set(all));
});
