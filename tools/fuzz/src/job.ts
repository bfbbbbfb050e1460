// The process that fuzzes one format. It has one to itself, so that running out of memory ends nothing else.
import { writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { fuzz } from '@fl/testing';
import { findFormat } from '@fl/toolkit';
import { roots } from './corpus';
import { saveFailure } from './failures';
import type { Job, Outcome } from './run-job';
import { optionsFor } from './targets';
import { watchdog } from './watchdog';

const { id, out, lastInput, ...settings }: Job & { lastInput: string } = JSON.parse(process.argv[2] ?? '');
const format = await findFormat(id);
const { failures, ...counts } = fuzz(format, {
  ...(await optionsFor(format, Object.values(roots))),
  ...settings,
  guard: watchdog(),
  onInput: ({ bytes, path }, run) => writeFileSync(lastInput, serialize({ bytes, path, run })),
});
const outcome: Outcome = {
  counts,
  failures: failures.map((failure) => ({
    message: failure.message,
    replay: saveFailure({ format, seed: settings.seed, out }, failure),
  })),
};
process.send?.(outcome, () => process.disconnect());
