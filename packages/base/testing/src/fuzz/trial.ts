import { type Document, EditError, type Format, type Limits } from '@fl/core';
import { candidate, isList, isRecord } from '@fl/core/format';
import { checkLaws } from '../check-laws';
import { checkStep } from './check-step';
import type { Trial, TrialOptions } from './options';
import type { Step } from './step';

const MOST_FIXES = 3;

/** Far less is inflated than usual, so that a mutated size gives a diagnostic and not a gigabyte of zeros. */
export function limitsOf({ limits }: TrialOptions): Partial<Limits> {
  return { inflatedBytes: 2 ** 24, ...limits };
}

/** What a caller's own check threw. */
export class CheckFailure extends Error {}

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
    try {
      options.check?.(document);
    } catch (cause) {
      throw new CheckFailure(cause instanceof Error ? cause.message : String(cause), { cause });
    }
  };
  let { document } = checkLaws(format, bytes, { path, limits, edits: 1 });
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
  const { guard = (run) => run() } = options;
  guard(() => runTrial(format, trial, options, (_, index) => trial.steps[index]));
}
