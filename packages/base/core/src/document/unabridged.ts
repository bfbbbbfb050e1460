import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Document } from './document';
import { ParsedDocument } from './parsed-document';

/** Whether a document has a value, but not the one that its author meant, as after an unfinished merge. */
export function isMisread(document: Document): boolean {
  return ParsedDocument.of(document).isMisread;
}

/** Whether a document may have problems besides those that were found in it. */
export function isAbridged(document: Document, found: readonly Diagnostic[]): boolean {
  return isMisread(document) || found.some(({ code }) => code === 'limit/exceeded');
}

/** Every problem of a document, with those that the limit or an overriding cause keeps out of `diagnostics`. */
export function allDiagnostics(document: Document): readonly Diagnostic[] {
  const { diagnostics } = document;
  return isAbridged(document, diagnostics) ? ParsedDocument.of(document).unabridged().diagnostics : diagnostics;
}

/** The problems that an overriding cause is reported in place of; `undefined` when there is no such cause. */
export function hiddenDiagnostics(document: Document): readonly Diagnostic[] | undefined {
  if (!ParsedDocument.of(document).isMisread) return undefined;
  const causes = new Set(document.diagnostics.map(({ code }) => code));
  return allDiagnostics(document).filter(({ code }) => !causes.has(code));
}
