import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { staysInside } from '../format';
import { layeredTree, loadProject, memoryTree, subtree } from '../index';
import { settingsFormat } from '../settings.fixture';

function load(files, options = {}) {
  const read = [];
  const checked = [];
  const format = settingsFormat('utf-8', (path) => read.push(path));
  const problem = (code) => () => ({ code, severity: 'error', message: `${code}.` });
  const game = {
    id: 'demo',
    title: 'demo',
    isRoot: () => true,
    claims: (path) => path.endsWith('.set'),
    formatOf: () => format,
    links: {
      thing: { fold: (name) => name.toLowerCase(), missing: problem('missing'), duplicate: problem('duplicate') },
    },
    checkFile({ path }) {
      checked.push(path);
      return [];
    },
  };
  return loadProject(memoryTree(files), { game, ...options }).then((project) => ({ project, read, checked }));
}
const found = ({ diagnostics }) => diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`);

describe('a project', () => {
  it('reports a dangling name at its line, with a guess that is not safe to apply', async () => {
    const { project } = await load({ 'a.set': 'def=radar', 'b.set': 'x=1\nuse=radr', 'notes.md': '' });
    expect(found(project)).toEqual(['b.set:2 missing']);
    expect(project.unrecognised).toEqual(['notes.md']);
    const [{ hint, fix }] = project.diagnostics;
    expect([hint, fix.safe]).toEqual(['Did you mean "radar"?', false]);
    expect(project.documents.get('b.set').apply(fix.edits).text).toBe('x=1\nuse=radar');
  });

  it("resolves names over a base, and keeps the base's own problems to itself", async () => {
    const base = memoryTree({ 'a.set': 'def=Radar\nuse=gone', 'b.set': 'def=hidden' });
    const { project } = await load({ 'b.set': 'use=radar', 'c.set': 'use=hidden' }, { base });
    expect(found(project)).toEqual(['c.set:1 missing']);
    expect(project.references().find(({ file }) => file === 'b.set').targets).toMatchObject([{ file: 'a.set' }]);
  });

  it('gives the same answers when it has too many files to keep their parses', async () => {
    const files = { 'a.set': 'x=1\ndef=radar', 'b.set': 'x=1\nuse=radr' };
    const filler = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`z${index}.set`, 'x=1']));
    const { project, read } = await load({ ...files, ...filler });
    expect(found(project)).toEqual(['b.set:2 missing']);
    read.length = 0;
    expect(project.definitions()).toEqual((await load(files)).project.definitions());
    expect(read).toEqual(['a.set']);
    expect(project.documents.get('b.set').apply(project.diagnostics[0].fix.edits).text).toBe('x=1\nuse=radar');
  });

  it('locates a symbol for a copy of it too', async () => {
    const { project } = await load({ 'a.set': 'x=1\ndef=radar' });
    const [symbol] = JSON.parse(JSON.stringify(project.definitions()));
    expect(symbol).toMatchObject({ file: 'a.set', name: 'radar', range: { start: 8, end: 13 } });
  });

  it('reads and checks again only what a change affects', async () => {
    const { project, read, checked } = await load({ 'a.set': 'def=one', 'b.set': 'use=one', 'c.set': 'def=x\nuse=x' });
    expect(found(project)).toEqual([]);
    read.length = checked.length = 0;
    expect(found(project.with('a.set', 'def=two'))).toEqual(['b.set:1 missing']);
    expect([read, checked]).toEqual([['a.set'], ['a.set', 'b.set']]);
    expect(found(project)).toEqual([]);
  });

  it('finds after any changes what a fresh load finds', async () => {
    const name = fc.constantFrom('radar', 'RADAR', 'radio', 'gun');
    const contents = fc.option(
      fc.tuple(name, name).map(([def, use]) => `def=${def}\nuse=${use}`),
      { nil: undefined },
    );
    const changes = fc.array(fc.tuple(fc.constantFrom('a.set', 'b.set', 'c.set'), contents));
    const summary = (project) => [found(project), project.diagnostics.map(({ hint }) => hint)];
    const property = fc.asyncProperty(changes, async (steps) => {
      const files = new Map();
      let { project } = await load(files);
      for (const [path, text] of steps) {
        if (text === undefined) files.delete(path);
        else files.set(path, text);
        project = project.with(path, text);
        expect(summary(project)).toEqual(summary((await load(files)).project));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

it('layers trees so that the earliest wins', async () => {
  const tree = subtree(
    layeredTree([memoryTree({ 'in/a': 'top' }), memoryTree({ 'in/a': 'low', 'in/b': '', c: '' })]),
    'in',
  );
  expect(await tree.list()).toEqual(['a', 'b']);
  expect(new TextDecoder().decode(await tree.read('a'))).toBe('top');
});

it('knows which paths leave their folder on any system', () => {
  const outside = ['../a', 'a/../../b', 'a\\..\\b', '/a', '\\\\host\\a', 'C:a', '.. /a'];
  expect([...outside, 'a/b', '..a', 'a..'].filter((path) => !staysInside(path))).toEqual(outside);
});
