import { counted } from '@fl/core/internal';
import { type FixPlan, planBaselines, planFixes, type Source } from '@fl/toolkit/node';
import { committerFor } from '../changes';
import type { Terminal } from '../terminal';
import type { Options } from './options';

/** What was written before a check, or would be. */
export interface Written {
  /** For a report in JSON. */
  fixes: { fixed: number; changed: string[] } | undefined;
  /** After a dry run, the edits as a unified diff. */
  diff: string | undefined;
  /** Prints what was fixed. Call it after the report. */
  noteFixes(): void;
}

const MOST_UNFIXED_SHOWN = 10;

function noteFixes({ writes, fixed, held }: FixPlan, { dryRun, verbose }: Options, terminal: Terminal): void {
  const shown = verbose ? held : held.slice(0, MOST_UNFIXED_SHOWN);
  for (const { diagnostic, reason } of shown) {
    const { file, line, code } = diagnostic;
    terminal.note(`${file}${line === undefined ? '' : `:${line}`}: ${code} was not fixed, because ${reason}`);
  }
  if (held.length > shown.length)
    terminal.note(`And ${held.length - shown.length} more. Add --verbose to see them all.`);
  for (const { path, before } of dryRun ? [] : writes) terminal.note(`${before ? 'Changed' : 'Created'} ${path}`);
  terminal.note(
    fixed.length === 0
      ? 'No automatic fixes are available.'
      : `${dryRun ? 'Would fix' : 'Fixed'} ${counted(fixed.length, 'problem')} in ${counted(writes.length, 'file')}.`,
  );
}

/** Does the work of `--fix` and `--update-baseline`. */
export async function writeChanges(
  paths: readonly (string | Source)[],
  options: Options,
  terminal: Terminal,
): Promise<Written> {
  const { fix, dryRun, updateBaseline } = options;
  const committer = committerFor(terminal, options);
  const fixes = fix ? await committer.commit(() => planFixes(paths, options)) : undefined;
  const baselines = updateBaseline
    ? await committer.commit(async () => ({ writes: await planBaselines(paths, options) }))
    : undefined;
  for (const { path, problems } of baselines?.plan.writes ?? [])
    terminal.note(`${path} ${dryRun ? 'would list' : 'now lists'} ${counted(problems, 'problem')}.`);
  const plan = fixes?.plan;
  return {
    fixes: plan && { fixed: plan.fixed.length, changed: plan.writes.map(({ path }) => path) },
    diff: dryRun ? await (fixes ?? baselines)?.diff() : undefined,
    noteFixes: () => plan && noteFixes(plan, options, terminal),
  };
}
