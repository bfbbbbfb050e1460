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
}

function outputTo(stream: NodeJS.WriteStream): Output {
  let isOpen = true;
  stream.on('error', (error: NodeJS.ErrnoException) => {
    isOpen = false;
    // A reader that has seen enough, such as `head`, is no failure. A full disk behind a redirection is.
    if (error.code === 'EPIPE') return;
    if (stream !== process.stderr) process.stderr.write(`fl: the output could not be written: ${error.message}\n`);
    process.once('exit', () => {
      process.exitCode = 2;
    });
  });
  return { isTerminal: stream.isTTY === true, write: (chunk) => void (isOpen && stream.write(chunk)) };
}

export function processStreams(): Streams {
  return {
    stdout: outputTo(process.stdout),
    stderr: outputTo(process.stderr),
    stdin: async () => Buffer.concat(await process.stdin.toArray()),
  };
}
