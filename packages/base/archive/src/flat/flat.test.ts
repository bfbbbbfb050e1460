import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { changed, codesOf, mapOf, textsIn } from '../archive.fixture';
import { createArchive, gob, lab, openArchive } from '../index';
import { join, layOutGob, layOutLab, uints } from '../lay-out';

/** Entries written as `NAME@start+size`. */
const slots = (text) =>
  text
    .split(' ')
    .map((slot) => slot.split(/[@+]/))
    .map(([name, start, size]) => [name, +start, +size]);
const gobOf = (contents, text, tail?) => layOutGob(contents, slots(text), tail);

describe('GOB', () => {
  it.each([
    [
      'replaces in place, keeping gaps, stray name bytes and the tail',
      gobOf('aa..bb', 'A\0junk@0+2 B@4+2', '!'),
      { a: 'xyz' },
      gobOf('xyz..bb', 'A\0junk@0+3 B@5+2', '!'),
    ],
    ['adds before the index', gobOf('aa', 'A@0+2', '!'), { B: 'b' }, gobOf('aab', 'A@0+2 B@2+1', '!')],
    [
      'removes contents with their entry',
      gobOf('aabbcc', 'C@4+2 B@2+2 A@0+2'),
      { B: undefined },
      gobOf('aacc', 'C@2+2 A@0+2'),
    ],
    ['keeps bytes that another entry shares', gobOf('abcd', 'A@0+3 B@1+3'), { A: 'x' }, gobOf('abcdx', 'A@4+1 B@1+3')],
    ['replaces the first of two namesakes', gobOf('12', 'A@0+1 a@1+1'), { a: 'xx' }, gobOf('xx2', 'A@0+2 a@2+1')],
    ['removes all namesakes', gobOf('123', 'A@0+1 a@1+1 B@2+1'), { A: undefined }, gobOf('3', 'B@0+1')],
    [
      'moves an empty entry with its neighbours',
      gobOf('aabb', 'A@0+2 E@2+0 B@2+2'),
      { A: 'a' },
      gobOf('abb', 'A@0+1 E@1+0 B@1+2'),
    ],
    ['fills an empty entry', gobOf('aa', 'E@0+0 A@0+2'), { E: 'e' }, gobOf('aae', 'E@2+1 A@0+2')],
    [
      'keeps a name of 13 characters',
      gobOf('a', 'THIRTEEN.CHAR@0+1'),
      { 'thirteen.char': 'b' },
      gobOf('b', 'THIRTEEN.CHAR@0+1'),
    ],
  ])('%s', (_, input, files, output) => expect(changed(input, files)).toEqual(output));

  it('edits an archive whose index comes first', () => {
    const indexFirst = (text) => join('GOB\n', uints(4, 8, 1, 33, text.length), 'A'.padEnd(13, '\0'), text);
    expect(changed(indexFirst('old'), { A: 'newer' })).toEqual(indexFirst('newer'));
  });

  it('lists a repeated name once, and reads the first', async () => {
    const bytes = gobOf('12', 'A.PAL@0+1 a.pal@1+1');
    expect(await textsIn(bytes)).toEqual({ 'A.PAL': '1' });
    expect(codesOf(bytes)).toEqual(['archive/duplicate-name']);
  });

  it('reads around an entry that lies past the end', async () => {
    const archive = openArchive(gobOf('a', 'A@0+1 B@1+4000000000'));
    expect(archive.diagnostics).toMatchObject([{ code: 'archive/bad-entry', location: 'entry "B"' }]);
    expect(await archive.read('A')).toEqual(join('a'));
    await expect(archive.read('B')).rejects.toThrow('past the end of the archive');
  });

  it('reads what there is of an index that counts four billion entries, and refuses to edit it', async () => {
    const bytes = gobOf('a', 'A@0+1');
    bytes.fill(0xff, 9, 13);
    expect(await textsIn(bytes)).toEqual({ A: 'a' });
    expect(() => changed(bytes, { A: 'b' })).toThrow('part of its index is missing');
  });

  it('keeps the contents of an entry lying over the index when the index changes', () => {
    const before = gobOf('a', 'A@0+1 B@1+20');
    expect(gob.parse(changed(before, { A: 'aa' })).value.entries[1]).toEqual(gob.parse(before).value.entries[1]);
  });

  it('reads and edits through gzip, and returns the input when nothing changes', () => {
    const bytes = gzipSync(gobOf('a', 'A@0+1'), { level: 1 });
    expect(changed(bytes, { A: 'a' })).toBe(bytes);
    expect(new Uint8Array(gunzipSync(changed(bytes, { A: 'b' })))).toEqual(gobOf('b', 'A@0+1'));
    expect(openArchive(bytes, { limits: { inflatedBytes: 10 } }).diagnostics).toMatchObject([
      { code: 'limit/exceeded' },
    ]);
  });

  it('renames and reorders in the index alone', () => {
    const edited = gob.parse(gobOf('ab', 'A@0+1 B\0junk@1+1')).edit(({ entries }) => {
      entries.reverse();
      entries[1].name = 'C';
    });
    expect(edited.bytes()).toEqual(gobOf('ab', 'B\0junk@1+1 C@0+1'));
  });

  it('renames a file to another letter case', async () => {
    const changes = new Map([...mapOf({ 'a.lev': 'x' }), ['A.LEV', undefined]]);
    const renamed = openArchive(createArchive('gob', mapOf({ 'A.LEV': 'x' }))).with(changes);
    expect(await openArchive(renamed).list()).toEqual(['a.lev']);
  });

  it.each([
    [{ 'LONGERNAME.LEV': '' }, 'has 14 characters'],
    [{ 'maps/A.LEV': '' }, 'cannot contain folders'],
    [{ '→.LEV': '' }, 'U+2192'],
    [{ 'A.LEV': '', 'a.lev': '' }, 'ignores letter case'],
    [{ '../A': '' }, 'inside the archive'],
  ])('refuses to pack %j', (files, message) => expect(() => createArchive('gob', mapOf(files))).toThrow(message));
});

describe('LAB', () => {
  it('is written with the usual type for each extension', () => {
    expect(createArchive('lab', mapOf({ 'b.txt': 'BB', 'a.obt': 'A' }))).toEqual(
      join('LABN', uints(4, 0x10000, 2, 12, 0, 60, 1), 'FTBO', uints(4, 6, 61, 2, 0), 'a.obt\0b.txt\0ABB'),
    );
  });

  it('drops a removed name from a tidy pool', () => {
    expect(changed(layOutLab('ab', slots('A.LVT@0+1 B.LVT@1+1')), { 'a.lvt': undefined })).toEqual(
      layOutLab('b', slots('B.LVT@0+1')),
    );
  });

  it('only appends to a pool with slack in it', () => {
    expect(changed(layOutLab('a', slots('A.LVT@0+1'), 'xx'), { 'B.LVT': 'b' })).toEqual(
      layOutLab('ab', slots('A.LVT@0+1 B.LVT@1+1'), 'xx'),
    );
  });

  it('checks its counts against the bytes that are there', () => {
    expect(lab.parse(join('LABN', uints(4, 0x10000, 2 ** 32 - 1, 0))).diagnostics).toMatchObject([
      { code: 'archive/bad-index' },
    ]);
  });
});

it('keeps the contents of an entry that lies over the index when the index changes', () => {
  const before = gob.parse(gobOf('aa', 'A@0+2 OVER@2+4'));
  const after = before.edit(({ entries }) => entries.push({ name: 'B', data: Uint8Array.of(1) }));
  expect(after.value.entries[1]).toEqual({ name: 'OVER', data: uints(4, 2) });
});
