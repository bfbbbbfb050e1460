import { exampleTree } from '@fl/core/internal';
import { describe, expect, it } from 'vitest';
import { allCodes, loadWorkspace } from './index';

const explanations = (await allCodes()).map(({ code, explanation }) => [code, explanation]);

it('has one explanation for each code', () => {
  const codes = explanations.map(([code]) => code);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

// Each package tests its examples with its own formats. Here they go through detection, as a user's files would.
describe.each(explanations)('%s', (code, { example }) => {
  const codesIn = async (files) => {
    const { diagnostics } = await loadWorkspace(exampleTree(files), {
      base: example.base ? [exampleTree(example.base)] : [],
    });
    return diagnostics.map((found) => found.code);
  };
  it('is given by its bad example and not by its good one', async () => {
    // An archive in a folder is opened as a folder, so its damaged entry is a file that cannot be read.
    expect(await codesIn(example.bad)).toContain(code === 'archive/bad-entry' ? 'file/unreadable' : code);
    expect(await codesIn(example.good)).not.toContain(code);
  });
});
