// Each row of test-corpus/cases/verdicts.tsv names a folder there, the arguments of `fl check` inside it, and the
// verdict that the game's source calls for. To add a case or a family, add its folder and its rows.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus, samples } from '../../../../test-corpus.fixture';
import { sandbox } from './cli.fixture';

const CASES = join(samples, 'cases');

/** The severities that the worst problem may have. */
const VERDICTS = {
  error: ['error'],
  warning: ['error', 'warning'],
  note: ['error', 'warning', 'info'],
  'no error': ['warning', 'info', 'none'],
  'no warning': ['info', 'none'],
};

const rows = readFileSync(join(CASES, 'verdicts.tsv'), 'utf8')
  .split(/\r?\n/)
  .slice(1)
  .filter(Boolean)
  .map((line) => line.split('\t'))
  .map(([name, args, verdict]) => [name, verdict, args.split(' ')]);

/** A name that Windows cannot hold is stored with an escape, as in `%61ux.lua`, so that the repository can be cloned there. */
function copyOf(folder) {
  const paths = filesIn(folder);
  expect(paths).not.toEqual([]);
  return sandbox(Object.fromEntries(paths.map((path) => [decodeURI(relative(folder, path)), readFileSync(path)])));
}

async function expectVerdict({ fl }, args, verdict) {
  const { status, stdout } = await fl('check', ...args, '--format', 'json');
  const { diagnostics } = JSON.parse(stdout);
  const worst = ['error', 'warning', 'info'].find((level) => diagnostics.some(({ severity }) => severity === level));
  const found = diagnostics.map(({ severity, code, message }) => `${severity} ${code}: ${message}`).join('\n');
  expect(VERDICTS[verdict], found).toContain(worst ?? 'none');
  expect(status).toBe(worst === 'error' ? 1 : 0);
}

it.each(rows)('%s: %s', (name, verdict, args) => expectVerdict(copyOf(join(CASES, name)), args, verdict));

it.skipIf(!hasCorpus)('the real Fighters Legacy pack: no error', () =>
  expectVerdict(sandbox(), [join(corpus, 'fighters-legacy/base-pack')], 'no error'),
);
