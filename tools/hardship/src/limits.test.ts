import { readFileSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../test-corpus.fixture';
import { deflateBomb, gzipBomb, MIB, pngOf, zipOf, zstdBomb } from './bombs.fixture';
import { findings, launch, sandbox } from './command.fixture';
import { textSamples } from './samples.fixture';

const raiseIt = (limit) => expect.stringMatching(new RegExp(`limit/exceeded: .*--limit ${limit}=N`));
const about = (found, path) => found.filter((line) => line.startsWith(`${path} `));

describe('nesting', () => {
  const nested = (depth) => {
    const around = (open, inside, close) => open.repeat(depth) + inside + close.repeat(depth);
    return {
      'lists.toml': `a = ${around('[', '1', ']')}\n`,
      'tables.toml': `a = ${around('{ a = ', '1', ' }')}\n`,
      'key.toml': `${'a.'.repeat(depth)}a = 1\n`,
      'header.toml': `[${'a.'.repeat(depth)}a]\n`,
      'unclosed.toml': `a = ${'['.repeat(depth)}`,
      'lists.yaml': `a: ${around('[', '1', ']')}\n`,
      'maps.yaml': `a: ${around('{ a: ', '1', ' }')}\n`,
      'dashes.yaml': `${'- '.repeat(depth)}1\n`,
      'mesh.gltf': `{ "extras": ${around('[', '1', ']')} }`,
      'map.tfem': around('Header { ', '', '} '),
      'gun.weapon': around('weapon { ', '', '} '),
    };
  };

  it('stops at the limit in every syntax that nests', async () => {
    const files = nested(20_000);
    const found = await findings(sandbox(files), Object.keys(files));
    for (const path of Object.keys(files)) expect(about(found, path), path).toContainEqual(raiseIt('nesting'));
  });

  it('goes deeper when the limit is raised', async () => {
    const files = nested(495);
    const found = await findings(sandbox(files), [...Object.keys(files), '--limit', 'nesting=500']);
    expect(found.join()).not.toContain('limit/exceeded');
  });

  it('cannot be raised to where the stack would overflow', async () => {
    const files = nested(5000);
    const found = await findings(sandbox(files), [...Object.keys(files), '--limit', 'nesting=1000000']);
    for (const path of Object.keys(files)) expect(about(found, path).join(), path).toMatch(/cannot be raised/);
  });

  const deep = '['.repeat(20_000) + ']'.repeat(20_000);
  it.each([
    ['a JSON document', ['convert', 'deep.json', 'out.toml']],
    ['a value to set', ['set', 'a.toml', `a=${deep}`]],
    ['a path to set', ['set', 'a.toml', `${'b.'.repeat(20_000)}b=1`]],
  ])('is bounded in %s', async (_, args) => {
    const box = sandbox({ 'a.toml': 'a = 1\n', 'deep.json': `{"fl":1,"format":"toml","value":{"a":${deep}}}` });
    const before = box.snapshot();
    expect((await launch(box, args)).stderr).toMatch(/is nested more than 1000 levels deep/);
    expect(box.snapshot()).toEqual(before);
  });
});

describe('huge counts', () => {
  it('size nothing in a text file', async () => {
    const files = Object.fromEntries(
      textSamples.map(({ id, path, document }) => [
        `${id}/${path}`,
        document.text.replace(/(?<=[ \t=])\d+(?=[\s,;]|$)/g, '2000000000'),
      ]),
    );
    const found = await findings(sandbox(files), Object.keys(files));
    for (const id of ['tfem', 'lev', 'o', 'inf', 'lvt', 'obt', 'enigma-mission'])
      expect(found, id).toContainEqual(expect.stringMatching(new RegExp(`^${id}/.*2000000000`)));
  });

  it.each([
    'force-engine/depot.gob',
    'outlaws/ranch.lab',
    'fighters-legacy/aircraft/dart.glb',
    'fighters-legacy/textures/hawk_diffuse.ktx2',
    'fighters-legacy/audio/sfx/gunfire.ogg',
  ])('size nothing in any word at either end of %s', async (path) => {
    const sound = readFileSync(join(samples, path));
    const files = {};
    for (let word = 0; word < 16; word++) {
      for (const at of [4 * word, sound.length - 4 * word - 4]) {
        files[`${at}/${basename(path)}`] = Buffer.from(sound).fill(Buffer.of(0xf0, 0xff, 0xff, 0x7f), at, at + 4);
      }
    }
    expect(await findings(sandbox(files), Object.keys(files))).toContainEqual(
      expect.stringMatching(/damaged|truncated/),
    );
  });
});

describe('bombs', () => {
  const BLEND = 'BLENDER-v403';
  const zeros = deflateBomb('', 1100);

  it.each([
    ['gzip.blend', () => gzipBomb(BLEND, 1100)],
    ['zstd.blend', () => zstdBomb(BLEND, 1100)],
    ['level.gob.gz', () => gzipBomb('GOB\n', 1100)],
    ['mod.zip', () => zipOf([{ name: 'a.toml', deflated: zeros, size: 1100 * MIB }])],
    ['image.png', () => pngOf(60_000, 60_000, zeros)],
  ])('%s is refused without being inflated', async (path, make) => {
    expect((await findings(sandbox({ [path]: make() }), [path])).join('\n')).toMatch(/--limit inflatedBytes=N/);
  });

  it.each([
    ['mod.zip', () => zipOf([{ name: 'a.toml', deflated: zeros, size: 10 }]), /more than the 10 bytes/],
    ['image.png', () => pngOf(2, 2, zeros), /more/],
    ['gzip.blend', () => gzipBomb(BLEND, 1100, 10), /--limit inflatedBytes=N/],
  ])('%s, which lies about its size, is stopped while inflating', async (path, make, cause) => {
    const found = await findings(sandbox({ [path]: make() }), [path, '--limit', `inflatedBytes=${100 * MIB}`]);
    expect(found.join('\n')).toMatch(cause);
  });

  it('refuses a gzip file that lies about its size without holding what the limit allows', async () => {
    const found = await findings(sandbox({ 'gzip.blend': gzipBomb(BLEND, 500, 10) }), [
      'gzip.blend',
      '--limit',
      `inflatedBytes=${450 * MIB}`,
    ]);
    expect(found.join('\n')).toMatch(/--limit inflatedBytes=N/);
  });

  it('counts the entries of an archive together', async () => {
    const text = '\0'.repeat(8 * MIB);
    const deflated = deflateBomb('', 8);
    const entries = Array.from({ length: 6 }, (_, index) => ({ name: `${index}.toml`, text, deflated }));
    const box = sandbox({ 'mod.zip': zipOf(entries) });
    const limit = ['--limit', `inflatedBytes=${20 * MIB}`];
    expect((await findings(box, ['mod.zip', ...limit])).join('\n')).toMatch(/--limit inflatedBytes=N/);
    expect((await launch(box, ['extract', 'mod.zip', 'out', ...limit])).stderr).toMatch(/--limit inflatedBytes=N/);
  });

  it('bounds YAML aliases, merged or not', async () => {
    const levels = (spell) => Array.from({ length: 30 }, (_, at) => `l${at + 1}: &l${at + 1} ${spell(`*l${at}`)}\n`);
    const files = {
      'lists.yaml': `l0: &l0 [x]\n${levels((alias) => `[${Array(9).fill(alias).join(', ')}]`).join('')}`,
      'merges.yaml': `l0: &l0 { x: 1 }\n${levels((alias) => `{ <<: ${alias}, a: ${alias}, b: ${alias} }`).join('')}`,
    };
    const found = await findings(sandbox(files), Object.keys(files));
    for (const path of Object.keys(files)) expect(about(found, path)).toEqual([raiseIt('aliasNodes')]);
  });
});

describe('size', () => {
  it('refuses a text file past the limit', async () => {
    const box = sandbox({ 'big.toml': 'a = 1\n' });
    truncateSync(join(box.root, 'big.toml'), 129 * MIB);
    expect(await findings(box, ['big.toml'])).toEqual([raiseIt('textBytes')]);
  });

  it('refuses YAML with more structure than there is memory for', async () => {
    const box = sandbox({ 'dense.yaml': '- [1,2,3]\n'.repeat(1_000_000) });
    expect(await findings(box, ['dense.yaml'])).toEqual([raiseIt('textBytes')]);
  });

  it('cuts a flood of problems short', async () => {
    const found = await findings(sandbox({ 'bad.toml': '?\n'.repeat(100_000) }), ['bad.toml']);
    expect(found).toHaveLength(1001);
    expect(found).toContainEqual(raiseIt('diagnostics'));
  });

  const syntaxes = textSamples.filter(
    ({ id, path }) => !/\.(toml|yaml)$/.test(path) || /^(weapon-def|template)$/.test(id),
  );
  it.each([
    ['letters', 'a'],
    ['digits', '9'],
    ['blanks', ' '],
    ['special spaces', '\u00a0'],
  ])('reads one enormous line of %s in every syntax, and reports briefly', async (_, character) => {
    const files = Object.fromEntries(
      syntaxes.map(({ id, path, document }) => [`${id}/${path}`, character.repeat(200_000) + document.text]),
    );
    const { status, stdout } = await launch(sandbox(files), ['check', '.', '--verbose']);
    expect(status).toBeLessThan(2);
    expect(stdout).toMatch(/^Checked \d\d files/m);
    expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThan(1200);
  });
});
