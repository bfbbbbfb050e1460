import { type Diagnostic, type Document, EditError, equal, type ParseOptions } from '@fl/core';
import { ReadBackError } from '@fl/core/format';
import { checkIdentity, checkTotal, LawViolation } from '../law';
import { checkLeftAlone } from './bystanders';
import { copyOf, operate, type Step } from './step';

/** A value in a file of its own, or `undefined` when no file can hold it. */
function freshFile({ format }: Document, value: unknown, options: ParseOptions): Document | undefined {
  try {
    return format.stringify && format.parse(format.stringify(value as never), options);
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

/** The problems of a file whose code none of some others has. */
function problemsBeyond(document: Document, ...others: Document[]): Diagnostic[] {
  const known = new Set(others.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)));
  return document.diagnostics.filter(({ code, severity }) => severity !== 'info' && !known.has(code));
}

/** Whether a file's errors, if it has any, lie in its value and not in the way that it is written. */
function isSound(document: Document, options: ParseOptions): boolean {
  if (document.unread.length > 0) return false;
  if (document.ok) return true;
  const fresh = freshFile(document, document.value, options);
  return !!fresh && problemsBeyond(document, fresh).every(({ severity }) => severity !== 'error');
}

/**
 * Laws 3 and 4 for one step. Gives the edited document, or `undefined` after a fair refusal.
 *
 * Core reads every edit back, so a fault in a writer shows as a refusal. A fresh file is the witness: when one can hold
 * the value, a sound file must too, unless its syntax says why not; and the edit must bring no problem that it lacks.
 */
export function checkStep(document: Document, step: Step, options: ParseOptions): Document | undefined {
  const recipe = (draft: unknown): void => {
    for (const operation of step.operations) operate(draft, operation);
  };
  const wanted = copyOf(document.value);
  recipe(wanted);
  const fresh = freshFile(document, wanted, options);
  let written: Document;
  try {
    written = step.method === 'edit' ? document.edit(recipe) : document.update(wanted as never);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    if (error instanceof ReadBackError && fresh && isSound(document, options))
      throw new LawViolation('edits take', `a value that a fresh file holds is refused. ${error.message}`);
    return undefined;
  }

  const edited = checkTotal(document.format, written.bytes().slice(), options);
  checkIdentity(edited);
  // A format may bring a value to a normal form, such as no key for an empty list.
  const hasTaken =
    equal(edited.value, wanted) || (fresh ? equal(edited.value, fresh.value) : !edited.changes(wanted as never).length);
  if (!hasTaken) throw new LawViolation('edits take', 'the edited file has another value than was asked for');
  // A file keeps its encoding, which the game may object to only once an edit has put an accent in it.
  const problem = fresh && problemsBeyond(edited, document, fresh).find(({ code }) => code !== 'text/wrong-encoding');
  // An empty file is told only that it is empty.
  if (problem && fresh.content.length > 0 && isSound(document, options))
    throw new LawViolation('edits take', `the edit brings ${problem.code}, which a fresh file lacks`);
  checkLeftAlone(document, edited, step, () => isSound(document, options));
  return edited;
}
