import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { formatPath } from '@fl/core';
import { encode } from '@fl/core/format';
import { allFormats } from '@fl/toolkit';
import { describe, expect, it } from 'vitest';
import { filesIn, samples } from '../../../test-corpus.fixture';
import { sandbox } from './command.fixture';
import { textSamples } from './samples.fixture';

const endingIn = (ending) => (text, encoding) => encode(text.replace(/\r?\n/g, ending), encoding);
const isToml = ({ path }) => path.endsWith('.toml');
const isYaml = ({ id, path }) => path.endsWith('.yaml') && id !== 'template';
const isLevel = ({ id }) => /^(lev|o|inf|gol|lvl|msg|lvt|obt)$/.test(id);
const always = () => true;

/** `isFine` says in which formats the game reads such a file too. In all others the check must name the `cause`. */
const SAVED = [
  {
    name: 'a BOM',
    save: (text) => Buffer.from(`\ufeff${text}`),
    cause: /byte order mark.*the game/,
    isFine: (sample) => isToml(sample) || isYaml(sample) || /^(gltf|tfem|aetheria-prefab)$/.test(sample.id),
  },
  {
    name: 'UTF-16',
    save: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    cause: /UTF-16.*the game/,
    isFine: isYaml,
  },
  {
    name: 'big-endian UTF-16 without a mark',
    save: (text) => Buffer.from(text, 'utf16le').swap16(),
    cause: /UTF-16.*the game/,
    isFine: isYaml,
  },
  { name: 'CRLF', save: endingIn('\r\n'), isFine: always },
  { name: 'LF', save: endingIn('\n'), isFine: always },
  {
    name: 'CR',
    save: endingIn('\r'),
    cause: /only a carriage return.*(the game|will not load)/,
    isFine: (sample) => isYaml(sample) || isLevel(sample) || /^(gltf|tfem|lua|aetheria-prefab)$/.test(sample.id),
  },
  {
    name: 'no final newline',
    save: (text, encoding) => encode(text.replace(/[\r\n]+$/, ''), encoding),
    isFine: always,
  },
];

const isDecimal = ({ value, spelling }) => typeof value === 'number' && /\d\.\d/.test(spelling);

/** Each gives the edits of one scalar that make the typo, if it can be made there. */
const TYPED = [
  {
    name: 'curly quotes',
    cause: /curly quote/,
    // A cell of text may well be a quotation, so there they are a typo only when they fail to hold a comma.
    at: ({ start, end, spelling }, { id }) =>
      (id === 'sots-strings' ? /^"[^"]*,[^"]*"$/ : /^".*"$/).test(spelling) && [
        start,
        end,
        `“${spelling.slice(1, -1)}”`,
      ],
  },
  {
    name: 'a non-breaking space',
    cause: /non-breaking/,
    // Dark Forces skips whatever stands before the opening quote of a text. Nobody types a model.
    at: ({ start, spelling }, { id, document }) =>
      id !== 'sots-tree-model' &&
      !(id === 'msg' && spelling.startsWith('"')) &&
      /[ \t]/.test(document.text[start - 1] ?? '') && [start - 1, start, '\u00a0'],
  },
  {
    name: 'a decimal comma',
    cause: /decimal comma/,
    // Without a schema, nothing says that 1,5 was not meant as text.
    at: (scalar, { id }) =>
      isDecimal(scalar) &&
      !/^(yaml|sots-braces)$/.test(id) && [scalar.start, scalar.end, scalar.spelling.replace('.', ',')],
  },
];

const splice = (text, [start, end, inserted]) => text.slice(0, start) + inserted + text.slice(end);

async function problemsOf(box, path) {
  const { stdout, stderr } = await box.fl('check', path, '--format', 'json');
  expect(stderr).toBe('');
  return JSON.parse(stdout).diagnostics.map(({ message, hint = '' }) => `${message} ${hint}`);
}

/** A cell of several lines holds the file's own line endings. */
const printedValue = async (box, path) => (await box.fl('get', path)).stdout.replace(/\\r(\\n)?/g, '\\n');

/** An edit of one character, as an assignment and as the text that it should give. */
function smallEdit({ document, scalars }) {
  const isSimple = ({ value, spelling }) =>
    typeof value !== 'boolean' && /\w$/.test(value) && spelling.replaceAll('"', '') === String(value);
  const { path, value, start, spelling } = scalars.findLast(isSimple);
  const changed = String(value).replace(/.$/, (last) => (last === '7' ? '8' : '7'));
  const text = splice(document.text, [start, start + spelling.length, spelling.replace(String(value), changed)]);
  return { assignment: `${formatPath(path)}=${changed}`, text };
}

it('has a sample of every text format', async () => {
  const ids = (await allFormats()).filter(({ isText }) => isText).map(({ id }) => id);
  expect(textSamples.map(({ id }) => id).sort()).toEqual(ids.sort());
});

