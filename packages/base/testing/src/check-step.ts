import { type Diagnostic, type Document, EditError, equal, type ParseOptions } from '@fl/core';
import { isMisread, ReadBackError } from '@fl/core/internal';
import { checkIdentity, checkTotal, LawViolation } from './law';
import { checkLeftAlone } from './locality/left-alone';
import { applied, copyOf, operate, type Step } from './step';

/** A value in a file of its own, or `undefined` when no file can hold it. */
export function freshFile({ format }: Document, value: unknown, options: ParseOptions): Document | undefined {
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

/** Whether the second file has a kind of error that the first does not. */
export function bringsError(before: Document, after: Document): boolean {
  return problemsBeyond(after, before).some(({ severity }) => severity === 'error');
}

/** Each error of a file, by code and path. */
function errorsOf({ diagnostics }: Document): string[] {
  return diagnostics.filter(({ severity }) => severity === 'error').map(({ code, path }) => `${code} ${path}`);
}

/** Whether a file's errors, if it has any, are in its value and not in the way that it is written. */
function isWellFormed(document: Document, options: ParseOptions): boolean {
  if (document.unread.length > 0) return false;
  if (document.ok) return true;
  const fresh = freshFile(document, document.value, options);
  return !!fresh && problemsBeyond(document, fresh).every(({ severity }) => severity !== 'error');
}

/** A problem that an edit brought, and that is not the new value's doing: a count that was left as it was, say. */
function problemOfWriting(
  before: Document,
  after: Document,
  fresh: () => Document | undefined,
): Diagnostic | undefined {
  // An unfinished merge or a wrong separator hides the file's other problems, so those are not known to be new.
  if (isMisread(before)) return undefined;
  const reference = problemsBeyond(after, before).length > 0 ? fresh() : undefined;
  // An empty file is told only that it is empty.
  if (!reference?.content.length) return undefined;
  // An error that only the fresh file has may hide others. A template's hole is text in quotes, and a list without.
  const shared = new Set(errorsOf(after));
  if (errorsOf(reference).some((error) => !shared.has(error))) return undefined;
  // The encoding and the comments rightly stay, though the new value may be at odds with them.
  const comments = [...after.pieces()].filter(({ kind }) => kind === 'comment' || kind === 'trailingComment');
  // A line that only looks indented is pointed out only beside an error, so the new value's own error brings it up.
  const isOldIndent = (code: string, start: number): boolean =>
    code === 'text/lookalike' && before.ok && !after.ok && /\s|\u200b/.test(after.text.charAt(start));
  const isAboutComment = (start: number, end: number): boolean =>
    comments.some(
      (comment) =>
        (start > comment.start && start < comment.end) ||
        (start === comment.start && end > start && end <= comment.end),
    );
  return problemsBeyond(after, before, reference).find(
    ({ code, start, end }) =>
      code !== 'text/wrong-encoding' && !isOldIndent(code, start) && !isAboutComment(start, end),
  );
}

/** The value that a step asks for. */
function wantedBy(document: Document, step: Step): unknown {
  return step.operations.reduce(applied, document.value);
}

/** Writes a step, and gives the new document or the refusal. */
export function write(document: Document, step: Step): Document | EditError {
  try {
    // A copy shares nothing with the old value, like one that went through JSON.
    if (step.method === 'update') return document.update(copyOf(wantedBy(document, step)) as never);
    return document.edit((draft) => {
      for (const operation of step.operations) operate(draft, operation);
    });
  } catch (error) {
    if (error instanceof EditError) return error;
    throw error;
  }
}

/** Laws 3 and 4 for a step that was written. It may add only problems that a fresh file of the same value has too. */
export function checkWritten(document: Document, edited: Document, step: Step, options: ParseOptions): void {
  const wanted = wantedBy(document, step);
  const fresh = (): Document | undefined => freshFile(document, wanted, options);
  // A format may bring a value to a normal form, such as no key for an empty list.
  const isNormalForm = (reference = fresh()): boolean =>
    reference ? equal(edited.value, reference.value) : edited.changes(wanted as never).length === 0;
  if (!equal(edited.value, wanted) && !isNormalForm())
    throw new LawViolation('edits take', 'the edited file does not have the value that was asked for');
  const problem = problemOfWriting(document, edited, fresh);
  if (problem && isWellFormed(document, options))
    throw new LawViolation('edits take', `the edit brings ${problem.code}, which a fresh file does not have`);
  checkLeftAlone(document, edited, step, () => isWellFormed(document, options));
}

/**
 * Every law for one step of the fuzzer. Gives the edited document, or `undefined` after a fair refusal.
 *
 * Core reads every edit back, so a bug in a writer shows as a refusal. A fresh file is the reference: if one can store
 * the value, a well-formed file must too, unless its syntax says why not.
 */
export function checkStep(document: Document, step: Step, options: ParseOptions): Document | undefined {
  const written = write(document, step);
  if (written instanceof EditError) {
    const isWriterBug =
      written instanceof ReadBackError &&
      freshFile(document, wantedBy(document, step), options) &&
      isWellFormed(document, options);
    if (isWriterBug)
      throw new LawViolation('edits take', `a value that a fresh file can store is refused. ${written.message}`);
    return undefined;
  }
  const edited = checkTotal(document.format, written.bytes().slice(), options);
  checkIdentity(edited);
  checkWritten(document, edited, step, options);
  return edited;
}
