import type { Analysis } from './analysis';
import { fromAnalysis, toAnalysis } from './cached-analysis';
import type { Document } from './document';
import { ParsedDocument } from './parsed-document';

/** Checks a document on its own and finds its symbols, and gives the results as plain data. */
export function analyse(document: Document): Analysis {
  void document.diagnostics;
  if (document.format.symbols) void ParsedDocument.of(document).projectSymbols;
  return analysisOf(document);
}

/** The results that a document has computed or adopted so far. */
export function analysisOf(document: Document): Analysis {
  const { cached, computed } = ParsedDocument.of(document).results;
  return toAnalysis(cached, computed);
}

/**
 * Gives a document the analysis of one with the same bytes, path, format and limits. It then answers from that, and
 * parses only for what is not there: its value, the edits of a fix, or the range of a symbol.
 */
export function adoptAnalysis(document: Document, analysis: Analysis): void {
  ParsedDocument.of(document).adopt(fromAnalysis(analysis));
}
