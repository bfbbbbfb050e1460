import type { Document, Samples } from '@fl/core';
import { type Analysis, adoptAnalysis, analyse, excerptOf, keepExcerpt } from '@fl/core/internal';

/** The results of checking one file, as plain data that can be sent between threads. */
export interface Checked {
  analysis: Analysis;
  excerpt: Samples | undefined;
}

export function checkAlone(document: Document): Checked {
  return { analysis: analyse(document), excerpt: excerptOf(document) };
}

export function adoptChecked(document: Document, { analysis, excerpt }: Checked): void {
  adoptAnalysis(document, analysis);
  if (excerpt) keepExcerpt(document, excerpt);
}
