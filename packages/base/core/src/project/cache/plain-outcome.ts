import type { Diagnostic } from '../../diagnostics/diagnostic';
import { fromPlainDiagnostics, type PlainDiagnostic, toPlainDiagnostics } from '../../diagnostics/plain-diagnostics';
import type { Outcome } from '../recall';

/** An outcome as JSON. */
export interface PlainOutcome {
  /** Those that are reported, and then the symptoms of each cause in turn. */
  diagnostics: PlainDiagnostic[];
  reported: number;
  /** How many symptoms each has, and the position of its report. */
  causes: { symptoms: number; report?: number | undefined }[];
}

function flatten({ diagnostics, causes }: Outcome): Diagnostic[] {
  return [...diagnostics, ...causes.flatMap(({ symptoms }) => symptoms)];
}

export function toPlainOutcome(outcome: Outcome): PlainOutcome {
  const { diagnostics, causes } = outcome;
  return {
    diagnostics: toPlainDiagnostics(flatten(outcome)),
    reported: diagnostics.length,
    causes: causes.map(({ symptoms, report }) => ({
      symptoms: symptoms.length,
      report: report && diagnostics.indexOf(report),
    })),
  };
}

/**
 * `findAgain` gives the same outcome by doing the work, for the edits of a fix that were left out. Edits that were asked
 * for once will be again, so they are added to `plain`, and `onGrowth` is called.
 */
export function fromPlainOutcome(plain: PlainOutcome, findAgain: () => Outcome, onGrowth: () => void): Outcome {
  const keepEdits = (index: number, found: Diagnostic): void => {
    plain.diagnostics.splice(index, 1, ...toPlainDiagnostics([found], { withEdits: true }));
    onGrowth();
  };
  const all = fromPlainDiagnostics(plain.diagnostics, () => flatten(findAgain()), keepEdits);
  let end = plain.reported;
  const causes = plain.causes.map(({ symptoms, report }) => {
    end += symptoms;
    return { symptoms: all.slice(end - symptoms, end), report: report === undefined ? undefined : all[report] };
  });
  return { diagnostics: all.slice(0, plain.reported), causes };
}
