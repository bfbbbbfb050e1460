import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sha256 } from '@fl/core/hash';
import { expect, it, onTestFinished } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { expandGlobs } from '../../workspace/node/globs';
import { slashed } from '../../workspace/node/source';
import { checkPaths } from './check';
import { watchPaths } from './watch';

async function watching(copies, patterns, base = []) {
  const root = slashed(mkdtempSync(join(tmpdir(), 'fl-watch-')));
  const at = (path) => `${root}/${path}`;
  for (const [to, from] of Object.entries(copies)) cpSync(`${samples}/${from}`, at(to), { recursive: true });
  const options = { base: base.map(at) };
  const stop = new AbortController();
  const rounds = watchPaths(patterns.map(at), { ...options, signal: stop.signal });
  onTestFinished(async () => {
    stop.abort();
    await rounds.return();
    rmSync(root, { recursive: true, force: true });
  });
  const brief = ({ diagnostics }) => diagnostics.map(({ code, file }) => `${code} ${file.slice(root.length + 1)}`);
  const watch = {
    last: (await rounds.next()).value,
    read: (path) => readFileSync(at(path), 'latin1'),
    write(path, text) {
      mkdirSync(dirname(at(path)), { recursive: true });
      writeFileSync(at(path), text, 'latin1');
    },
    move: (from, to) => renameSync(at(from), at(to)),
    remove: (path) => rmSync(at(path), { recursive: true }),
    /** The next round, which must agree with a check from scratch. */
    async next() {
      watch.last = (await rounds.next()).value;
      const { result, error } = watch.last;
      if (!result) return error;
      const fresh = await checkPaths(await expandGlobs(patterns.map(at)), options);
      expect(brief(result)).toEqual(brief(fresh));
      expect([[...result.documents.keys()], result.unrecognised]).toEqual([
        [...fresh.documents.keys()],
        fresh.unrecognised,
      ]);
      return brief(result);
    },
    document: (path) => watch.last.result.documents.get(at(path)),
  };
  return watch;
}

const DART = 'pack/weapons/dart.toml';

it('follows edits, atomic saves and files that come, go and move, without reading the others again', async () => {
  const watch = await watching({ pack: 'fighters-legacy' }, ['pack']);
  const bystander = watch.document('pack/entities/hawk.toml');
  const valid = watch.read(DART);
  watch.write(DART, valid.replace('"dart"', '"arrow"'));
  expect(await watch.next()).toEqual([`pack/missing-asset ${DART}`]);
  watch.move('pack/aircraft/dart.glb', 'pack/aircraft/arrow.glb');
  expect(await watch.next()).toEqual([]);
  for (const name of ['dart', 'arrow']) {
    watch.write(`${DART}.tmp`, valid.replace('"dart"', `"${name}"`));
    watch.move(`${DART}.tmp`, DART);
    expect(await watch.next()).toHaveLength(name === 'dart' ? 1 : 0);
  }
  const seeker = watch.read('pack/sensors/dart_seeker.toml');
  watch.remove('pack/sensors/dart_seeker.toml');
  expect(await watch.next()).toEqual([`pack/missing-def ${DART}`]);
  for (const text of [`${seeker}[`, seeker]) {
    watch.write('pack/sensors/new/seeker.toml', text);
    await watch.next();
  }
  watch.move('pack/weapons', 'pack/arms');
  await watch.next();
  watch.write('pack/arms/dart.toml', '[');
  await watch.next();
  expect(watch.document('pack/entities/hawk.toml')).toBe(bystander);
});

it('says nothing of a file that makes no difference, such as its own log', async () => {
  const watch = await watching({ pack: 'fighters-legacy' }, ['pack']);
  const round = watch.next();
  watch.write('pack/log.out', 'Checked.');
  // However long this takes, the first round to be reported must be the one that holds the second change.
  await new Promise((resolve) => setTimeout(resolve, 300));
  watch.remove('pack/aircraft/dart.glb');
  expect(await round).toHaveLength(1);
});

it('follows a config above the folder, and the baseline that it names', async () => {
  const watch = await watching({ pack: 'fighters-legacy' }, ['pack']);
  watch.remove('pack/aircraft/dart.glb');
  expect(await watch.next()).toHaveLength(1);
  watch.write('fl.toml', 'version = 1\nexternal = ["dart"]\nbaseline = "ci/known.json"\n');
  expect(await watch.next()).toEqual(['silence/bad-baseline ci/known.json']);
  watch.write('ci/known.json', '{ "version": 1, "problems": [] }');
  expect(await watch.next()).toEqual([]);
  watch.remove('fl.toml');
  expect(await watch.next()).toHaveLength(1);
});

it('reads a file that only a new hash makes worth reading', async () => {
  const watch = await watching({ pack: 'fighters-legacy', 'pack/notes.txt': 'sots/Weapons/_weapons.txt' }, ['pack']);
  watch.write('pack/manifest.toml', `${watch.read('pack/manifest.toml')}"notes.txt" = "${sha256(new Uint8Array())}"\n`);
  expect(await watch.next()).toEqual(['pack/stale-hash pack/manifest.toml']);
  watch.write('pack/notes.txt', '');
  expect(await watch.next()).toEqual([]);
});

it('follows the project around one file, and its base', async () => {
  const GUN = 'Weapons/bal_slug.weapon';
  const watch = await watching({ base: 'sots', 'mod/Weapons': 'sots/Weapons' }, [`mod/${GUN}`], ['base']);
  watch.write('mod/Weapons/_weapons.txt', '');
  expect(await watch.next()).toEqual([`sots/not-in-manifest mod/${GUN}`]);
  watch.write('base/TechTree/MasterTechList.tech', '');
  expect(await watch.next()).toHaveLength(2);
});

it('finds new formats and projects in a folder, and new matches of a glob', async () => {
  const watch = await watching({ 'a/quarry.tfem': 'force-engine/quarry.tfem', b: 'enigma' }, ['a', 'b/**/*.ems']);
  watch.write('a/x.toml', '[');
  expect(await watch.next()).toHaveLength(1);
  watch.write('a/pack/manifest.toml', '');
  await watch.next();
  watch.write('b/more/new.ems', watch.read('b/missions/north-atlantic/milch-cow.ems'));
  await watch.next();
  expect(watch.document('b/more/new.ems').format.id).toBe('enigma-mission');
});

it('outlasts the loss of what it watches', async () => {
  const watch = await watching({ 'a/quarry.tfem': 'force-engine/quarry.tfem' }, ['a/quarry.tfem']);
  const map = watch.read('a/quarry.tfem');
  watch.remove('a');
  expect((await watch.next()).message).toMatch(/no such file/);
  watch.write('a/quarry.tfem', map.replace('Textures: 4', 'Textures: 5'));
  expect(await watch.next()).toHaveLength(1);
});

it('ends when it is aborted', async () => {
  const stop = new AbortController();
  const rounds = watchPaths([`${samples}/enigma`], { signal: stop.signal });
  await rounds.next();
  const pending = rounds.next();
  stop.abort();
  expect((await pending).done).toBe(true);
});
