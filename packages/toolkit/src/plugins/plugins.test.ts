import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { memoryTree } from '@fl/core';
import { defineFormat } from '@fl/core/format';
import { definePlugin } from '@fl/core/plugin';
import { tomlSyntax } from '@fl/toml';
import { describe, expect, it, vi } from 'vitest';
import { allCodes, allFormats, allPlugins, detect, findFormat, loadWorkspace, parse, UsageError } from '../index';
import { findConversion, gamesFor } from '../registry';
import { samplesOf } from './samples';

const formatOf = (id, extensions = ['.kite']) => defineFormat({ id, title: id, extensions, syntax: tomlSyntax() });
const bytes = (text) => new TextEncoder().encode(text);
const kite = formatOf('kite');
const kites = definePlugin({ name: 'kites', formats: [kite] });
const game = {
  id: 'kites',
  title: 'kite mod',
  isRoot: () => true,
  claims: () => true,
  formatOf: () => kite,
  links: {},
};
const using = (parts) => ({ plugins: [definePlugin({ name: 'kites', ...parts })] });

describe('the built-in plug-ins', () => {
  const packages = ['base', 'formats'].flatMap((layer) => {
    const folder = join(import.meta.dirname, '../../..', layer);
    return readdirSync(folder).map((name) => [name, join(folder, name, 'src')]);
  });
  const withPlugin = packages.filter(([name, src]) => name !== 'core' && readdirSync(src).includes('plugin.ts'));

  it.each(withPlugin)('include %s, with all that it exports', async (name, src) => {
    const { default: plugin } = await import(join(src, 'plugin.ts'));
    expect(allPlugins()).toContain(plugin);
    expect(plugin.name).toBe(name);
    const exported = await import(join(src, 'index.ts'));
    const formats = Object.values(exported).filter((value) => value?.detect && value.parse);
    expect(new Set(await Promise.all((plugin.formats ?? []).map(({ id }) => findFormat(id))))).toEqual(
      new Set(formats),
    );
    expect(await plugin.game?.load()).toBe(exported.game);
    expect(await plugin.conversions?.()).toBe(exported.conversions);
  });

  it("meet the rules that an outsider's must", () => {
    expect(allPlugins({ plugins: allPlugins() })).toEqual(allPlugins());
  });
});

describe('the plugins option', () => {
  it('holds for one call alone', async () => {
    expect((await parse('a = 1', { path: 'x.kite', plugins: [kites] })).format).toBe(kite);
    expect(await detect('x.kite', bytes('a = 1'))).toBeUndefined();
    await expect(findFormat('kite')).rejects.toThrow('There is no format "kite"');
  });

  it('settles a tie by the order of plug-ins, then of their formats', async () => {
    const zeppelins = definePlugin({ name: 'zeppelins', formats: [formatOf('zeppelin'), formatOf('airship')] });
    const winner = async (...plugins) => (await detect('x.kite', bytes(''), { plugins })).id;
    expect([await winner(kites, zeppelins), await winner(zeppelins, kites)]).toEqual(['kite', 'zeppelin']);
  });

  it('wins a tie with a built-in format, but never takes fl.toml', async () => {
    const options = using({ formats: [formatOf('kite', ['.toml', '.tfem'])] });
    expect((await detect('x.tfem', bytes(''), options)).id).toBe('kite');
    expect((await detect('fl.toml', bytes('version = 1'), options)).id).toBe('fl-config');
  });

  it('loads a format or a game only for its own files', async () => {
    const loadFormat = vi.fn(async () => kite);
    const loadGame = vi.fn(async () => game);
    const options = using({
      formats: [{ id: 'kite', extensions: ['.kite'], load: loadFormat }],
      game: { id: 'kites', marker: /\.kite$/g, load: loadGame },
    });
    await loadWorkspace(memoryTree({ 'a.tfem': '' }), options);
    await findFormat('toml', options);
    expect([loadFormat.mock.calls, loadGame.mock.calls]).toEqual([[], []]);
    expect(await detect('A.KITE', bytes(''), options)).toBe(kite);
    expect([await gamesFor(['a.kite'], options), await gamesFor(['a.kite'], options)]).toEqual([[game], [game]]);
  });

  it('adds conversions, even between built-in formats', async () => {
    const conversion = { from: 'toml', to: 'yaml', convert: async () => ({ files: [], losses: [], notes: [] }) };
    const options = using({ conversions: [conversion] });
    expect(await findConversion(await findFormat('toml'), await findFormat('yaml'), options)).toBe(conversion);
  });

  it('adds a type of archive', async () => {
    const open = async (content) => ({ ...memoryTree({ 'in.toml': content }), kind: 'bag', diagnostics: [] });
    const options = using({ archives: { extensions: ['.bag'], open } });
    const { diagnostics } = await loadWorkspace(memoryTree({ 'a.bag': 'broken' }), options);
    expect(diagnostics).toMatchObject([{ file: 'a.bag/in.toml', severity: 'error' }]);
  });

  it("gives a format's samples from the good examples of its codes", async () => {
    const example = { good: { 'a.kite': 'a = 1', 'b.kite': 'b = 22', 'c.toml': 'c = 1' }, bad: { 'a.kite': 'a = -1' } };
    const options = using({ formats: [kite], codes: { 'kite/x': { severity: 'error', meaning: 'No.', example } } });
    expect((await samplesOf(kite, options)).map(({ path }) => path)).toEqual(['b.kite', 'a.kite']);
  });
});

