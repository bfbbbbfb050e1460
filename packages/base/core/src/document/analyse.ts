import type { Analysis } from './analysis';
import type { Document } from './document';
import { ParsedDocument } from './parsed-document';

/** Checks a document on its own and finds its symbols, and gives the results as plain data. */
export function analyse(document: Document): Analysis {
  void document.diagnostics;
  const parsed = ParsedDocument.of(document);
  if (document.format.symbols) void parsed.projectSymbols;
  return parsed.analysis;
}

/** The results that a document has computed or adopted so far. */
export function analysisOf(document: Document): Analysis {
  return ParsedDocument.of(document).analysis;
}

/**
 * Gives a document the analysis of one with the same bytes, path, format and limits. It then answers from that, and
 * parses only for what is not there: its value, the edits of a fix, or the range of a symbol.
 */
export function adoptAnalysis(document: Document, analysis: Analysis): void {
  ParsedDocument.of(document).adopt(analysis);
}
