// Uses a stored thing as its owner would. Each function returns a list of failures, which is empty when all is well.
import { extname, join } from 'node:path';
import type { Command, Outcome } from './command';
import { type Files, readBytes, readFiles, withFiles, writeFiles } from './files';
import type { Inputs, Stored } from './release';

type Of<Kind> = Stored & { kind: Kind };

export interface Problem {
  file: string;
  code: string;
  severity: string;
  message: string;
  line?: number;
}

export interface Replay {
  fl: Command;
  inputs: Inputs;
  /** A folder that contains the inputs. */
  folder: string;
  /** Whether a problem is one that the release failed to see, and so could not silence. */
  isNew?(problem: Problem): boolean;
}

const EXTENSIONS = { json: 'json', yaml: 'yaml', sheet: 'csv' };

function failure({ status, stdout, stderr }: Outcome): string[] {
  return status === 0 ? [] : [`exit status ${status}: ${stderr || stdout}`];
}

function parseJson(bytes: string): unknown {
  return JSON.parse(Buffer.from(bytes, 'latin1').toString());
}

/** Every path in a value with its type. The items of a list share one path. */
function shapeOf(value: unknown, path = '', shape = new Set<string>()): Set<string> {
  shape.add(`${path} (${Array.isArray(value) ? 'list' : typeof value})`);
  if (typeof value !== 'object' || value === null) return shape;
  for (const [key, inner] of Object.entries(value))
    shapeOf(inner, Array.isArray(value) ? `${path}[]` : `${path}.${key}`, shape);
  return shape;
}

function lostParts(stored: unknown, today: unknown): string[] {
  const present = shapeOf(today);
  return [...shapeOf(stored)].filter((part) => !present.has(part)).map((part) => `it has lost ${part}`);
}

export function asFormat(format: string | undefined): string[] {
  return format ? ['--as', format] : [];
}

async function keepsItsShape({ fl, folder }: Replay, stored: Of<'json' | 'yaml' | 'sheet'>): Promise<string[]> {
  const outcome = await fl('convert', join(folder, stored.of), '-', '--to', 'json', ...asFormat(stored.as));
  if (outcome.stdout === '') return [`the original no longer converts: ${outcome.stderr}`];
  const { format, value } = JSON.parse(outcome.stdout);
  if (format !== stored.format) return [`the original is now read as ${format}`];
  return lostParts((parseJson(stored.bytes) as { value: unknown }).value, value);
}

async function changesNoByte(replay: Replay, stored: Of<'json' | 'yaml' | 'sheet'>): Promise<string[]> {
  const { fl, folder, inputs } = replay;
  const name = `stored.${EXTENSIONS[stored.kind]}`;
  writeFiles(folder, { [name]: stored.bytes });
  const original = join(folder, stored.of);
  const outcome = await fl('convert', join(folder, name), original, '--onto', original, ...asFormat(stored.as));
  const changed = Object.entries(inputs.files).filter(
    ([path, bytes]) => `${path}/`.startsWith(`${stored.of}/`) && readBytes(join(folder, path)) !== bytes,
  );
  writeFiles(folder, Object.fromEntries(changed));
  return [
    ...failure(outcome),
    ...changed.map(([path]) => `it changes ${path}`),
    ...(stored.kind === 'json' ? await keepsItsShape(replay, stored) : []),
  ];
}

/** The arguments that check a project, over its base if it has one. */
export function checkArguments(folder: string, files: Files): string[] {
  const hasBase = Object.keys(files).some((path) => path.startsWith('base/'));
  return ['check', join(folder, 'mod'), ...(hasBase ? ['--base', join(folder, 'base')] : []), '--format', 'json'];
}

function passesStrict(
  { fl, inputs, isNew }: Replay,
  stored: Of<'baseline' | 'comments' | 'fl.toml'>,
): Promise<string[]> {
  return withFiles({ ...inputs.files, ...stored.files }, async (folder) => {
    const baseline = stored.kind === 'baseline' ? ['--baseline', join(folder, 'mod/fl-baseline.json')] : [];
    const outcome = await fl(...checkArguments(folder, inputs.files), ...baseline, '--strict');
    if (outcome.status !== 1) return failure(outcome);
    const { diagnostics }: { diagnostics: Problem[] } = JSON.parse(outcome.stdout);
    const failing = diagnostics.filter(({ severity }) => severity !== 'info');
    if (failing.length === 0) return failure(outcome);
    return failing
      .filter((problem) => /^(silence|config)\//.test(problem.code) || !isNew?.(problem))
      .map(({ code, message }) => `--strict fails with ${code}: ${message}`);
  });
}

/** The lines of a save that say how far the war has come. */
export function progressOf(save: string): string[] {
  return save.split('\n').filter((line) => /^(sorties|completed)=/.test(line));
}

/** Flies the next mission of a campaign, or the one that is pending, and records how it ended. */
export async function fly(fl: Command, campaign: string, save: string, result: string): Promise<string[]> {
  const next = await fl('campaign', 'next', campaign, '--state', save, '-o', '-');
  return next.status === 0 ? failure(await fl('campaign', 'record', campaign, result, '--state', save)) : failure(next);
}

async function continuesCampaign({ fl, folder }: Replay, stored: Of<'save'>): Promise<string[]> {
  writeFiles(folder, { 'stored.flsave': stored.bytes });
  const save = join(folder, 'stored.flsave');
  const failures = await fly(fl, join(folder, stored.of), save, 'success');
  const progress = progressOf(readBytes(save));
  const missed = stored.next.filter((line) => !progress.includes(line));
  return [...failures, ...missed.map((line) => `one more success no longer gives ${line}`)];
}

/** Without `--force`, packages are replaced only if they open and are recognised as the entity's own. */
function lowersAgain({ fl, folder }: Replay, stored: Of<'prefabs'>): Promise<string[]> {
  return withFiles(stored.files, async (output) => {
    const failures = failure(await fl('aetheria', 'lower', join(folder, stored.of), '-o', output));
    const written = readFiles(output);
    const packages = Object.entries(stored.files).filter(([path]) => extname(path) === '.json');
    return [
      ...failures,
      ...packages.flatMap(([path, old]) => lostParts(parseJson(old), parseJson(written[path] ?? '0'))),
    ];
  });
}

export function replayStored(replay: Replay, stored: Stored): Promise<string[]> {
  switch (stored.kind) {
    case 'json':
    case 'yaml':
    case 'sheet':
      return changesNoByte(replay, stored);
    case 'baseline':
    case 'comments':
    case 'fl.toml':
      return passesStrict(replay, stored);
    case 'save':
      return continuesCampaign(replay, stored);
    case 'prefabs':
      return lowersAgain(replay, stored);
  }
}
