import { randomInt } from 'node:crypto';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { printable } from '@fl/core/internal';
import { replay } from '@fl/testing';
import { allFormats, findFormat } from '@fl/toolkit';
import { repository } from './corpus';
import { loadFailure } from './failures';
import { type Outcome, runJob } from './run-job';
import { optionsFor } from './targets';
import { watchdog } from './watchdog';

const USAGE = `npm run fuzz -- [FORMAT…] [options]

  --seconds N      time for each format; 10 unless --runs is given
  --runs N         inputs for each format
  --seed S         a whole number; random by default
  --first-run N    the run to start from
  --failures N     different failures to collect for each format; 1 by default
  --jobs N         formats to fuzz at once; 1 by default
  --out FOLDER     where failures are saved; fuzz-failures by default
  --replay FOLDER  try a saved failure again`;

function summary(id: string, { counts, failures }: Outcome): string {
  const verdict = failures.length > 0 ? 'FAILED' : 'ok';
  const tried =
    counts && `${counts.inputs} inputs (${counts.valid} valid), ${counts.edits} edits, ${counts.refused} refused`;
  const details = failures.flatMap(({ message, replay }) => [message, replay ?? []].flat());
  const heading = `${id.padEnd(28)}${verdict.padEnd(8)}${tried ?? ''}`;
  return [heading, ...details.map((line) => `  ${printable(line)}`)].join('\n');
}

async function replaySaved(folder: string): Promise<boolean> {
  const { id, trial } = loadFailure(folder);
  const format = await findFormat(id);
  const options = { ...(await optionsFor(format, [])), guard: watchdog() };
  try {
    replay(format, trial, options);
  } catch (error) {
    console.log(error);
    return false;
  }
  console.log(`${id}: this no longer fails.`);
  return true;
}

async function main(): Promise<boolean> {
  const word = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: word,
      runs: word,
      seed: word,
      'first-run': word,
      failures: word,
      jobs: word,
      out: word,
      replay: word,
      help: { type: 'boolean' },
    },
  });
  const integerOption = (name: keyof typeof values, least: number): number | undefined => {
    const given = values[name];
    if (given === undefined) return undefined;
    if (/^\d+$/.test(String(given)) && Number(given) >= least) return Number(given);
    throw new Error(`--${name} takes a whole number from ${least} up, not "${given}".`);
  };
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  if (values.replay !== undefined) return replaySaved(resolve(values.replay));

  const settings = {
    seed: integerOption('seed', 0) ?? randomInt(2 ** 31),
    seconds: integerOption('seconds', 1),
    runs: integerOption('runs', 1),
    firstRun: integerOption('first-run', 0),
    failures: integerOption('failures', 1),
    out: resolve(values.out ?? join(repository, 'fuzz-failures')),
  };
  const jobs = integerOption('jobs', 1) ?? 1;
  const waiting = await (positionals.length > 0 ? Promise.all(positionals.map(findFormat)) : allFormats());
  console.log(`Seed ${settings.seed}`);
  let isClean = true;
  const work = async (): Promise<void> => {
    for (let format = waiting.shift(); format; format = waiting.shift()) {
      const outcome = await runJob({ id: format.id, ...settings });
      console.log(summary(format.id, outcome));
      isClean &&= outcome.failures.length === 0;
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return isClean;
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  process.exitCode = 2;
}
