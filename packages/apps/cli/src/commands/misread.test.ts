// Files that seem to have a value, and guards that must see past a flood of errors.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const STRINGS = 'Locale/EN/Strings.csv';
const DART = 'weapons/dart.toml';

async function problems({ fl }, path = '.') {
  const { diagnostics } = JSON.parse((await fl('check', path, '--format', 'json')).stdout);
  return diagnostics.map(({ severity, code, file }) => `${severity} ${code} ${file}`);
}

/** The text with a conflict over one of its lines. */
function conflicted(text, at) {
  const lines = text.split('\n');
  lines.splice(at, 1, '<<<<<<< HEAD', lines[at], '||||||| 1a2b3c4', '=======', lines[at], '>>>>>>> topic');
  return lines.join('\n');
}

describe('an unfinished merge', () => {
  it.each([
    ['fighters-legacy', /dart\.toml$/],
    ['fighters-legacy', /missions\/.*\.yaml$/],
    ['fighters-legacy', /\.lua$/],
    ['sots', /\.weapon$/],
    ['sots', /Strings\.csv$/],
    ['sots', /_weapons\.txt$/],
    ['force-engine', /\.LEV$/],
    ['force-engine', /\.INF$/],
    ['outlaws', /\.OBT$/],
    ['force-engine', /\.tfem$/],
    ['enigma', /\.ems$/],
  ])('in %s %s is reported once for each conflict, and alone', async (game, name) => {
    const box = sandbox(join(samples, game));
    const files = box.snapshot();
    const path = Object.keys(files).find((file) => name.test(file.replaceAll('\\', '/')));
    box.write(path, Buffer.from(conflicted(conflicted(files[path], 3), 2), 'latin1'));
    const file = path.replaceAll('\\', '/');
    expect(await problems(box, file)).toEqual(Array(2).fill(`error text/merge-conflict ${file}`));
  });

  it.each([
    ['a marker that was left behind', 'A,One\n>>>>>>> 1a2b3c4 (Rename it)\n', 1],
    ['a conflict without its first marker', 'A,One\r\n=======\r\nB,Two\r\n>>>>>>> topic\r\n', 1],
    ['a rule', 'A,One\n=======\n', 0],
    ['a banner', '<<<<<<< WEAPONS >>>>>>>\n=======\nA,One\n>>>>>>> the rest is old\n', 0],
  ])('counts %s', async (_, text, count) => {
    expect(await problems(sandbox({ 'Strings.csv': text }))).toHaveLength(count);
  });

  it('does not convert with status 0, and is named in a JSON document', async () => {
    const { fl, text, write } = sandbox({ 'Strings.csv': conflicted('A,One\nB,Two\n', 1) });
    expect((await fl('convert', 'Strings.csv', 'a.json')).status).toBe(1);
    write('a.json', conflicted(text('a.json'), 5));
    expect((await fl('convert', 'a.json', 'b.csv')).stderr).toContain(
      'a.json:6:1: the file contains an unfinished merge',
    );
  });

  it('does not hide a new error from the guard', async () => {
    const { fl, text, write } = sandbox(join(samples, 'fighters-legacy'));
    write(DART, `>>>>>>> topic\n${text(DART)}`);
    expect((await fl('set', DART, 'load.weight_lb=abc')).status).toBe(1);
  });
});

describe('a table that a spreadsheet saved', () => {
  const rowsOnly = (text) => text.replace(/^\s*\/\/.*\r?\n|\s*\/\/.*/gm, '');

  it.each([
    [STRINGS, ';', (text) => text.replace(/"[^"]*"|,/g, (found) => (found === ',' ? ';' : found))],
    [STRINGS, 'tabs', (text) => text.replace(/"[^"]*"|,/g, (found) => (found === ',' ? '\t' : found))],
    ['Weapons/_weapons.txt', ';', (text) => rowsOnly(text).replace(/[ \t]+/g, ';')],
    ['Weapons/_turrets.txt', ',', (text) => rowsOnly(text).replace(/[ \t]+/g, ',')],
  ])('%s with %s has one error, which names the cause', async (path, _, save) => {
    const box = sandbox(join(samples, 'sots'));
    const before = await problems(box);
    box.write(path, Buffer.from(save(box.bytes(path).toString('latin1')), 'latin1'));
    const added = (await problems(box)).filter((problem) => !before.includes(problem));
    expect(added).toEqual([`error sots/wrong-separator ${path}`]);
  });

  it('gets a warning for a few such rows, and none for padding or for a semicolon in a text', async () => {
    const good = 'A\t,One; two\nB,"Tab\there"\nC,Three\n';
    expect(await problems(sandbox({ 'Strings.csv': good }))).toEqual([]);
    expect(await problems(sandbox({ 'Strings.csv': `${good}D;Four\nE;Five\n` }))).toEqual([
      'warning sots/wrong-separator Strings.csv',
    ]);
  });

  it('gets its commas back on request', async () => {
    const { fl, text } = sandbox({ 'Strings.csv': '#Key;String\r\nA;One, two;;\r\nB;"a;b";;\r\n' });
    await fl('check', 'Strings.csv', '--fix', '--accept', 'sots/wrong-separator');
    expect(text('Strings.csv')).toBe('#Key,String\r\nA,"One, two",,\r\nB,a;b,,\r\n');
  });
});

describe('past the limit on diagnostics', () => {
  function flooded() {
    const box = sandbox(join(samples, 'fighters-legacy'));
    box.write(DART, '= broken\n'.repeat(1100) + box.text(DART));
    return box;
  }

  it('set still refuses a new error, and takes a good value', async () => {
    const { fl } = flooded();
    expect(await fl('set', DART, 'load.weight_lb=abc')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('schema/wrong-type'),
    });
    expect((await fl('set', DART, 'load.weight_lb=200')).status).toBe(0);
  });

  it('--onto still refuses a new error', async () => {
    const { fl, text, write } = flooded();
    await fl('convert', DART, 'dart.json');
    write('dart.json', text('dart.json').replace('"weight_lb": 190', '"weight_lb": "abc"'));
    expect((await fl('convert', 'dart.json', DART, '--onto', DART)).status).toBe(1);
  });

  it('a sheet still refuses a new error', async () => {
    const { fl, text, write } = flooded();
    await fl('convert', 'weapons', 'w.csv');
    write('w.csv', text('w.csv').replace(/,190(\.0)?,/, ',-190,'));
    expect(await fl('convert', 'w.csv', 'weapons', '--onto', 'weapons')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('schema/out-of-range'),
    });
  });
});
