import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzz, replay } from '../index';
import { roster } from './roster.fixture';

const corpus = ['3\nada\nbo\ncy\n', '5\nann\nbea\ncal\ndee\neve\n'];
const text = ({ bytes }) => new TextDecoder().decode(bytes);
const lisping = roster((value, print) => print(value).replaceAll('x', 'th'));

it('finds nothing in a sound format, having tried both valid and broken files', () => {
  const report = fuzz(roster(), { seed: 1, runs: 300, corpus });
  expect(report).toMatchObject({ seed: 1, inputs: 300, failures: [] });
  expect(report.valid).toBeGreaterThan(30);
  expect(report.valid).toBeLessThan(270);
  expect(report.edits).toBeGreaterThan(30);
});

it('takes a failed read-back for a fault, and shrinks it to one operation', () => {
  const [failure] = fuzz(lisping, { seed: 1, runs: 300, corpus }).failures;
  expect(failure.law).toBe('edits take');
  expect(failure.steps.flatMap(({ operations }) => operations)).toHaveLength(1);
  expect(() => replay(lisping, failure)).toThrow(failure.message);
  expect(() => replay(roster(), failure)).not.toThrow();
});

it('finds the same failure again from its seed and run alone', () => {
  const { seed, failures } = fuzz(lisping, { runs: 5000, corpus });
  const again = fuzz(lisping, { seed, firstRun: failures[0].run, runs: 1, corpus });
  expect(again.failures).toEqual(failures);
});

it('tries other inputs under another seed', () => {
  const inputs = (seed) => {
    const seen = [];
    fuzz(roster(), { seed, runs: 20, corpus, onInput: (input) => seen.push(text(input)) });
    return seen;
  };
  expect(inputs(1)).toEqual(inputs(1));
  expect(inputs(1)).not.toEqual(inputs(2));
});

it("runs a caller's own check, and shrinks the input to what trips it", () => {
  const check = (document) => {
    if (document.text.includes('"')) throw new Error('My tool cannot quote.');
  };
  const { failures } = fuzz(roster(), { seed: 1, runs: 2000, corpus, check });
  expect(failures).toMatchObject([{ law: 'check', message: 'check: My tool cannot quote.', steps: [] }]);
  expect(text(failures[0])).toBe('"');
});

it('collects each kind of failure once', () => {
  const check = ({ ok }) => {
    throw new Error(ok ? 'valid' : 'broken');
  };
  const { inputs, failures } = fuzz(roster(), { seed: 1, runs: 50, corpus, check, failures: 5 });
  expect(inputs).toBe(50);
  expect(failures.map(({ message }) => message).sort()).toEqual(['check: broken', 'check: valid']);
});

it('starts from values or a generator alone, and says so when it has nothing', () => {
  const values = fc.record({ names: fc.array(fc.stringMatching(/^[a-z]{1,4}$/)) });
  expect(fuzz(roster(), { seed: 1, runs: 50, arbitraries: { values } }).edits).toBeGreaterThan(0);
  expect(fuzz(roster(), { seed: 1, runs: 50, generate: () => '1\nzed\n' }).edits).toBeGreaterThan(0);
  expect(() => fuzz(roster(), {})).toThrow('needs inputs');
});

it('stops when time is up', () => expect(fuzz(roster(), { seconds: 0, corpus }).inputs).toBe(0));

it.each([
  ['check', async () => Promise.reject(new Error('never seen'))],
  ['guard', async (run) => run()],
])('refuses an asynchronous %s, whose failures it could not see', (option, hook) => {
  const message = `The "${option}" option returned a promise`;
  expect(() => fuzz(roster(), { seed: 1, runs: 5, corpus, [option]: hook })).toThrow(message);
  const trial = { bytes: new TextEncoder().encode(corpus[0]), steps: [] };
  expect(() => replay(roster(), trial, { [option]: hook })).toThrow(message);
});

it("takes a format's generators alone or in their module, and refuses another format's", () => {
  const format = roster();
  const valid = fc.constant({ bytes: new TextEncoder().encode('1\nzed\n'), value: undefined });
  const inputs = (arbitraries) => {
    const seen = [];
    fuzz(format, { seed: 1, runs: 20, corpus, arbitraries, onInput: (input) => seen.push(text(input)) });
    return seen.join();
  };
  expect(inputs({ valid })).toContain('zed');
  expect(inputs({ roster: { formatId: format.id, valid } })).toContain('zed');
  const arbitraries = { other: { formatId: 'other', valid } };
  expect(inputs(arbitraries)).toBe(inputs(undefined));
  expect(() => fuzz(format, { runs: 1, arbitraries })).toThrow('The arbitraries option has nothing for');
});
