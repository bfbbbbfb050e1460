// Changes that a modder might make between two checks. Each takes a sandbox with `mod` and `base`, and random numbers.
import { existsSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import fc from 'fast-check';
import { filesIn } from '../../../../test-corpus.fixture';

const WORD = /[A-Za-z][\w:.-]{3,}|\d+/g;
const pick = (items, number) => items[number % items.length];

export function filesOf(box, folder = 'mod') {
  return filesIn(join(box.root, folder)).map((file) => relative(box.root, file));
}

const textOf = (box, path) => readFileSync(join(box.root, path), 'latin1');

function rewrite(box, path, change) {
  box.write(path, Buffer.from(change(textOf(box, path)), 'latin1'));
}

function withLines(box, path, number, change) {
  rewrite(box, path, (text) => {
    const lines = text.split('\n');
    const index = number % lines.length;
    return lines.toSpliced(index, 1, ...change(lines[index])).join('\n');
  });
}

function withWord(box, path, number, change) {
  rewrite(box, path, (text) => {
    const match = pick([...text.matchAll(WORD)], number);
    return match ? text.slice(0, match.index) + change(match[0]) + text.slice(match.index + match[0].length) : text;
  });
}

const CHANGES = {
  deleteLine: (box, path, number) => withLines(box, path, number, () => []),
  repeatLine: (box, path, number) => withLines(box, path, number, (line) => [line, line]),
  moveAllDown: (box, path) => withLines(box, path, 0, (line) => ['', line]),
  breakLine: (box, path, number) => withLines(box, path, number, (line) => [`{"${line}`]),
  conflict: (box, path, number) => withLines(box, path, number, (line) => ['<<<<<<< a', line, '=======', '>>>>>>> b']),
  silence: (box, path) =>
    withLines(box, path, 0, (line) => [`${path.endsWith('.toml') ? '#' : '//'} fl-ignore-file */*`, line]),
  changeCase: (box, path, number) => withWord(box, path, number, (word) => word.toUpperCase()),
  borrowWord(box, path, number) {
    const words = textOf(box, pick(filesOf(box), number)).match(WORD) ?? ['none'];
    withWord(box, path, number, () => pick(words, number >> 4));
  },
  keepSizeAndTime(box, path, number) {
    const { atime, mtime } = statSync(join(box.root, path));
    withWord(box, path, number, (word) => `${word.slice(0, -1)}7`);
    utimesSync(join(box.root, path), atime, mtime);
  },
  deleteFile: (box, path) => rmSync(join(box.root, path)),
  copyFile: (box, path) => box.write(join(dirname(path), `a_copy${extname(path)}`), box.bytes(path)),
  copyInCapitals: (box, path) => box.write(join(dirname(path), basename(path).toUpperCase()), box.bytes(path)),
  copyToBase: (box, path) => box.write(path.replace(/^mod/, 'base'), box.bytes(path)),
  moveToBase(box, path) {
    CHANGES.copyToBase(box, path);
    CHANGES.deleteFile(box, path);
  },
  editBase(box, _path, number) {
    const path = pick(filesOf(box, 'base'), number);
    if (path) CHANGES.keepSizeAndTime(box, path, number);
  },
  configure(box, _path, number) {
    const settings = [
      'base = ["../base"]',
      'ignore = ["*.toml"]',
      'external = ["*"]',
      'baseline = "../known.json"',
      '',
    ];
    box.write('mod/fl.toml', `version = 1\n${pick(settings, number)}\n`);
  },
  updateBaseline: (box) => box.fl('check', 'mod', '--baseline', 'known.json', '--update-baseline', '--no-cache'),
  fix: (box) => box.fl('check', 'mod', '--fix'),
  nothing() {},
};

/** One change, and the way that the project is checked after it. */
export const step = fc.record({
  change: fc.constantFrom(...Object.keys(CHANGES)),
  file: fc.noBias(fc.nat()),
  number: fc.noBias(fc.nat()),
  format: fc.constantFrom('text', 'json', 'sarif', 'github'),
  extra: fc.constantFrom('', '', '', '', 'one file', 'limit'),
});

/** Makes a step's change, and gives the arguments of its check. */
export async function takeStep(box, { change, file, number, format, extra }, hasBase) {
  const files = filesOf(box).filter((path) => !path.endsWith('fl.toml'));
  const path = pick(files, file);
  if (files.length > 1) await CHANGES[change](box, path, number);
  return [
    'check',
    extra === 'one file' ? pick(filesOf(box), file) : 'mod',
    `--format=${format}`,
    '--verbose',
    ...(hasBase ? ['--base=base'] : []),
    ...(extra === 'limit' ? ['--limit=diagnostics=1'] : []),
    ...(existsSync(join(box.root, 'known.json')) ? ['--baseline=known.json'] : []),
  ];
}
