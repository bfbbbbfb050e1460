import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const pack = join(samples, 'fighters-legacy');
const DART = 'weapons/dart.toml';

/** The sample pack in `pack`, and its documents in `json`. */
async function converted(folder = pack) {
  const box = sandbox();
  box.copy(folder, 'pack');
  expect((await box.fl('convert', 'pack', 'json')).status).toBe(0);
  const change = (path, recipe) => {
    const document = JSON.parse(box.text(`json/${path}.json`));
    recipe(document.value);
    box.write(`json/${path}.json`, JSON.stringify(document));
  };
  return { ...box, change };
}

describe('a file', () => {
  it('goes through standard input and output onto its original', async () => {
    const { fl, pipe, text } = sandbox(pack);
    const document = JSON.parse((await fl('convert', DART, '-')).stdout);
    expect(document).toMatchObject({ fl: 1, format: 'weapon-def', source: expect.any(String) });
    document.value.load.weight_lb = 195;
    const { stdout } = await pipe(JSON.stringify(document), 'convert', '-', '-', '--onto', DART);
    expect(stdout).toBe(text(DART).replace('190.0', '195.0'));
  });

  it('is not replaced without --onto or --force', async () => {
    const { fl, text } = sandbox(pack);
    const before = text(DART);
    await fl('convert', DART, 'dart.json');
    expect(await fl('convert', 'dart.json', DART)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--onto'),
    });
    expect(text(DART)).toBe(before);
  });

  it('is not set back by stale JSON', async () => {
    const { fl, text } = sandbox(pack);
    await fl('convert', DART, 'dart.json');
    await fl('set', DART, 'load.weight_lb=123');
    expect(await fl('convert', 'dart.json', DART, '--onto', DART)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('changed'),
    });
    expect(text(DART)).toContain('123.0');
  });

  it('that was partly read goes back only onto its original, or with --lossy', async () => {
    const { fl, text } = sandbox({ 'a.toml': 'a = 1\nb = = 2\n' });
    expect((await fl('convert', 'a.toml', 'a.json')).status).toBe(1);
    expect(JSON.parse(text('a.json'))).toMatchObject({ partial: true, value: { a: 1 } });
    expect((await fl('convert', 'a.json', 'b.toml')).status).toBe(1);
    await fl('convert', 'a.json', 'b.toml', '--lossy');
    await fl('convert', 'a.json', 'c.toml', '--onto', 'a.toml');
    expect([text('b.toml'), text('c.toml')]).toEqual(['a = 1\n', 'a = 1\nb = = 2\n']);
  });

  it('gives what the game sees', async () => {
    const { stdout } = await sandbox(pack).fl('convert', DART, '-', '--resolved');
    expect(stdout).toContain('"max_range_m": 14816');
  });
});

describe('a folder', () => {
  const folders = { sample: pack, ...(hasCorpus && { real: join(corpus, 'fighters-legacy/base-pack') }) };

  it.each(Object.entries(folders))(
    'comes back byte for byte onto the %s pack, and with its values when fresh',
    async (_, folder) => {
      const { fl, snapshot } = await converted(folder);
      expect((await fl('convert', 'json', 'onto', '--onto', 'pack')).status).toBe(0);
      expect(snapshot('onto')).toEqual(snapshot('pack'));

      expect(await fl('convert', 'json', 'fresh')).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('.lua'),
      });
      await fl('convert', 'fresh', 'again');
      const values = (name) =>
        Object.entries(snapshot(name))
          .filter(([path]) => path.endsWith('.json'))
          .map(([path, json]) => [path, JSON.parse(json).value]);
      expect(values('again')).toEqual(values('json').filter(([path]) => !/\.(lua|gltf)\.json$/.test(path)));
    },
  );

  it('changes in place only where a value did', async () => {
    const { fl, snapshot, change } = await converted();
    const before = snapshot('pack');
    change(DART, ({ load }) => Object.assign(load, { weight_lb: 195 }));
    await fl('convert', 'json', 'pack', '--onto', 'pack');
    expect(snapshot('pack')).toEqual({ ...before, [join(DART)]: before[join(DART)].replace('190.0', '195.0') });
  });

  it('is not written at all when one document is bad', async () => {
    const { fl, snapshot, change } = await converted();
    const before = snapshot('pack');
    change('entities/hawk.toml', ({ entity }) => Object.assign(entity, { max_hp: 5 }));
    change(DART, ({ load }) => Object.assign(load, { weight_lb: 'heavy' }));
    expect((await fl('convert', 'json', 'pack', '--onto', 'pack')).status).toBe(1);
    expect(snapshot('pack')).toEqual(before);
  });

  it('loses a file only with --prune', async () => {
    const { fl, root } = await converted();
    rmSync(join(root, 'json/modes/duel.toml.json'));
    await fl('convert', 'json', 'pack', '--onto', 'pack');
    expect(existsSync(join(root, 'pack/modes/duel.toml'))).toBe(true);
    await fl('convert', 'json', 'pack', '--onto', 'pack', '--prune');
    expect(['modes/duel.toml', 'icons/cadet.png'].map((path) => existsSync(join(root, 'pack', path)))).toEqual([
      false,
      true,
    ]);
  });
});
