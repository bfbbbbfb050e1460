import { memoryTree } from '@fl/core';
import { exampleTree } from '@fl/core/internal';
import { folderTree } from '@fl/core/node';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { allCodes } from '../explain';
import { loadWorkspace } from '../workspace/open';
import { applyFixes } from './fix';

const RUNS = Number(process.env.FL_RUNS ?? 12);

async function filesOf(tree) {
  const paths = (await tree.list()).filter((path) => !/\.(gob|lab)$/.test(path));
  return new Map(await Promise.all(paths.map(async (path) => [path, await tree.read(path)])));
}

function errorCounts({ diagnostics }) {
  const counts = {};
  for (const { severity, file, code } of diagnostics)
    if (severity === 'error') counts[`${file} ${code}`] = (counts[`${file} ${code}`] ?? 0) + 1;
  return counts;
}

/** The second run starts from the bytes alone, so nothing that the first remembered can flatter it. */
async function holdsLaws(files, options) {
  const before = await loadWorkspace(memoryTree(files), options);
  const { changes, fixed } = applyFixes(before);
  const after = await loadWorkspace(memoryTree(new Map([...files, ...changes])), options);
  const old = errorCounts(before);
  for (const [error, count] of Object.entries(errorCounts(after)))
    expect(count, error).toBeLessThanOrEqual(old[error] ?? 0);
  expect([...applyFixes(after).changes.keys()]).toEqual([]);
  return fixed;
}

const flipCase = (word) => (word === word.toLowerCase() ? word.toUpperCase() : word.toLowerCase());
const at = (items, pick) => items[pick % Math.max(1, items.length)];

function rewriting(pattern, rewrite) {
  return ({ text }, pick) => {
    const match = at([...text.matchAll(pattern)], pick);
    return match ? [{ start: match.index, end: match.index + match[0].length, text: rewrite(match[0]) }] : [];
  };
}

function nameEdit(rewrite) {
  return (document, pick) => {
    const uses = (document.format.symbols?.(document) ?? []).filter(({ role }) => role === 'reference');
    const { range } = at(uses, pick) ?? {};
    return range ? [{ ...range, text: rewrite(document.text.slice(range.start, range.end)) }] : [];
  };
}

/** Mistakes that have a fix, and some that do not. */
const MISTAKES = [
  nameEdit(flipCase),
  nameEdit((name) => `aircraft/${name}.glb`),
  nameEdit((name) => `${name}x`),
  rewriting(/(?<=\s)\d+(?=\s)/g, (digits) => String(Number(digits) + 1)),
  rewriting(/^.+\r?\n/gm, () => ''),
  rewriting(/^.+\r?\n/gm, (line) => line + line),
  rewriting(/^.+\r?\n/gm, (line) => `  ${line}`),
  rewriting(/[{}"=[\]\t]/g, () => ''),
  rewriting(/^sensor_id.*/gm, () => 'fov_deg = 20'),
  ({ text }, pick) => {
    const line = at([...text.matchAll(/^.+\r?\n/gm)], pick);
    if (!line) return [];
    const removal = { start: line.index, end: line.index + line[0].length, text: '' };
    return [removal, { start: text.length, end: text.length, text: line[0] }];
  },
];

describe.each(['fighters-legacy', 'sots', 'enigma', 'force-engine', 'outlaws'])('a broken copy of %s', (folder) => {
  it('is the same fixed twice as once, and gains no error', { timeout: RUNS * 10_000 }, async () => {
    const files = await filesOf(folderTree(`${samples}/${folder}`));
    const { documents } = await loadWorkspace(memoryTree(files));
    const paths = [...documents].flatMap(([path, { format }]) => (format.isText ? path : []));
    const slips = fc.array(fc.tuple(fc.constantFrom(...paths), fc.nat(MISTAKES.length - 1), fc.nat(999)), {
      minLength: 12,
      maxLength: 40,
    });
    let fixes = 0;
    await fc.assert(
      fc.asyncProperty(slips, async (chosen) => {
        const broken = new Map();
        for (const [path, mistake, pick] of chosen) {
          const document = broken.get(path) ?? documents.get(path);
          broken.set(path, document.apply(MISTAKES[mistake](document, pick)));
        }
        const changed = [...broken].map(([path, document]) => [path, document.bytes()]);
        fixes += (await holdsLaws(new Map([...files, ...changed]))).length;
      }),
      { numRuns: RUNS, seed: process.env.FL_RUNS ? undefined : 1 },
    );
    expect(fixes).toBeGreaterThan(0);
  });
});

it('fixes the bad example of every code that has a safe fix', { timeout: 120_000 }, async () => {
  const afterFixes = [];
  for (const { code, explanation } of await allCodes()) {
    const { bad, base } = explanation.example;
    const options = { base: base && exampleTree(base) };
    const workspace = await loadWorkspace(exampleTree(bad), options);
    if (!workspace.diagnostics.some((found) => found.code === code && found.fix?.safe)) continue;
    expect(applyFixes(workspace).held.map(({ reason }) => `${code}: ${reason}`)).toEqual([]);
    await holdsLaws(await filesOf(exampleTree(bad)), options);
    afterFixes.push(code);
  }
  expect(afterFixes.length).toBeGreaterThan(10);
});

describe('in the sample pack', async () => {
  const pack = await loadWorkspace(folderTree(`${samples}/fighters-legacy`));
  const editing = (workspace, path, from, to) =>
    workspace.with(path, workspace.documents.get(path).text.replace(from, to));

  it('holds back a fix that would add an error, and applies its neighbours', () => {
    const dart = pack.documents.get('weapons/dart.toml').text;
    // In [load] the key is only unknown. In [warhead], where it belongs, it has the weapon rejected.
    const broken = pack.with('weapons/dart.toml', `${dart.replace('"dart"', '"DART"')}yield_kt = 5.0\n`);
    const { changes, held } = applyFixes(broken);
    expect(held.map(({ reason }) => reason)).toEqual([
      'it would cause weapon/yield-without-nuclear in weapons/dart.toml.',
    ]);
    expect(new TextDecoder().decode(changes.get('weapons/dart.toml'))).toBe(`${dart}yield_kt = 5.0\n`);
  });

  it('holds it back too when the limit on diagnostics would hide that error', async () => {
    const limited = await loadWorkspace(folderTree(`${samples}/fighters-legacy`), { limits: { diagnostics: 2 } });
    const dart = pack.documents.get('weapons/dart.toml').text;
    const truncated = limited.with('weapons/dart.toml', `${dart.replace('190.0', '"190"')}yield_kt = 5.0\n`);
    expect(applyFixes(truncated).changes.size).toBe(0);
  });

  it('leaves guesses and silenced problems alone', () => {
    const guess = editing(pack, 'weapons/dart.toml', 'demo:dart_seeker', 'demo:dart_seekr');
    expect(applyFixes(guess).changes.size).toBe(0);
    expect(applyFixes(guess, { accept: ['pack/missing-def'] }).workspace.diagnostics).toEqual([]);
    const silenced = editing(pack, 'weapons/dart.toml', '"dart"', '"DART" # fl-ignore pack/letter-case');
    expect(applyFixes(silenced).changes.size).toBe(0);
  });
});
