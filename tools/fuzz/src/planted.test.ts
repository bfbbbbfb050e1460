import {
  cpSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from '@fl/ohm-compiler';
import { fuzz, replay } from '@fl/testing';
import { findFormat } from '@fl/toolkit';
import { expect, it, onTestFinished } from 'vitest';
import { repository, roots } from './corpus';
import { optionsFor } from './targets';

/** Loads a copy of a package in which one piece of source is changed. */
async function plant({ folder, file, sound, faulty }) {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), 'fl-planted-')));
  cpSync(join(repository, 'packages', folder, 'src'), join(copy, 'src'), { recursive: true });
  symlinkSync(join(repository, 'packages', folder, 'node_modules'), join(copy, 'node_modules'), 'junction');
  onTestFinished(() => {
    // The link goes first, so that nothing can follow it into the repository.
    unlinkSync(join(copy, 'node_modules'));
    rmSync(copy, { recursive: true });
  });
  const path = join(copy, 'src', file);
  const source = readFileSync(path, 'utf8');
  expect(source, 'The code has changed, so the bug needs another place.').toContain(sound);
  const changed = source.replace(sound, faulty);
  if (file.endsWith('.ohm')) writeFileSync(path.replace(/ohm$/, 'generated.ts'), compile(changed));
  else writeFileSync(path, changed);
  return import(pathToFileURL(join(copy, 'src/index.ts')).href);
}

const TOML = { id: 'toml', name: 'toml', folder: 'base/toml' };

it.each([
  {
    ...TOML,
    bug: 'a writer that puts a new key in the last table',
    file: 'write.ts',
    sound: 'editor.editKeys(change, {',
    faulty: `((keys) => {
      editor.editKeys({ ...change, added: [] }, keys);
      const atEndOfFile = new EntryEditor(this.splicer, { entries: [], comments: COMMENTS });
      atEndOfFile.editKeys({ ...change, removed: [] }, { ...keys, find: () => [] });
    })({`,
    law: 'edits take',
  },
  {
    ...TOML,
    bug: 'a recovery rule that cannot skip a brace',
    file: 'toml.ohm',
    sound: 'restOfLine = (~("\\n" | "\\r") any)+',
    faulty: 'restOfLine = (~("\\n" | "\\r" | "}") any)+',
    law: 'total',
  },
  {
    id: 'enigma-mission',
    name: 'enigmaMission',
    folder: 'formats/enigma-mission',
    bug: 'a count that goes up but never down',
    file: 'rows/write.ts',
    sound: 'listChange.after.length !== rows.length',
    faulty: 'listChange.after.length > rows.length',
    law: 'edits take',
  },
])('catches $bug', async ({ id, name, law, ...place }) => {
  const original = await findFormat(id);
  const faulty = (await plant(place))[name];
  const { corpus, arbitraries } = await optionsFor(original, [roots.samples]);
  const { failures } = fuzz(faulty, { corpus, arbitraries, seed: 1, runs: 2000 });
  expect(failures).toMatchObject([{ law }]);
  // The planted bug is the cause, and not some other bug that was there before.
  expect(() => replay(faulty, failures[0])).toThrow(law);
  expect(() => replay(original, failures[0])).not.toThrow();
});
