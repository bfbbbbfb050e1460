import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

/** The `fl` command of one checkout. */
export type Command = (...args: string[]) => Promise<Outcome>;

/** A source file of a checkout, which must be installed and have its grammars compiled. */
export function importFrom<Module>(checkout: string, file: string): Promise<Module> {
  return import(pathToFileURL(join(checkout, file)).href);
}

function collector(chunks: Buffer[]): object {
  return { isTerminal: false, write: (chunk: string | Uint8Array) => chunks.push(Buffer.from(chunk)) };
}

/** Loads a checkout's command into this process, since a record takes thousands of runs. */
export async function commandOf(checkout: string): Promise<Command> {
  type Run = (args: string[], streams: object) => Promise<number>;
  const { run } = await importFrom<{ run: Run }>(checkout, 'packages/apps/cli/src/run.ts');
  return async (...args) => {
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const stdin = async (): Promise<Uint8Array> => new Uint8Array();
    const status = await run(args, { stdout: collector(stdout), stderr: collector(stderr), stdin });
    return { status, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
  };
}
