import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Journal } from './journal';
import { JournaledCommand } from './journaled';
import { takeLock } from './lock';

function scratch() {
  const root = fs.mkdtempSync(join(tmpdir(), 'fl-test-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  return root;
}

function limitedTo(limits) {
  const root = scratch();
  const journal = new Journal(join(root, 'journal'), { bytes: 1e6, commands: 100, ...limits });
  const notes = [];
  async function replace(command, oldSize) {
    const path = join(root, 'file');
    fs.writeFileSync(path, Buffer.alloc(oldSize, 'x'));
    const run = new JournaledCommand({ command, onNote: (note) => notes.push(note) }, journal);
    await run.locked(() => run.write({ writes: [{ path, bytes: Buffer.from(command) }], moves: [] }));
    expect(fs.readFileSync(path, 'utf8')).toBe(command);
  }
  const kept = () => journal.entries().map((entry) => journal.header(entry).command);
  return { journal, replace, kept, notes };
}

it('forgets the oldest commands past its count', async () => {
  const { replace, kept } = limitedTo({ commands: 2 });
  for (const command of ['a', 'b', 'c']) await replace(command, 10);
  expect(kept()).toEqual(['b', 'c']);
});

it('forgets the oldest commands past its size', async () => {
  const { replace, kept, notes } = limitedTo({ bytes: 25_000 });
  for (const command of ['a', 'b', 'c']) await replace(command, 10_000);
  expect([kept(), notes]).toEqual([['b', 'c'], []]);
});

it('says so when one command is too large, and keeps the others', async () => {
  const { replace, kept, notes } = limitedTo({ bytes: 25_000 });
  await replace('a', 10);
  await replace('huge', 30_000);
  expect([kept(), notes]).toEqual([['a'], [expect.stringContaining('cannot be undone')]]);
});

it('leaves alone what another version wrote', async () => {
  const { journal, replace, notes } = limitedTo();
  const header = '{"version":2}';
  const path = join(journal.folder, '0000000001-ab.pending');
  fs.mkdirSync(journal.folder);
  fs.writeFileSync(path, `${String(header.length).padStart(10, '0')}\n${header}`);
  await replace('a', 10);
  expect([fs.existsSync(path), notes]).toEqual([true, []]);
});

it('lets one holder have the lock at a time', async () => {
  const folder = scratch();
  let holders = 0;
  const seen = await Promise.all(
    Array.from({ length: 6 }, async () => {
      const release = await takeLock(folder, () => {});
      const others = holders++;
      await new Promise((done) => setTimeout(done, 5));
      holders--;
      release();
      return others;
    }),
  );
  expect([seen, fs.readdirSync(folder)]).toEqual([[0, 0, 0, 0, 0, 0], []]);
});

it('takes the lock from a holder that has long been silent, whose process id is in use again', async () => {
  const folder = scratch();
  const ticket = join(folder, `${process.pid}.elsewhere.x.lock`);
  fs.writeFileSync(ticket, '');
  fs.utimesSync(ticket, 0, 0);
  (await takeLock(folder, () => {}))();
  expect(fs.readdirSync(folder)).toEqual([]);
});
