import { basename, extname, join } from 'node:path';
import { importFrom } from './command';
import { type Files, readFiles } from './files';
import type { Inputs } from './release';

type ExampleFiles = Record<string, string | Uint8Array | (() => string | Uint8Array) | null>;

interface Code {
  code: string;
  explanation: { example: { bad: ExampleFiles; base?: ExampleFiles } };
}

const SAMPLES = [
  'aetheria',
  'broken/fighters-legacy',
  'broken/sots',
  'enigma',
  'fighters-legacy',
  'force-engine',
  'outlaws',
  'sots',
];
/** Larger examples are those of the limits. */
const LARGEST_EXAMPLE = 200_000;

/** What happens to text files in use. A later release may well read more of the result. */
const DAMAGE: Record<string, (head: string, tail: string) => string> = {
  'a stray line': (head, tail) => `${head}what is this line?\n${tail}`,
  'a cut': (head, tail) => head + tail.slice(0, 9),
  'an unfinished merge': (head, tail) => `${head}<<<<<<< ours\n=======\n>>>>>>> theirs\n${tail}`,
  'a byte order mark and CRLF': (head, tail) => `\xef\xbb\xbf${head}${tail}`.replace(/\r?\n/g, '\r\n'),
  'an end-of-file byte': (head, tail) => `${head}${tail}\x1a`,
};

function below(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}

export function folderInputs(folder: string, name = basename(folder)): Inputs {
  const files = Object.entries(readFiles(folder)).filter(([path]) => extname(path) !== '.py');
  return { name, files: below('mod', Object.fromEntries(files)) };
}

export function sampleInputs(checkout: string): Inputs[] {
  return SAMPLES.map((sample) => folderInputs(join(checkout, 'test-corpus', sample), `sample ${sample}`));
}

function bytesOf(files: ExampleFiles): Files {
  const readable = Object.entries(files).flatMap(([path, content]) => {
    if (content === null) return [];
    return [[path, Buffer.from(typeof content === 'function' ? content() : content).toString('latin1')]];
  });
  return Object.fromEntries(readable);
}

/** The bad example of every diagnostic code. */
export async function exampleInputs(checkout: string): Promise<Inputs[]> {
  const { allCodes } = await importFrom<{ allCodes(): Promise<Code[]> }>(checkout, 'packages/toolkit/src/index.ts');
  const examples = (await allCodes()).map(({ code, explanation: { example } }) => ({
    name: `example ${code}`,
    files: { ...below('mod', bytesOf(example.bad)), ...below('base', bytesOf(example.base ?? {})) },
  }));
  return examples.filter(({ files }) => Object.values(files).join('').length <= LARGEST_EXAMPLE);
}

/** A text file alone in a folder, once for each kind of damage. */
export function damagedInputs(format: string, path: string, bytes: string): Inputs[] {
  const middle = bytes.indexOf('\n', bytes.length / 2) + 1;
  return Object.entries(DAMAGE).map(([damage, apply]) => ({
    name: `${format} with ${damage}`,
    files: { [path]: apply(bytes.slice(0, middle), bytes.slice(middle)) },
  }));
}
