// One cause, such as an unfinished merge, is reported instead of a file's other problems. Baselines and comments
// that name those problems were written before that, or by a release that did not know the cause.
import type { Diagnostic, Document } from '@fl/core';
import { lineStart } from '@fl/core/format';
import { hiddenDiagnostics } from '@fl/core/internal';
import { applyComments } from './comments';

const MERGE_MARKER = /^(?:<{7}|={7}|>{7})/;

/** How the problems that a cause hides are silenced. */
export interface Hidden {
  /** What silences the cause too, when all of them are silenced and some are its symptoms. */
  by: 'comment' | 'baseline' | undefined;
}

/** The parser fails on the line of the cause, on another merge marker, or on the last token before it. */
function isSymptom({ start, line = 0, severity }: Diagnostic, { text, diagnostics: causes }: Document): boolean {
  if (MERGE_MARKER.test(text.slice(lineStart(text, start)))) return true;
  return causes.some((cause) => cause.line === line || (severity === 'error' && cause.line === line + 1));
}

/** Returns `undefined` for a document that hides nothing. `isKnown` asks the baseline. */
export function silenceHidden(document: Document, isKnown: (diagnostic: Diagnostic) => boolean): Hidden | undefined {
  const hidden = hiddenDiagnostics(document)?.filter(({ severity }) => severity !== 'info');
  if (!hidden) return undefined;
  const symptom = hidden.find((found) => isSymptom(found, document));
  const { silenced } = applyComments(document, hidden);
  if (!symptom || !hidden.every((found) => silenced.has(found) || isKnown(found))) return { by: undefined };
  return { by: silenced.has(symptom) ? 'comment' : 'baseline' };
}
