import { existsSync, rmSync } from 'node:fs';
import { dirname, extname, join, relative, resolve } from 'node:path';
import type { Command } from './command';
import { type Files, readBytes, readFiles, withFiles } from './files';
import type { Inputs, Recording, Stored } from './release';
import { asFormat, checkArguments, fly, type Problem, progressOf, type Replay, replayStored } from './replay';

/** Formats that are used only on request, when a game's own format or a file inside would be read instead. */
const PLAIN_FORMATS: Record<string, string> = {
  '.toml': 'toml',
  '.yaml': 'yaml',
  '.png': 'png',
  '.blend': 'blend',
  '.gob': 'gob',
  '.lab': 'lab',
  '.zip': 'zip',
};
const COMMENT_MARKS: readonly [RegExp, string][] = [
  [/\.(toml|ya?ml|csv|lev|o|inf|lvt|obt)$/i, '#'],
  [/\.(weapon|shipsection|tech|txt|combat|script|tfem)$/i, '//'],
  [/\.lua$/i, '--'],
];
const SORTIES = ['success', 'failure', 'success', 'success', 'success', 'failure'];

/** Has a release's command store all that it can about some inputs. */
export class Recorder {
  /** What the release wrote but could not read back itself, and so never promised. */
  readonly dropped: string[] = [];
  readonly #fl: Command;
  readonly #done = new Set<string>();

  constructor(fl: Command) {
    this.#fl = fl;
  }

  record(inputs: Inputs): Promise<Recording> {
    return withFiles(inputs.files, async (folder) => {
      const replay = { fl: this.#fl, inputs, folder };
      const documents = await this.#documents(replay);
      const candidates = [
        ...documents,
        ...(await this.#sheets(replay, documents)),
        ...(await silencings(replay)),
        ...(inputs.name.startsWith('sample') ? await gameOutputs(replay, documents) : []),
      ];
      const stored: Stored[] = [];
      for (const candidate of candidates) {
        const [reason] = await replayStored(replay, candidate);
        if (reason === undefined) stored.push(candidate);
        else this.dropped.push(`${inputs.name}: ${candidate.kind} of ${candidate.of}: ${reason.split('\n')[0]}`);
      }
      return { ...inputs, stored };
    });
  }

  /** Examples share most of their files, and one record of each is enough. */
  #isFirst(...key: string[]): boolean {
    const text = key.join('\0');
    const isFirst = !this.#done.has(text);
    this.#done.add(text);
    return isFirst;
  }