describe('a faulty plug-in', () => {
  const lazy = (load) => ({ formats: [{ id: 'kite', extensions: ['.kite'], load }] });
  const explained = { severity: 'error', meaning: 'No.', example: { good: {}, bad: {} } };

  it.each([
    [{ name: '' }, 'it has no name'],
    [{ name: 'toml' }, 'Two plug-ins are named toml'],
    [{ formats: kite }, 'formats must be a list'],
    [{ formats: [kite, undefined] }, 'formats[1] is not a format'],
    [{ formats: [formatOf('kite', ['kite'])] }, 'each with its dot and in lower case'],
    [{ formats: [formatOf('kite', ['.KITE'])] }, 'each with its dot and in lower case'],
    [{ formats: [kite, kite] }, 'it lists the format "kite" twice'],
    [{ formats: [formatOf('tfem')] }, 'kites and tfem both define the format "tfem"'],
    [{ game: { ...game, id: 'sots' } }, 'kites and sots-data both define the game "sots"'],
    [{ game: { ...game, id: 'folder' } }, 'both define the game "folder"'],
    [{ game: { id: 'kites' } }, 'its game needs an id, links'],
    [{ game: { id: 'kites', load: async () => game } }, 'its game needs a marker'],
    [{ game: { id: 'other', marker: /./, load: async () => game } }, 'lists the game "other", but loads "kites"'],
    [{ archives: { extensions: ['.bag'] } }, 'archives needs the function open'],
    [{ conversions: [{ from: 'a' }] }, 'conversions must be a list'],
    [{ codes: { 'kite/x': 'No.' } }, 'the code "kite/x" needs a severity'],
    [{ codes: async () => undefined }, 'codes must be an object'],
    [{ codes: { 'file/empty': explained } }, 'kites and core both define the code "file/empty"'],
    [lazy(async () => ({})), 'what "kite" loads is not a format'],
    [lazy(async () => formatOf('other')), 'lists the format "kite" (.kite), but loads "other"'],
    [lazy(() => Promise.reject(new Error('no string'))), 'The plug-in kites could not be loaded: no string'],
  ])('%# is refused in plain words', async (parts, message) => {
    const options = using(parts);
    const error = await Promise.all([allFormats(options), gamesFor(['a'], options), allCodes(options)]).catch((e) => e);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(message);
  });

  it('is refused when it is no plug-in, or is for a later release', () => {
    expect(() => allPlugins({ plugins: ['./plugin.js'] })).toThrow('it was not made with definePlugin');
    expect(() => allPlugins({ plugins: [{ ...kites, apiVersion: 2 }] })).toThrow('Update fl');
    expect(() => allPlugins({ plugins: kites })).toThrow('must be a list');
  });
});
