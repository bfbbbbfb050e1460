import { fstatSync, writeFileSync } from 'node:fs';
import { isatty } from 'node:tty';

/** Somewhere to print. */
export interface Output {
  write(chunk: string | Uint8Array): void;
  isTerminal: boolean;
}

/** A command's standard streams. */
export interface Streams {
  stdout: Output;
  stderr: Output;
  stdin(): Promise<Uint8Array>;
  /** The lines that the user types, where standard input is a terminal. */
  typedLines?: (() => AsyncIterator<string>) | undefined;
}

function outputTo(stream: NodeJS.WriteStream & { fd: number }): Output {
  let isOpen = true;
  const fail = (error: NodeJS.ErrnoException): void => {
    isOpen = false;
    // A reader that has seen enough, such as `head`, is no failure. A full disk behind a redirection is.
    if (error.code === 'EPIPE') return;
    if (stream !== process.stderr) process.stderr.write(`fl: the output could not be written: ${error.message}\n`);
    process.once('exit', () => {
      process.exitCode = 2;
    });
  };
  stream.on('error', fail);
  // Node's own stream for a file drops the rest of a chunk, without an error, when the disk fills in the middle of it.
  const isFile = fstatSync(stream.fd).isFile();
  return {
    isTerminal: stream.isTTY === true,
    write(chunk) {
      try {
        if (isOpen && isFile) writeFileSync(stream.fd, chunk);
        else if (isOpen) stream.write(chunk);
      } catch (error) {
        fail(error as NodeJS.ErrnoException);
      }
    },
  };
}

async function* typedLines(): AsyncGenerator<string> {
  const reader = (await import('node:readline')).createInterface({ input: process.stdin, terminal: false });
  try {
    yield* reader;
  } finally {
    reader.close();
  }
}

export function processStreams(): Streams {
  return {
    stdout: outputTo(process.stdout),
    stderr: outputTo(process.stderr),
    stdin: async () => Buffer.concat(await process.stdin.toArray()),
    typedLines: isatty(0) ? typedLines : undefined,
  };
}
