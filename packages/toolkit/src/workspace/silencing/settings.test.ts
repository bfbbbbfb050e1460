import { formatDiagnostic, layeredTree, memoryTree, subtree } from '@fl/core';
import { exampleTree } from '@fl/core/internal';
import { folderTree } from '@fl/core/node';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { fitsPath } from '../globs';
import { loadWorkspace } from '../open';
import { absolute, joined, relative } from '../paths';
import { codes } from './codes';

const brief = ({ diagnostics }) => diagnostics.map(({ severity, code, file }) => `${severity} ${code} ${file}`);
const tank = (weight) =>
  `[weapon]\nid = "a:tank"\nname = "Tank"\ntype = "fuel"\ncategory = "air-to-air"\n[load]\nweight_lb = ${weight}\ndrag_factor = 0\n`;
const HEAVY = tank(99999);
const sample = (name, files) => layeredTree([memoryTree(files), subtree(folderTree(samples), name)]);

it.each(Object.entries(codes))('explains %s', async (code, { example, severity }) => {
  expect(brief(await loadWorkspace(exampleTree(example.good)))).toEqual([]);
  const { diagnostics, documents } = await loadWorkspace(exampleTree(example.bad));
  expect(diagnostics).toMatchObject([{ code, severity }]);
  expect(formatDiagnostic(diagnostics[0], { text: documents.get(diagnostics[0].file)?.text })).toMatchSnapshot();
});

