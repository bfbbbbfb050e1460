import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { definePlugin } from '@fl/core/plugin';
import { describe, expect, test } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { findFormat, parse } from '../index';
import { mergeOne } from './merge.fixture';

const toml = (...versions) => mergeOne('a.toml', ...versions);
const listOf = (...names) => `list = ${JSON.stringify(names)}\n`;
const mergedList = async (...lists) => {
  const { text, conflicts } = await toml(...lists.map((list) => listOf(...list)));
  return conflicts.length > 0
    ? conflicts.map(({ kind, path }) => `${kind} ${path}`)
    : JSON.parse(text.slice(7)).join('');
};

describe('values', () => {
  test('their changes are local edits to our file, whatever they did to the layout', async () => {
    const { text, conflicts } = await toml(
      'a = 1\nb = 2\nc = 3\n',
      'a   = 0x10\r\nb   = 2\r\nc   = 3\r\n',
      'c=3\nb=5\nd=4\na=1',
    );
    expect(conflicts).toEqual([]);
    expect(text).toBe('a   = 0x10\r\nb   = 5\r\nd   = 4\r\nc   = 3\r\n');
  });

  test('a conflict has its path and three values, and markers round just that entry', async () => {
    const versions = ['a = 1\nb = 2\nc = 3\n', 'a = 1\nb = 4\nc = 3\n', 'a = 1\nb = 5\n\n\nc = 6\n'];
    const { text, conflicts } = await toml(...versions);
    expect(conflicts).toMatchObject([{ file: 'a.toml', kind: 'value', path: 'b', base: 2, ours: 4, theirs: 5 }]);
    expect(text).toBe('a = 1\n<<<<<<< ours\nb = 4\n=======\nb = 5\n>>>>>>> theirs\nc = 6\n');
    const settled = await toml(...versions, { prefer: 'theirs' });
    expect(settled.text).toBe('a = 1\nb = 5\nc = 6\n');
    expect(settled.conflicts).toEqual([{ ...conflicts[0], choice: 'theirs' }]);
  });

  test('conflicts are settled one by one, by their ids', async () => {
    const versions = ['a = 1\nx = 0\nb = 1\n', 'a = 2\nx = 0\nb = 2\n', 'a = 3\nx = 0\nb = 3\n'];
    const [first, second] = (await toml(...versions)).conflicts;
    const choices = new Map([[second.id, 'theirs']]);
    const decide = ({ id }) => choices.get(id);
    expect((await toml(...versions, { decide })).text).toBe(
      '<<<<<<< ours\na = 2\n=======\na = 3\n>>>>>>> theirs\nx = 0\nb = 3\n',
    );
    choices.set(first.id, 'ours');
    expect((await toml(...versions, { decide })).text).toBe('a = 2\nx = 0\nb = 3\n');
  });

  test('markers go round the whole of a block that one side removed and the other changed', async () => {
    const tech = (name, threat) => `tech\n{\n\tname ${name}\n\tthreat ${threat}\n}\n`;
    const tree = (...middle) => [tech('A', 1), ...middle, tech('C', 3)].join('');
    const { text, conflicts } = await mergeOne('a.tech', tree(tech('B', 2)), tree(tech('B', 9)), tree());
    expect(conflicts).toMatchObject([{ path: 'tech[name=B]', ours: { threat: 9 }, theirs: undefined }]);
    expect(text).toBe(tree(`<<<<<<< ours\n${tech('B', 9)}=======\n>>>>>>> theirs\n`));
  });

  test.each([
    ['both add', 'ab', 'abd', 'abc', 'abcd'],
    ['both add the same', 'ab', 'abc', 'cab', 'cab'],
    ['one writes over what the other adds', 'ab', 'ac', 'abc', 'ac'],
    ['one moves and one adds', 'abc', 'cab', 'axbc', 'caxb'],
    ['both move', 'abcdef', 'bacdef', 'abcdfe', 'bacdfe'],
    ['the moves contradict', 'abc', 'bac', 'acb', ['order list']],
    ['both replace one', 'ab', 'ax', 'ay', ['value list[1]']],
  ])('a list where %s', async (_, base, ours, theirs, expected) => {
    expect(await mergedList(base, ours, theirs)).toEqual(expected);
  });

  test('numbers are cells: they merge by place, and two new lengths conflict', async () => {
    expect((await toml('p = [1, 2, 3]', 'p = [2, 2, 3]', 'p = [1, 2, 1]')).text).toBe('p = [2, 2, 1]');
    expect((await toml('p = [1, 2]', 'p = [1, 2, 3]', 'p = [1, 2, 4]')).conflicts).toMatchObject([{ path: 'p' }]);
    expect((await toml('', 'p = [1, 2]', 'p = [3, 4]')).conflicts).toMatchObject([{ path: 'p' }]);
  });

  test('two new items with one id are not blended', async () => {
    const base = '[[x]]\nid = "a"\n';
    const { conflicts } = await toml(base, `${base}[[x]]\nid = "b"\nm = 1\n`, `${base}[[x]]\nid = "b"\nn = 2\n`);
    expect(conflicts).toMatchObject([{ path: 'x[id=b]', base: undefined }]);
  });

  test('a bank is known by its mounts, though another looks more like it', async () => {
    const bank = (size, node, more = '') =>
      `bank { turretclass standard turretsize ${size} ${more} mount { node ${node} } }\n`;
    const section = (...banks) => `shipsection {\n${banks.join('')}}\n`;
    const { bytes } = await mergeOne(
      'a.shipsection',
      section(bank('small', 'Gun1'), bank('large', 'Gun2')),
      section(bank('small', 'Gun2'), bank('large', 'Gun1')),
      section(bank('small', 'Gun1', 'invincible true'), bank('large', 'Gun2')),
    );
    const { value } = await parse(bytes, { path: 'a.shipsection' });
    expect(value.shipsection.bank[1]).toMatchObject({ invincible: true, mount: [{ node: 'Gun1' }] });
  });

  test('an item that may be another one is a conflict', async () => {
    const rows = (...items) => `r = [${items.map(([a, b, c]) => `{a=${a},b=${b},c=${c}}`)}]`;
    const { conflicts } = await toml(rows([1, 1, 1], [5, 5, 5]), rows([90, 1, 70]), rows([1, 2, 1], [5, 5, 5]));
    expect(conflicts).toMatchObject([{ path: 'r[0]', reason: expect.stringContaining('cannot tell') }]);
  });

  test('a text that needs their encoding gets it', async () => {
    const { bytes, conflicts, notes } = await mergeOne('Strings.csv', 'A,a\nB,b\n', 'A,c\nB,b\n', '\ufeffA,a\nB,→\n');
    expect([conflicts, notes.length, Buffer.from(bytes).toString()]).toEqual([[], 1, '\ufeffA,c\nB,→\n']);
  });

  test('a closing brace that only they added is reported', async () => {
    const { notes } = await mergeOne('a.weapon', 'weapon {\ncost 1\n', 'weapon {\ncost 2\n', 'weapon {\ncost 1\n}\n');
    expect(notes).toMatchObject([{ message: expect.stringContaining('could not be merged') }]);
  });

  test('a plug-in’s format merges like any other', async () => {
    const kite = { ...(await findFormat('toml')), id: 'kite', extensions: ['.kite'], detect: () => 1 };
    const versions = ['a = 1\nb = 1\n', 'a = 2\nb = 1\n', 'a = 1\nb = 2 # why\n'];
    const plugins = [definePlugin({ name: 'kites', formats: [kite] })];
    expect((await mergeOne('a.kite', ...versions)).conflicts).toHaveLength(1);
    expect((await mergeOne('a.kite', ...versions, { plugins })).text).toBe('a = 2\nb = 2 # why\n');
  });

  test('pictures merge by pixel', async () => {
    const png = await findFormat('png');
    const picture = (...pixels) =>
      png.stringify({
        width: 2,
        height: 1,
        bitDepth: 8,
        colorType: 'grey',
        interlaced: false,
        chunks: [],
        samples: Uint8Array.from(pixels),
      });
    const { bytes } = await mergeOne('a.png', picture(0, 0), picture(1, 0), picture(0, 2));
    expect([...png.parse(bytes).value.samples]).toEqual([1, 2]);
    expect((await mergeOne('a.png', picture(0, 0), picture(1, 0), picture(2, 0))).conflicts).toHaveLength(1);
  });
});

