import { describe, expect, it } from 'vitest';
import { loadSuites, roots } from './all-suites';
import { runSuite } from './suite';

for (const suite of await loadSuites()) {
  it(suite.name, async ({ skip }) => {
    skip(roots[suite.corpus] === undefined, 'the outside corpus is absent; set FL_CORPUS to its folder');
    const { passed, lines } = await runSuite(suite, roots[suite.corpus]);
    expect(passed, lines.slice(0, 30).join('\n')).toBe(true);
  });
}

describe('a planted difference', () => {
  const reference = { load: { weight_lb: 190, tags: ['a', 'b'] } };
  const verdict = (ours, known) =>
    runSuite(
      {
        name: 'planted',
        corpus: 'samples',
        known,
        run: (_, comparison) => comparison.compare('dart.toml', ours, reference),
      },
      '',
    );

  it.each([
    [{ weight_lb: 191, tags: ['a', 'b'] }, 'load.weight_lb: we read 191, the reference has 190'],
    [{ weight_lb: '190', tags: ['a', 'b'] }, 'load.weight_lb: we read "190", the reference has 190'],
    [{ weight_lb: 190, tags: ['a'] }, 'load.tags[1]: we read nothing, the reference has "b"'],
    [{ weight_lb: 190, tags: ['a', 'b'], extra: true }, 'load.extra: we read true, the reference has nothing'],
  ])('is caught: %j', async (load, line) => {
    const { passed, lines } = await verdict({ load });
    expect([passed, lines.slice(1)]).toEqual([false, [`  dart.toml ${line}`]]);
  });

  it('passes only while the list of known differences is exact', async () => {
    const known = { 'dart.toml load.weight_lb': 'planted' };
    expect((await verdict({ load: { ...reference.load, weight_lb: 191 } }, known)).passed).toBe(true);
    expect((await verdict(reference, known)).passed).toBe(false);
    expect((await verdict(reference)).lines).toEqual(['planted: 1 files, 3 values compared, 0 differences']);
  });
});
