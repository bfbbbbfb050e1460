import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Document } from './document';
import { ParsedDocument } from './parsed-document';

/** Whether a document may have problems besides those that were found in it. */
export function isAbridged(document: Document, found: readonly Diagnostic[]): boolean {
  return ParsedDocument.of(document).isMisread || found.some(({ code }) => code === 'limit/exceeded');
}

/** Every problem of a document, with those that the limit or an overriding cause keeps out of `diagnostics`. */
export function allDiagnostics(document: Document): readonly Diagnostic[] {
  const { diagnostics } = document;
  return isAbridged(document, diagnostics) ? ParsedDocument.of(document).unabridged().diagnostics : diagnostics;
}
