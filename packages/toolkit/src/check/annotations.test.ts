import { readFileSync } from 'node:fs';
import { exampleTree } from '@fl/core/internal';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { expect, it } from 'vitest';
import { allCodes } from '../explain';
import { loadWorkspace } from '../workspace/open';
import { toGithubAnnotation, toSarif } from './annotations';

const SCHEMA = '../../node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json';
const validate = addFormats(new Ajv({ strict: false })).compile(
  JSON.parse(readFileSync(new URL(SCHEMA, import.meta.url))),
);
const problemsOf = (log) => (validate(JSON.parse(JSON.stringify(log))) ? [] : validate.errors);

const problem = { code: 'a/b', severity: 'info', message: 'Odd.', file: 'a.toml', start: 0, end: 0, path: [] };

it('uses a schema that can refuse a log', () => {
  expect(problemsOf(toSarif([{ ...problem, line: 0 }], '1.0.0'))).not.toEqual([]);
  expect(problemsOf(toSarif([{ ...problem, severity: 'loud' }], '1.0.0'))).not.toEqual([]);
});

it('writes valid SARIF for nothing, and for the example of every code', async () => {
  expect(problemsOf(toSarif([], '1.0.0'))).toEqual([]);
  const diagnostics = [];
  for (const { explanation } of await allCodes())
    diagnostics.push(...(await loadWorkspace(exampleTree(explanation.example.bad))).diagnostics);
  expect(diagnostics.filter(({ related }) => related).length).toBeGreaterThan(5);
  expect(diagnostics.filter(({ location }) => location).length).toBeGreaterThan(5);
  expect(problemsOf(toSarif(diagnostics, '1.0.0'))).toEqual([]);
}, 120_000);

it.each([
  ['my mod/100% é#1.toml', 'my%20mod/100%25%20%C3%A9%231.toml'],
  ['C:/My Mods/a.toml', 'file:///C:/My%20Mods/a.toml'],
  ['/mods/a.toml', 'file:///mods/a.toml'],
  ['//server/share/a.toml', 'file://server/share/a.toml'],
  ['./a.toml', 'a.toml'],
  ['', 'stdin'],
])('gives %j as a valid URI', (file, uri) => {
  const log = toSarif([{ ...problem, file }], '1.0.0');
  expect(problemsOf(log)).toEqual([]);
  expect(log.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(uri);
});

it('doubles braces, which SARIF reads as placeholders, and escapes what it reads as links', () => {
  const log = toSarif([{ ...problem, message: 'A {0} in [load](1).' }], '1.0.0');
  expect(log.runs[0].results[0].message.text).toBe('A {{0}} in \\[load\\](1).');
});

it('keeps a GitHub annotation on one line', () => {
  expect(
    toGithubAnnotation({ ...problem, file: 'a,b.toml', line: 2, message: '5%\n::error::x' }),
  ).toMatchInlineSnapshot(`"::notice file=a%2Cb.toml,line=2,title=a/b::5%25\\u000A::error::x"`);
});
