import type { Diagnostic, FileLocation } from '../diagnostics/diagnostic';
import { Findings, type Reporter, type Where } from '../diagnostics/findings';
import type { Document } from './document';
import { diagnosticsFrom, locationOf } from './locate';
import { ParsedDocument } from './parsed-document';

/** Runs rules from outside a document's format, and places what they report in that document. */
export function diagnose<V, Code extends string = never>(
  document: Document<V>,
  rules: (report: Reporter<Code, V>) => void,
): Diagnostic[] {
  const parsed = ParsedDocument.of(document);
  const findings = new Findings(parsed.limits.diagnostics);
  rules(findings.reporter());
  return diagnosticsFrom(parsed, findings);
}

/** A place in a document, as the `related` of a diagnostic in another file needs it. */
export function locate<V>(document: Document<V>, where: Where): FileLocation {
  return locationOf(ParsedDocument.of(document), where);
}
