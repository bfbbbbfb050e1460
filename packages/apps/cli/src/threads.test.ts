import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { encodeHeight, encodeTile, TILE_SIZE, tilePath } from '@fl/terrain-tile';
import { build } from 'rolldown';
import { expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { sandbox } from './cli.fixture';

const COMMAND = join(import.meta.dirname, '../dist/fl.js');
const BROKEN_WRITERS = join(import.meta.dirname, '../../../base/toml/src/broken-writers.fixture.ts');
const COUNT_WORKERS = `const { isMainThread } = require('node:worker_threads');
if (!isMainThread) require('node:fs').writeSync(3, 'w');`;

/** Threads start only from the bundle. With `FL_DEBUG`, one that fails says so on standard error. */
function start(box, ...args) {
  box.write('count-workers.cjs', COUNT_WORKERS);
  const env = { ...process.env, FL_DEBUG: '1', XDG_CACHE_HOME: join(box.state, 'cache') };
  const line = ['--require', './count-workers.cjs', COMMAND, ...args];
  const { status, output } = spawnSync(process.execPath, line, { cwd: box.root, env, stdio: Array(4).fill('pipe') });
  return { status, stdout: String(output[1]), stderr: String(output[2]), workers: output[3].length };
}

/** Runs a command on one thread and on two, and gives what both said. */
function alike(box, ...args) {
  const alone = start(box, ...args, '--threads', '1');
  expect(alone.workers).toBe(0);
  expect(start(box, ...args, '--threads', '2')).toEqual({ ...alone, workers: 1 });
  return alone;
}

function writeTile(box, i, metres) {
  const tile = encodeTile(new Uint16Array(TILE_SIZE ** 2).fill(encodeHeight(metres)));
  box.write(`pack/${tilePath({ face: 1, level: 6, i, j: 0 })}`, tile);
}

it('checks every sample project alike, with the same fixes', () => {
  const box = sandbox();
  for (const name of ['broken', 'fighters-legacy', 'force-engine', 'sots'])
    box.copy(join(samples, name), `all/${name}`);
  const { status, stdout } = alike(box, 'check', 'all', '--no-cache', '--format', 'json');
  expect(status).toBe(1);
  expect(stdout).toContain('"edits"');
  expect(start(box, 'check', 'all/fighters-legacy').workers, 'for little work').toBe(0);
});

it('finds the seams between tiles that other threads or earlier runs have checked', () => {
  const box = sandbox();
  for (let i = 0; i < 8; i++) writeTile(box, i, i === 7 ? 150 : 100);
  const seams = ({ stdout }) => stdout.match(/terrain\/edge-mismatch/g).length;
  expect(seams(alike(box, 'check', 'pack', '--no-cache'))).toBe(2);

  expect(start(box, 'check', 'pack', '--threads', '2').workers).toBe(1);
  expect(start(box, 'check', 'pack', '--threads', '2').workers, 'when all is cached').toBe(0);
  writeTile(box, 3, 200);
  expect(seams(start(box, 'check', 'pack'))).toBe(5);
});

it("proves round trips alike, with a plug-in's files among the others", async () => {
  const ship = 'name = "Dart"\nmass = 1.50\nloadout = ["cannon", "rocket", "flare"]\n';
  const names = ['a.toml', 'b.refuses-moves', 'c.toml', 'd.toml', 'e.respells-numbers'];
  const box = sandbox(Object.fromEntries(names.map((name) => [`ships/${name}`, ship])));
  const output = { file: join(box.root, 'plugin.mjs'), codeSplitting: false };
  await build({ input: BROKEN_WRITERS, platform: 'node', resolve: { conditionNames: ['@fl/source', 'node'] }, output });
  const { stdout } = alike(box, 'roundtrip', 'ships', '--plugin', 'plugin.mjs', '--format', 'json');
  const { files, failures, refusals } = JSON.parse(stdout);
  expect(files).toBe(names.length);
  expect(failures).toMatchObject([{ file: 'ships/e.respells-numbers' }]);
  expect(refusals[0].file).toBe('ships/b.refuses-moves');
});

it('exports a folder alike, and still spares an edited document', () => {
  const box = sandbox();
  box.copy(join(samples, 'broken/sots'), 'mod');
  const alone = start(box, 'convert', 'mod', 'one', '--threads', '1');
  const shared = start(box, 'convert', 'mod', 'two', '--threads', '2');
  expect(shared).toEqual({ ...alone, stderr: alone.stderr.replaceAll(' one/', ' two/'), workers: 1 });
  expect(box.snapshot('two')).toEqual(box.snapshot('one'));

  const last = `two/Weapons/${readdirSync(join(box.root, 'two/Weapons')).sort().at(-1)}`;
  box.write(last, JSON.stringify({ ...JSON.parse(box.text(last)), value: { edited: true } }));
  expect(start(box, 'convert', 'mod', 'two', '--threads', '2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not yet applied'),
  });
});
