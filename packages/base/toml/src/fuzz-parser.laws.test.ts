import { fuzzParser } from '@fl/testing';
import { parse } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import * as arbitraries from './arbitraries';
import { toml } from './index';

const options = { arbitraries, seed: 1, runs: 200 };

function read({ bytes }) {
  const { ok, value } = toml.parse(bytes);
  if (!ok) throw new SyntaxError('Not TOML.');
  return value;
}

describe('fuzzParser', () => {
  it('finds nothing where a parser agrees, be it async', async () => {
    const report = await fuzzParser(toml, async (input) => read(input), options);
    expect(report).toEqual({ seed: 1, inputs: 200, valid: 100, accepted: 100, compared: 100, failures: [] });
  });

  it.each([
    ['crash', (input) => (input.text.includes('#') ? undefined.length : read(input)), /^#$/],
    ['hang', (input) => (input.text.includes('#') ? new Promise(() => undefined) : read(input)), /^#$/],
    ['rejects-valid', (input) => (input.text.includes('#') ? JSON.parse('#') : read(input)), /^#$/],
    ['accepts-invalid', (input) => toml.parse(input.bytes).value, /^.{1,8}$/s],
    ['wrong-value', (input) => ({ ...read(input), extra: 1 }), /^$/],
  ])('finds and shrinks: %s', async (kind, parser, text) => {
    const { failures } = await fuzzParser(toml, parser, { ...options, failures: 1, timeout: 0.2 });
    expect(failures).toMatchObject([{ kind, text: expect.stringMatching(text) }]);
  });

  it('gives the same report for the same seed', async () => {
    const run = () => fuzzParser(toml, ({ text }) => parse(text), options);
    const report = await run();
    expect(report.compared).toBeGreaterThan(50);
    expect(await run()).toEqual(report);
  });
});
