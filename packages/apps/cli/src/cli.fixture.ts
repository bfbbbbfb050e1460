import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { filesIn } from '../../../../test-corpus.fixture';
import { run } from './run';

/** A temporary folder for one test, with these files or a copy of that folder, and the command run inside it. */
export function sandbox(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'fl-test-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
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
    const [out, err] = [[], []];
    const into = (chunks) => ({ isTerminal: false, write: (chunk) => void chunks.push(Buffer.from(chunk)) });
    const previous = process.cwd();
    process.chdir(root);
    try {
      const status = await run(args, { stdout: into(out), stderr: into(err), stdin: async () => Buffer.from(stdin) });
      const bytes = Buffer.concat(out);
      return { status, bytes, stdout: bytes.toString(), stderr: Buffer.concat(err).toString() };
    } finally {
      process.chdir(previous);
    }
  }

  return {
    root,
    write,
    copy,
    pipe,
    fl: (...args) => pipe('', ...args),
    bytes: (path) => readFileSync(join(root, path)),
    text: (path) => readFileSync(join(root, path), 'utf8'),
    /** Every file below a folder, by relative path, for comparing whole trees. */
    snapshot: (folder = '.') =>
      Object.fromEntries(
        filesIn(join(root, folder)).map((file) => [relative(join(root, folder), file), readFileSync(file, 'latin1')]),
      ),
  };
}
