import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../test-corpus.fixture';
import { launch, sandbox } from './command.fixture';

const isRoot = process.getuid?.() === 0;

function project() {
  const box = sandbox();
  box.copy(join(samples, 'sots'), 'mod');
  box.copy(join(samples, 'force-engine'));
  box.write('mod/Weapons/_weapons.txt', '1 bal_slug.weapon\r\n3 bal_cluster.weapon\r\n4 brd_skiff.weapon\r\n');
  box.write('quarry.svg', 'the old picture');
  return box;
}

/** Each way of writing, with a file that it replaces. Each writes more than 512 bytes to some file. */
const WRITERS = [
  { name: 'set', file: 'mod/Weapons/bal_slug.weapon', args: ['set', 'mod/Weapons/bal_*.weapon', 'weapon.cost=41'] },
  { name: 'set in an archive', file: 'depot.gob', args: ['set', 'depot.gob/DEPOT.LEV', 'sectors[0].ambient=3'] },
  { name: 'rename', file: 'mod/TechTree/MasterTechList.tech', args: ['rename', 'mod', 'WEP_Slug', 'WEP_Shot'] },
  { name: 'convert', file: 'quarry.tfem', args: ['convert', 'depot/DEPOT.LEV', 'quarry.tfem', '--force'] },
  { name: 'extract', file: 'depot/DEPOT.LEV', args: ['extract', 'depot.gob', 'depot', '--force'] },
  { name: 'pack', file: 'depot.gob', args: ['pack', 'depot', 'depot.gob', '--to', 'gob', '--force'] },
  { name: 'render', file: 'quarry.svg', args: ['render', 'quarry.tfem', '-o', 'quarry.svg'] },
];
const [SET] = WRITERS;

async function expectRefusal(box, args, options, cause) {
  const before = box.snapshot();
  const { status, stderr } = await launch(box, args, options);
  expect(stderr).toMatch(cause);
  expect(status).toBe(2);
  expect(box.snapshot()).toEqual(before);
}

/** Stops the command, as another process could, when it has written half of its second file. */
const signalWhileWriting = (signal) => `
  import fs from 'node:fs';
  const { writeFile } = fs.promises;
  let count = 0;
  fs.promises.writeFile = async (path, bytes, options) => {
    if (++count !== 2) return writeFile(path, bytes, options);
    await writeFile(path, bytes.subarray(0, bytes.length >> 1), options);
    process.kill(process.pid, '${signal}');
    await fs.promises.appendFile(path, bytes.subarray(bytes.length >> 1));
  };`;

const afterFirstRename = (statement) => `
  import fs from 'node:fs';
  const { renameSync } = fs;
  let count = 0;
  fs.renameSync = (from, to) => {
    if (++count === 2) ${statement};
    renameSync(from, to);
  };`;

describe('a read-only file', () => {
  it.each(WRITERS)('stops $name, and no other file is written', async ({ file, args }) => {
    const box = project();
    chmodSync(join(box.root, file), 0o444);
    await expectRefusal(box, args, {}, new RegExp(`${file}.*read-only`));
  });

  // Root may write anywhere, so the command gives that up once it is loaded.
  const asNobody = `
    import fs from 'node:fs';
    const { statSync } = fs;
    fs.statSync = (...args) => (process.getuid() === 0 && process.setuid(65534), statSync(...args));`;

  function reachable(folderMode, fileMode) {
    const box = project();
    chmodSync(box.root, 0o755);
    for (const name of readdirSync(join(box.root, 'mod/Weapons')))
      chmodSync(join(box.root, 'mod/Weapons', name), fileMode);
    chmodSync(join(box.root, 'mod/Weapons'), folderMode);
    return box;
  }

  it.runIf(isRoot).each([
    ['in a folder that is not the user’s', 0o755, 0o666],
    ['that is not the user’s, in a folder that is', 0o777, 0o644],
  ])('%s stays', async (_, folderMode, fileMode) => {
    await expectRefusal(reachable(folderMode, fileMode), SET.args, { before: asNobody }, /permission is denied/);
  });
});

describe.skipIf(process.platform === 'win32')('a full disk', () => {
  const limited = (redirection = '') => ({ shell: `ulimit -f 1; exec "$@" ${redirection}` });

  it.each(WRITERS)('stops $name, and leaves nothing behind', async ({ args }) => {
    await expectRefusal(project(), args, limited(), /larger than the system allows/);
  });

  it('takes back the folders that it made', async () => {
    const box = project();
    await expectRefusal(box, ['convert', 'mod', 'new/json'], limited(), /larger than the system allows/);
    expect(existsSync(join(box.root, 'new'))).toBe(false);
  });

  it('puts back the first file when the second cannot be renamed', async () => {
    const before = afterFirstRename(`throw Object.assign(new Error(), { code: 'ENOSPC' })`);
    await expectRefusal(project(), SET.args, { before }, /the disk is full/);
  });

  it.each([
    ['get', 'quarry.tfem'],
    ['convert', 'quarry.tfem', '-'],
  ])('fails fl %s when its output is cut short', async (...args) => {
    const box = project();
    const { status, stderr } = await launch(box, args, limited('> out.json'));
    expect(statSync(join(box.root, 'out.json')).size).toBeLessThanOrEqual(1024);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/output could not be written/)]);
  });
});

describe('a closed pipe', () => {
  it.each([
    [0, ['get', 'quarry.tfem']],
    [0, ['convert', 'depot/DEPOT.LEV', '-']],
    [0, ['--help']],
    [1, ['check', 'bad.toml']],
  ])('keeps the status %i of %j, in silence', async (status, args) => {
    const box = project();
    box.write('bad.toml', '?\n'.repeat(2000));
    expect(await launch(box, args, { onStart: ({ stdout }) => stdout.destroy() })).toMatchObject({
      status,
      stderr: '',
    });
  });

  it('does not stop an edit', async () => {
    const box = project();
    const onStart = ({ stdout, stderr }) => [stdout.destroy(), stderr.destroy()];
    expect(await launch(box, SET.args, { onStart })).toMatchObject({ status: 0 });
    expect(box.text(SET.file)).toContain('Cost\t\t\t41');
  });
});

describe.skipIf(process.platform === 'win32')('a signal in the middle of a write', () => {
  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s leaves everything as it was', async (signal) => {
    await expectRefusal(project(), SET.args, { before: signalWhileWriting(signal) }, /interrupted/);
  });

  it.each([
    ['while writing', signalWhileWriting('SIGKILL')],
    ['between renames', afterFirstRename(`process.kill(process.pid, 'SIGKILL')`)],
  ])('SIGKILL %s leaves each file old or new, and what it strands is never shipped', async (_, before) => {
    const box = project();
    const undisturbed = project();
    const old = box.snapshot();
    await undisturbed.fl(...SET.args);
    const edited = undisturbed.snapshot();

    expect(await launch(box, SET.args, { before })).toMatchObject({ signal: 'SIGKILL' });
    const left = box.snapshot();
    for (const path of Object.keys(old)) expect([old[path], edited[path]]).toContain(left[path]);

    expect(await box.fl(...SET.args)).toMatchObject({ status: 0 });
    await box.fl('pack', 'mod', 'mod.zip');
    await box.fl('extract', 'mod.zip', 'shipped');
    expect(box.snapshot('shipped')).toEqual(undisturbed.snapshot('mod'));
  });
});
