import { type Diagnostic, type Document, equal } from '@fl/core';
import { isMisread } from '@fl/core/internal';
import { type Choose, Conflicts, type Decide, type MergedFile } from './conflicts';
import { withMarkers } from './lines';
import { selectRemarks } from './remarks/select';
import { findThreads } from './remarks/threads';
import { writeRemarks } from './remarks/write';
import { withFreeIds } from './values/manifest-ids';
import { planValues } from './values/plan';
import { writeValue } from './values/write';
import { eachVersion, otherSide, type Side, VERSIONS, type Versions } from './versions';

function isUnread(document: Document): boolean {
  const { content, unread, ok, value } = document;
  return (
    isMisread(document) ||
    (equal(value, {}) && (unread.length > 0 || (content.length === 0 && document.bytes().length > 0 && !ok)))
  );
}

/** Whether all that the sides may have changed is in the values and remarks. A script's value leaves out its code. */
export function canMergeByValue(documents: Versions<Document>): boolean {
  const { stringify, schema, isText } = documents.ours.format;
  if (!stringify && !(schema && isText)) return false;
  if (VERSIONS.some((version) => isUnread(documents[version]))) return false;
  return isText || VERSIONS.every((version) => documents[version].unread.length === 0);
}

/** A fix that changes neither a value nor a remark, such as an added closing brace, cannot be merged. */
function lostFixes(base: Document, other: Document, result: Document, side: Side): string[] {
  const count = ({ diagnostics }: Document, { code }: Diagnostic): number =>
    diagnostics.filter((found) => found.code === code).length;
  const ofSyntax = ({ diagnostics }: Document) => diagnostics.filter(({ path }) => path.length === 0);
  const fixed = ofSyntax(base).filter((found) => count(other, found) === 0);
  const faults = new Map((fixed.length > 0 ? ofSyntax(result) : []).map((found) => [found.code, found]));
  return [...faults.values()]
    .filter(({ code }) => fixed.some((found) => found.code === code))
    .map(({ code, message }) => `${side} fixed ${code} in a way that could not be merged: ${message}`);
}

/**
 * Merges by value, as local edits to the file of the side `onto`. The text for each side of the markers is parsed again
 * to verify it. Throws an `EditError` if the result cannot be written.
 */
export function mergeDocuments(file: string, given: Versions<Document>, onto: Side, decide?: Decide): MergedFile {
  const { theirs, notes: renumbered } = withFreeIds(given);
  const documents = { ...given, theirs };
  const { isText } = theirs.format;
  const { root, merge } = planValues(documents);
  const threads = isText ? findThreads(documents, root) : [];
  const write = (choose: Choose) => {
    const { value, layout, notes } = merge(choose);
    const written = writeValue(documents[onto], onto, value, root, layout);
    return { notes, document: writeRemarks(written, onto, selectRemarks(threads, layout, choose), { root, layout }) };
  };

  const conflicts = new Conflicts(file, decide);
  const { document, notes } = write(conflicts.chooser('ours'));
  let marked = document;
  if (isText && !conflicts.areSettled) {
    const text = withMarkers(document.text, write(conflicts.chooser('theirs')).document.text);
    marked = document.apply([{ start: 0, end: document.text.length, text }]);
  }
  const other = otherSide(onto);
  return {
    bytes: marked.bytes(),
    unmarked: document.bytes(),
    conflicts: conflicts.all,
    notes: [...renumbered, ...notes, ...lostFixes(documents.base, documents[other], document, other)],
  };
}

/** Whether a document has just the value that both sides' changes make, with no dispute among them. */
export function hasMergedValue(documents: Versions<Document>, result: Document): boolean {
  const { merge } = planValues(documents);
  return [merge(() => 'ours'), merge(() => 'theirs')].every(({ value }) => equal(value, result.value));
}

/** Whether two documents differ only in layout, order of keys, spelling and encoding. */
export function differOnlyInLayout(before: Document, after: Document): boolean {
  const documents = eachVersion((version) => (version === 'base' ? before : after));
  if (!canMergeByValue(documents) || !equal(before.value, after.value)) return false;
  return (
    !before.format.isText || findThreads(documents, planValues(documents).root).every(({ base, ours }) => base && ours)
  );
}
