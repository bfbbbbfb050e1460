import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, relative } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { filesIn } from '../../../../test-corpus.fixture';
import { run } from './run';

function describeAll(root, folder) {
  return readdirSync(join(root, folder))
    .sort()
    .flatMap((name) => {
      const path = posix.join(folder, name);
      const stats = lstatSync(join(root, path));
      if (stats.isSymbolicLink()) return [[path, `link to ${readlinkSync(join(root, path))}`]];
      if (stats.isDirectory()) return [[path, 'folder'], ...describeAll(root, path)];
      return [[path, `${stats.mode.toString(8)} ${readFileSync(join(root, path), 'latin1')}`]];
    });
}

/** A temporary folder for one test, with these files or a copy of that folder, and the command run inside it. */
export function sandbox(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'fl-test-'));
  const state = mkdtempSync(join(tmpdir(), 'fl-state-'));
  for (const folder of [root, state]) onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  };
  // Copied file by file, so that a read-only original gives a writable copy.
  const copy = (from, to = '.') => {
    for (const file of filesIn(from)) write(join(to, relative(from, file)), readFileSync(file));
  };
  if (typeof files === 'string') copy(files);
  else for (const [path, content] of Object.entries(files)) write(path, content);

  async function pipe(stdin, ...args) {
    const out = [];
    const err = [];
    const into = (chunks) => ({ isTerminal: false, write: (chunk) => void chunks.push(Buffer.from(chunk)) });
    const previous = process.cwd();
    process.chdir(root);
    vi.stubEnv('XDG_STATE_HOME', state);
    try {
      const status = await run(args, { stdout: into(out), stderr: into(err), stdin: async () => Buffer.from(stdin) });
      const bytes = Buffer.concat(out);
      return { status, bytes, stdout: bytes.toString(), stderr: Buffer.concat(err).toString() };
    } finally {
      process.chdir(previous);
      vi.unstubAllEnvs();
    }
  }

  return {
    root,
    /** Its own XDG_STATE_HOME, and so its own journal. */
    state,
    write,
    copy,
    pipe,
    fl: (...args) => pipe('', ...args),
    bytes: (path) => readFileSync(join(root, path)),
    text: (path) => readFileSync(join(root, path), 'utf8'),
    /** Every file with its mode, every link and every folder. */
    everything: (folder = '.') => Object.fromEntries(describeAll(root, folder)),
    /** Every file below a folder, by relative path, for comparing whole trees. */
    snapshot: (folder = '.') =>
      Object.fromEntries(
        filesIn(join(root, folder)).map((file) => [relative(join(root, folder), file), readFileSync(file, 'latin1')]),
      ),
  };
}