describe('fl.toml', () => {
  it('lets the nearest file and the most exact code decide a severity', async () => {
    const workspace = await loadWorkspace(
      memoryTree({
        'fl.toml': 'version = 1\n[severity]\n"*" = "info"\n"weapon/*" = "error"\n',
        'a.toml': HEAVY,
        'x/b.toml': HEAVY,
        'x/fl.toml': 'version = 1\n[severity]\n"weapon/implausible" = "off"\n"weapon/implausible*" = "error"\n',
        'y/c.toml': HEAVY,
        'y/fl.toml': 'version = 1\n',
      }),
    );
    expect(brief(workspace)).toEqual(['error weapon/implausible a.toml', 'error weapon/implausible y/c.toml']);
  });

  it('holds as soon as it is added, changed or removed', async () => {
    const plain = await loadWorkspace(memoryTree({ 'a.toml': HEAVY }));
    const ignoring = plain.with('fl.toml', 'version = 1\nignore = ["a.*"]\n');
    expect([brief(ignoring), ignoring.isIgnored('a.toml')]).toEqual([[], true]);
    expect(brief(ignoring.with('fl.toml', 'version = 1\nignore = ["b.*"]\n'))).toEqual([
      'info silence/unused fl.toml',
      'warning weapon/implausible a.toml',
    ]);
    expect(brief(ignoring.with('fl.toml', undefined))).toEqual(brief(plain));
  });

  it('reports its own problems whatever it says, and keeps its valid settings', async () => {
    const config = 'ignore = ["*.toml", 3]\nignores = []\n[severity]\n"schema/*" = "off"\n"toml/*" = "loud"\n';
    const workspace = await loadWorkspace(memoryTree({ 'fl.toml': config, 'a.toml': HEAVY }));
    expect(workspace.diagnostics.map(({ code }) => code)).toEqual([
      'schema/missing-key',
      'schema/wrong-type',
      'schema/unknown-key',
      'schema/unknown-value',
    ]);
  });

  it('still takes names from ignored files', async () => {
    const workspace = await loadWorkspace(
      sample('fighters-legacy', { 'fl.toml': 'version = 1\nignore = ["sensors"]' }),
    );
    expect(brief(workspace)).toEqual([]);
  });

  it('takes external names as defined, in any game, and nothing else about them', async () => {
    const pack = await loadWorkspace(
      sample('fighters-legacy', { 'fl.toml': 'version = 1\nexternal = ["DEMO:dart_*"]' }),
    );
    expect(brief(pack)).toEqual(['warning silence/unused fl.toml']);
    expect(brief(pack.with('sensors/dart_seeker.toml', undefined))).toEqual([]);
    expect(brief(pack.with('sensors/dart_seeker.toml', undefined).with('aircraft/dart.glb', undefined))).toEqual([
      'error pack/missing-asset weapons/dart.toml',
    ]);

    const mod = await loadWorkspace(sample('sots', {}));
    const TECHS = 'TechTree/MasterTechList.tech';
    const lacking = mod.with(TECHS, mod.documents.get(TECHS).text.replace(/(name\s+"?)WEP_Slug/, '$1WEP_Other'));
    const errorsIn = ({ diagnostics }) =>
      diagnostics.filter(({ severity }) => severity === 'error').map(({ file }) => file);
    expect(errorsIn(lacking)).toEqual(expect.arrayContaining([TECHS, 'Weapons/bal_slug.weapon']));
    const declared = lacking.with('fl.toml', 'version = 1\nexternal = ["WEP_Slug"]');
    expect(errorsIn(declared)).toEqual([]);
    expect([declared.documents.get('fl.toml').format.id, declared.unrecognised]).toEqual(['fl-config', []]);
  });

  it('layers a project over a base in the same tree, and not the base over itself', async () => {
    const mod = {
      'mod/Weapons/bal_slug.weapon': await folderTree(samples).read('sots/Weapons/bal_slug.weapon'),
    };
    const sots = folderTree(samples);
    const base = { list: async () => (await sots.list()).filter((path) => path.startsWith('sots/')), read: sots.read };
    const check = (files) => loadWorkspace(layeredTree([memoryTree({ ...mod, ...files }), base]));
    expect(brief(await check({}))).toContain('warning sots/partial-mod mod/TechTree/MasterTechList.tech');
    expect(brief(await check({ 'fl.toml': 'version = 1\nbase = ["sots"]' }))).toEqual([]);
    expect(brief(await check({ 'mod/fl.toml': 'version = 1\nbase = ["..\\\\sots"]' }))).toEqual([]);
    expect(brief(await check({ 'mod/fl.toml': 'version = 1\nbase = [".."]' }))).toContain(
      'error config/missing-base mod/fl.toml',
    );
  });
});

describe('a baseline', () => {
  const entry = { file: 'a.toml', code: 'weapon/implausible', text: 'weight_lb = 99999', about: 'weight_lb' };
  const baseline = (...problems) => JSON.stringify({ version: 1, problems });
  const open = (known) =>
    loadWorkspace(memoryTree({ 'a.toml': HEAVY, 'known.json': known }), { baseline: 'known.json' });

  it('follows a line that moves or gains a comment, and not one whose value changes', async () => {
    const workspace = await open(baseline(entry));
    expect([brief(workspace), workspace.unrecognised]).toEqual([[], []]);
    expect(brief(workspace.with('a.toml', `# New.\n\n${HEAVY.replace(' = 99999', '   = 99999 # full')}`))).toEqual([]);
    expect(brief(workspace.with('a.toml', tank(88888)))).toEqual([
      'warning weapon/implausible a.toml',
      'warning silence/unused known.json',
    ]);
    expect(brief(workspace.with('known.json', baseline()))).toEqual(['warning weapon/implausible a.toml']);
  });

  it('counts problems that look alike', async () => {
    const { diagnostics } = await open(baseline({ ...entry, count: 3 }));
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'a.toml has 1 of the 3 weapon/implausible at "weight_lb = 99999" listed.',
    ]);
  });

  it.each(['', 'null', '[]', '{"version":2}', baseline(null), baseline({ ...entry, count: 0 }), '<<<<<<< HEAD\n'])(
    'silences nothing when it is %j',
    async (known) => {
      expect(brief(await open(known))).toEqual([
        'warning weapon/implausible a.toml',
        'error silence/bad-baseline known.json',
      ]);
    },
  );
});

it.each([
  ['drafts', 'a/drafts/b.toml', true],
  ['drafts/', 'drafts/b.toml', true],
  ['/drafts', 'a/drafts/b.toml', false],
  ['a\\*.TOML', 'a/b.toml', true],
  ['a/*.toml', 'a/x/b.toml', false],
  ['./a/**/b.toml', 'a/b.toml', true],
  ['a/**/b.????', 'a/x/y/b.toml', true],
  ['draft', 'drafts/b.toml', false],
  [`${'*a'.repeat(30)}b`, 'a'.repeat(200), false],
])('matches %s against %s: %s', (pattern, path, expected) => {
  expect(fitsPath(pattern, path)).toBe(expected);
});

it('works with paths of Windows and of POSIX', () => {
  expect(absolute('C:/mods/a', '../b/./c')).toBe('C:/mods/b/c');
  expect(absolute('/', 'D:/base')).toBe('D:/base');
  expect(absolute('/', '//server/share/a')).toBe('//server/share/a');
  expect(absolute('/', 'a/b')).toBe('/a/b');
  expect(relative('C:/mods/a', 'C:/mods/b/c')).toBe('../b/c');
  expect(relative('C:/mods', 'D:/base')).toBe('D:/base');
  expect(relative('/', '/a')).toBe('a');
  expect([joined('a/b/', '../../fl.toml'), joined('../', '../fl.toml'), joined('a/', '../../x')]).toEqual([
    'fl.toml',
    '../../fl.toml',
    '../x',
  ]);
});
