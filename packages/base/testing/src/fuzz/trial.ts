import { type Document, EditError, type Format, type Limits } from '@fl/core';
import { candidate, isList, isRecord } from '@fl/core/format';
import { checkLaws } from '../check-laws';
import { checkStep } from '../check-step';
import type { Step } from '../step';
import type { Trial, TrialOptions } from './options';

const MOST_FIXES = 3;

/** Far less is inflated than usual, so that a mutated size gives a diagnostic and not a gigabyte of zeros. */
export function limitsOf({ limits }: TrialOptions): Partial<Limits> {
  return { inflatedBytes: 2 ** 24, ...limits };
}

/** What a caller's own check threw. */
export class CheckFailure extends Error {}

/** A caller's function returned a promise. That is a mistake in the call, not a finding about the format. */
export class AsyncOptionError extends TypeError {}

function requireSynchronous(option: string, result: unknown): void {
  if (typeof (result as PromiseLike<unknown> | undefined)?.then !== 'function') return;
  // The error below says all that its rejection would.
  (result as PromiseLike<unknown>).then(undefined, () => {});
  throw new AsyncOptionError(
    `The "${option}" option returned a promise, and fuzzing cannot wait for one, so no failure would be seen. Make it synchronous.`,
  );
}

/** Runs a trial inside the caller's guard, if there is one. */
export function guarded({ guard }: TrialOptions, run: () => void): void {
  if (guard) requireSynchronous('guard', guard(run));
  else run();
}

/** The verbs that the laws do not reach must not throw either. */
function exercise(document: Document): void {
  const { format, path, diagnostics } = document;
  format.detect(candidate(path, document.bytes()));
  format.render?.(document);
  for (const { fix } of diagnostics.filter((diagnostic) => diagnostic.fix).slice(0, MOST_FIXES)) {
    try {
      document.apply(fix?.edits ?? []).diagnostics;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
    }
  }
}

/** Runs the laws on a file and on each step that `nextStep` gives, and counts the steps that were written. */
export function runTrial(
  format: Format,
  { bytes, path }: Trial,
  options: TrialOptions,
  nextStep: (document: Document, index: number) => Step | undefined,
): { edits: number; isValid: boolean } {
  const limits = limitsOf(options);
  const runCheck = (document: Document): void => {
    let result: unknown;
    try {
      result = options.check?.(document);
    } catch (cause) {
      throw new CheckFailure(cause instanceof Error ? cause.message : String(cause), { cause });
    }
    requireSynchronous('check', result);
  };
  let { document } = checkLaws(format, bytes, { path, limits, edits: 1, rearrangements: 0 });
  exercise(document);
  runCheck(document);
  const outcome = { edits: 0, isValid: document.ok };
  for (let index = 0; isRecord(document.value) || isList(document.value); index++) {
    const step = nextStep(document, index);
    if (!step) break;
    const edited = checkStep(document, step, { path, limits });
    if (!edited) continue;
    runCheck(edited);
    document = edited;
    outcome.edits++;
  }
  return outcome;
}

/** Tries a failure again, as after a fix. Throws what it threw, if it still fails. */
export function replay(format: Format, trial: Trial, options: TrialOptions = {}): void {
  guarded(options, () => runTrial(format, trial, options, (_, index) => trial.steps[index]));
}