  /** JSON for every file. YAML for the first of each format, and for the first of those that is partly read. */
  async #documents(replay: Replay): Promise<Stored[]> {
    const documents: Stored[] = [];
    for (const [of, content] of Object.entries(replay.inputs.files)) {
      if (!this.#isFirst('json', of, content)) continue;
      const plain = PLAIN_FORMATS[extname(of)];
      for (const as of plain && this.#isFirst('plain', plain) ? [undefined, plain] : [undefined]) {
        const json = await convert(replay, of, 'made.json', as);
        if (json === undefined) continue;
        const { format, partial } = JSON.parse(json);
        documents.push({ kind: 'json', of, format, as, bytes: json });
        if (!this.#isFirst('yaml', format, String(Boolean(partial)))) continue;
        const yaml = await convert(replay, of, 'made.yaml', as);
        if (yaml !== undefined) documents.push({ kind: 'yaml', of, format, as, bytes: yaml });
      }
    }
    return documents;
  }

  /** A sheet for each format in each folder. Of the examples, only the first with a format gives one. */
  async #sheets(replay: Replay, documents: readonly Stored[]): Promise<Stored[]> {
    const { name } = replay.inputs;
    const sheets: Stored[] = [];
    for (const document of documents) {
      if (document.kind !== 'json') continue;
      const { format } = document;
      const of = dirname(document.of);
      if (!this.#isFirst('sheet', format, name.startsWith('example') ? '' : `${name}/${of}`)) continue;
      const bytes = await convert(replay, of, 'made.csv', format);
      if (bytes !== undefined) sheets.push({ kind: 'sheet', of, format, as: format, bytes });
    }
    return sheets;
  }
}

async function convert({ fl, folder }: Replay, of: string, name: string, as?: string): Promise<string | undefined> {
  const output = join(folder, name);
  await fl('convert', join(folder, of), output, ...asFormat(as));
  const isFile = existsSync(output) && !existsSync(`${output}/`);
  const bytes = isFile ? readBytes(output) : undefined;
  rmSync(output, { recursive: true, force: true });
  return bytes;
}

/** The files with an `fl-ignore` comment above each problem, unless one of them cannot contain comments. */
function withComments({ inputs, folder }: Replay, problems: readonly Problem[]): Files | undefined {
  const files: Files = {};
  for (const { file, code, line = 1 } of problems.toSorted((a, b) => (b.line ?? 0) - (a.line ?? 0))) {
    const path = relative(folder, resolve(file)).replaceAll('\\', '/');
    const mark = COMMENT_MARKS.find(([names]) => names.test(path))?.[1];
    const lines = (files[path] ?? inputs.files[path])?.split('\n');
    if (!mark || !lines) return undefined;
    files[path] = lines.toSpliced(line - 1, 0, `${mark} fl-ignore ${code}`).join('\n');
  }
  return files;
}

async function silencings(replay: Replay): Promise<Stored[]> {
  const { fl, folder, inputs } = replay;
  const check = checkArguments(folder, inputs.files);
  const { stdout } = await fl(...check);
  const diagnostics: Problem[] = stdout ? JSON.parse(stdout).diagnostics : [];
  const problems = diagnostics.filter(({ severity }) => severity !== 'info');
  if (problems.length === 0) return [];

  const path = 'mod/fl-baseline.json';
  const baseline = join(folder, path);
  await fl(...check, '--baseline', baseline, '--update-baseline');
  const stored: Stored[] = [];
  if (existsSync(baseline)) stored.push({ kind: 'baseline', of: 'mod', files: { [path]: readBytes(baseline) } });
  rmSync(baseline, { force: true });
  const files = withComments(replay, problems);
  if (files) stored.push({ kind: 'comments', of: 'mod', files });
  return stored;
}

/** A save before and after each mission of a short war, each with where one more success leads. */
async function saves({ fl, folder }: Replay, of: string): Promise<Stored[]> {
  const campaign = join(folder, of);
  const save = join(folder, 'made.flsave');
  const states: string[] = [];
  for (const result of SORTIES) {
    if ((await fl('campaign', 'next', campaign, '--state', save, '-o', '-')).status !== 0) break;
    states.push(readBytes(save));
    await fly(fl, campaign, save, result);
    states.push(readBytes(save));
  }
  const stored: Stored[] = [];
  for (const bytes of states) {
    const next = await withFiles({ 'war.flsave': bytes }, async (scratch) => {
      await fly(fl, campaign, join(scratch, 'war.flsave'), 'success');
      return progressOf(readBytes(join(scratch, 'war.flsave')));
    });
    stored.push({ kind: 'save', of, bytes, next });
  }
  return stored;
}

function prefabs({ fl, folder }: Replay, of: string): Promise<Stored> {
  return withFiles({}, async (output) => {
    await fl('aetheria', 'lower', join(folder, of), '-o', output);
    return { kind: 'prefabs', of, files: readFiles(output) };
  });
}

async function gameOutputs(replay: Replay, documents: readonly Stored[]): Promise<Stored[]> {
  const stored: Stored[] = [];
  for (const document of documents) {
    if (document.kind !== 'json') continue;
    if (document.format === 'campaign') stored.push(...(await saves(replay, document.of)));
    if (document.format === 'aetheria-entity') stored.push(await prefabs(replay, document.of));
  }
  return stored;
}

/** An `fl.toml` that names every code of the release. Each must stay known, even once it is retired. */
export async function recordCodes(fl: Command): Promise<Recording> {
  const codes: { code: string; severity: string }[] = JSON.parse((await fl('explain', '--format', 'json')).stdout);
  const lines = codes.map(({ code, severity }) => `"${code}" = "${severity}"\n`);
  const files = { 'mod/fl.toml': `version = 1\n\n[severity]\n${lines.join('')}` };
  return { name: 'every code', files: {}, stored: [{ kind: 'fl.toml', of: 'mod', files }] };
}
