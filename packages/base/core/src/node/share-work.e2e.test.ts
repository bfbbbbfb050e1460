import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { shareWork } from './share-work';
import { threadsFor } from './thread-count';

const DOUBLING = `import { parentPort, threadId, workerData } from 'node:worker_threads';
parentPort.on('message', (jobs) => {
  if (workerData === 'throws') throw new Error('broken');
  if (workerData === 'exits') process.exit(0);
  parentPort.postMessage({ result: jobs.map((job) => ({ double: 2 * job, threadId })) });
});`;

function program(text = DOUBLING) {
  const folder = mkdtempSync(join(tmpdir(), 'fl-threads-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'worker.mjs'), text);
  return pathToFileURL(join(folder, 'worker.mjs'));
}

const NUMBERS = Array.from({ length: 100 }, (_, number) => number);
const DOUBLES = NUMBERS.map((number) => 2 * number);
const HERE = 'here';
const taskOf = (number) => ({ cost: 1, run: () => ({ double: 2 * number, threadId: HERE }), toJob: () => number });
const threadsOf = (results) => new Set(results.map(({ threadId }) => threadId));

it('keeps the order of the tasks, and counts each once', async () => {
  const counts = [];
  const onProgress = (done, total) => counts.push(`${done}/${total}`);
  const results = await shareWork(NUMBERS.map(taskOf), { file: program(), threads: 3, onProgress });
  expect(results.map(({ double }) => double)).toEqual(DOUBLES);
  expect(threadsOf(results).size).toBe(3);
  expect(counts).toEqual(NUMBERS.map((number) => `${number + 1}/100`));
});

it('keeps a task that is not plain data on the calling thread', async () => {
  const tasks = NUMBERS.map(taskOf).map((task, index) => (index % 2 ? { ...task, toJob: undefined } : task));
  const results = await shareWork(tasks, { file: program(), threads: 2 });
  expect(threadsOf(results.filter((_, index) => index % 2))).toEqual(new Set([HERE]));
  expect(threadsOf(results).size).toBe(2);
});

it('starts no thread for little work', async () => {
  expect(threadsOf(await shareWork(NUMBERS.map(taskOf), { file: program() }))).toEqual(new Set([HERE]));
});

it('counts the threads that pay', () => {
  const tasks = (count) => Array(count).fill(100);
  expect([threadsFor(tasks(7), 16), threadsFor(tasks(13), 16)]).toEqual([1, 3]);
  expect([threadsFor(tasks(999), 2), threadsFor(tasks(999), 64)]).toEqual([2, 8]);
  expect([threadsFor([9000, 100], 16), threadsFor([9000, 9000], 16), threadsFor([], 16)]).toEqual([1, 2, 1]);
});

it('gives each of two threads one of two tasks', async () => {
  expect(threadsOf(await shareWork([taskOf(1), taskOf(2)], { file: program(), threads: 2 })).size).toBe(2);
});

it.each([
  ['throws', DOUBLING],
  ['exits', DOUBLING],
  ['does not load', 'import "./absent.mjs";'],
])('does the work of a thread that %s', async (data, text) => {
  const results = await shareWork(NUMBERS.map(taskOf), { file: program(text), data, threads: 2 });
  expect(results.map(({ double }) => double)).toEqual(DOUBLES);
});

it('rejects with the first error, as one thread would', async () => {
  const failing = (number) => ({ ...taskOf(number), run: () => Promise.reject(new RangeError(`at ${number}`)) });
  const tasks = NUMBERS.map((number) => (number < 80 ? taskOf(number) : failing(number)));
  await expect(shareWork(tasks, { file: program(), data: 'throws', threads: 2 })).rejects.toEqual(
    new RangeError('at 80'),
  );
});