describe('positions', async () => {
  const read = (name) => parse(readFileSync(join(samples, 'force-engine/depot', name)), { path: name });
  const level = await read('DEPOT.LEV');
  const merged = async (base, ours, theirs, options) => {
    const result = await mergeOne(base.path, base.bytes(), base.edit(ours).bytes(), base.edit(theirs).bytes(), options);
    return { ...result, value: base.format.parse(result.bytes).value };
  };

  test('their new texture and sector are renumbered, with what refers to them', async () => {
    const build = (name, wall) => (draft) => {
      const id = draft.sectors.length;
      draft.sectors.push({ ...structuredClone(level.value.sectors.at(-1)), id, name, ambient: wall });
      draft.sectors[0].walls[wall].mid.index = draft.textures.push(`${name}.BM`) - 1;
      Object.assign(draft.sectors[0].walls[wall], { adjoin: id, mirror: 1, walk: id });
    };
    const { value, conflicts, notes } = await merged(level, build('ZINC', 0), build('ASH', 1));
    expect(conflicts).toEqual([]);
    for (const [wall, name] of ['ZINC', 'ASH'].entries()) {
      const { mid, adjoin } = value.sectors[0].walls[wall];
      expect([value.textures[mid.index], value.sectors[adjoin].name]).toEqual([`${name}.BM`, name]);
    }
    expect(value.sectors.map(({ id }) => id)).toEqual([...value.sectors.keys()]);
    expect(notes.map(({ message }) => message)).toContainEqual(
      expect.stringMatching(/^textures\[7\] of theirs is now textures\[8\]/),
    );
  });

  test('an item that one side removes and the other starts to use is a conflict', async () => {
    const base = level.edit(({ textures }) => void textures.push('SPARE.BM'));
    const sides = [
      ({ textures }) => void textures.pop(),
      ({ sectors }) => void Object.assign(sectors[0].walls[0].mid, { index: 7 }),
    ];
    const kept = await merged(base, ...sides, { prefer: 'theirs' });
    expect(kept.conflicts).toMatchObject([{ path: 'textures[7]', ours: undefined }]);
    expect(kept.value.textures[kept.value.sectors[0].walls[0].mid.index]).toBe('SPARE.BM');
    expect((await merged(base, ...sides, { prefer: 'ours' })).value.sectors[0].walls[0].mid.index).toBe(-1);
  });

  test('a number inside a text follows its item', async () => {
    const scripts = await read('DEPOT.INF');
    const change = (...pairs) => pairs.reduce((text, [from, to]) => text.replace(from, to), scripts.text);
    const ours = change(['stop: 0 hold', 'stop: 9 1\n    stop: 0 hold'], ['message: 1 dock', 'message: 2 dock']);
    const theirs = change(['dock(1) done', 'dock(1) done\n    message: 0 lift next_stop']);
    const { text, conflicts } = await mergeOne('DEPOT.INF', scripts.text, ours, theirs);
    expect(conflicts).toEqual([]);
    expect(text).toMatch(/message: 2 dock\(1\) done\s+message: 1 lift next_stop/);
  });
});

describe('files that fl cannot read', () => {
  test('merge by line, whatever the endings', async () => {
    const { text } = await mergeOne('notes.md', 'a\nb\nc\n', 'A\r\nb\nc\r\n', 'a\nb\nC\nd\n');
    expect(text).toBe('A\r\nb\nC\r\nd\r\n');
    const clash = await mergeOne('a.lua', 'x = 1\n', 'x = 2\n', 'x = 3\n');
    expect(clash.conflicts).toMatchObject([
      { kind: 'lines', path: 'line 1', base: 'x = 1', ours: 'x = 2', theirs: 'x = 3' },
    ]);
    expect(clash.text).toBe('<<<<<<< ours\nx = 2\n=======\nx = 3\n>>>>>>> theirs\n');
  });

  test('are taken whole if binary', async () => {
    const versions = [1, 2, 3].map((byte) => Uint8Array.of(0, 0, 0, byte));
    expect(await mergeOne('a.bin', ...versions)).toMatchObject({ bytes: versions[1], conflicts: [{ kind: 'file' }] });
    expect((await mergeOne('a.bin', ...versions, { prefer: 'theirs' })).bytes).toEqual(versions[2]);
  });
});