describe.each(textSamples)('$id', (sample) => {
  const { id, path, document, scalars } = sample;
  const { text, encoding } = document;

  it.each(SAVED)('saved with $name is read, checked, and edited in kind', async ({ save, cause, isFine }) => {
    const box = sandbox({ [path]: document.bytes() });
    const value = await printedValue(box, path);
    const problems = await problemsOf(box, path);
    box.write(path, save(text, encoding));
    expect(await printedValue(box, path)).toBe(value);
    if (isFine(sample)) expect(await problemsOf(box, path)).toEqual(problems);
    else expect(await problemsOf(box, path)).toContainEqual(expect.stringMatching(cause));

    if (id === 'lua') return;
    const edit = smallEdit(sample);
    const { status, stderr } = await box.fl('set', path, edit.assignment, '--force');
    expect(status, stderr).toBe(0);
    expect(box.bytes(path).toString('latin1')).toBe(Buffer.from(save(edit.text, encoding)).toString('latin1'));
  });

  it('saved in the other 8-bit encoding says so, and stays in it', async () => {
    // A table of numbers has text only in its comments.
    const { end } = scalars.find(({ value }) => typeof value === 'string') ?? { end: text.indexOf('// ') + 4 };
    const accented = (whole) =>
      Buffer.from(splice(whole, [end - 1, end - 1, 'é']), encoding === 'utf-8' ? 'latin1' : 'utf8');
    const box = sandbox({ [path]: accented(text) });
    expect(await problemsOf(box, path)).toContainEqual(expect.stringMatching(/seems to be .*[Tt]he game expects/));
    expect(await box.fl('roundtrip', path)).toMatchObject({ status: 0 });
  });

  for (const { name, cause, at } of TYPED) {
    // One item of a list stands for the others, unless it is the value itself.
    const places = new Map(
      scalars.map((scalar) => [scalar.path.join().replace(/\d+,/g, ''), at(scalar, sample)]).filter(([, typo]) => typo),
    );
    const typos = [...places.values()];
    if (typos.length === 0) continue;
    it(`typed with ${name} names the cause, at any key`, async () => {
      const mistyped = typos.map((typo) => encode(splice(text, typo), encoding));
      for (const [index, bytes] of mistyped.entries()) {
        const { diagnostics } = document.format.parse(bytes, { path });
        expect(diagnostics.map(({ hint }) => hint).join(), `at ${typos[index]}`).toMatch(cause);
      }
      expect(await problemsOf(sandbox({ [path]: mistyped[0] }), path)).toContainEqual(expect.stringMatching(cause));
    });
  }

  it('is known by an upper-case extension, under a path with spaces, accents and brackets', async () => {
    const moved = `Mes modèles (é) [v2]/${path.replace(/\.\w+$/, (extension) => extension.toUpperCase())}`;
    const box = sandbox({ [path]: document.bytes(), [moved]: document.bytes() });
    expect(JSON.parse((await box.fl('info', moved, '--format', 'json')).stdout).format).toBe(id);
    expect(await printedValue(box, moved)).toBe(await printedValue(box, path));
  });
});

describe.each(['fighters-legacy', 'sots', 'force-engine', 'outlaws', 'enigma', 'aetheria'])(
  'the project %s',
  (name) => {
    const report = async (box, path) => JSON.parse((await box.fl('check', path, '--format', 'json')).stdout);

    it('checks the same in a folder with spaces and accents, and zipped', async () => {
      const box = sandbox();
      const folder = 'Mes mode\u0300les (é) [v2] 100%';
      box.copy(join(samples, name), 'plain');
      box.copy(join(samples, name), folder);
      const { files, diagnostics } = await report(box, 'plain');
      const expected = { files, diagnostics: diagnostics.map(({ code }) => ({ code })) };
      expect(await report(box, folder)).toMatchObject(expected);
      await box.fl('pack', folder, `${folder}.ZIP`);
      expect((await report(box, `${folder}.ZIP`)).diagnostics).toMatchObject(expected.diagnostics);
    });

    it('with upper-case extensions checks the same, or blames the case', async () => {
      const box = sandbox(join(samples, name));
      const before = await report(box, '.');
      for (const file of filesIn(box.root))
        renameSync(
          file,
          file.replace(/\.\w+$/, (extension) => extension.toUpperCase()),
        );
      const after = await report(box, '.');
      const codes = new Set(before.diagnostics.map(({ code }) => code));
      const added = after.diagnostics
        .filter(({ code }) => !codes.has(code))
        .map(({ message, hint }) => `${message} ${hint}`);
      if (added.length === 0) expect(after.files).toBe(before.files);
      expect(added.filter((problem) => !/\bcase\b|capital|not on Linux/i.test(problem))).toEqual([]);
    });
  },
);
