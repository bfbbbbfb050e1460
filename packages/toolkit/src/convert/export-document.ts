import type { Document } from '@fl/core';
import { type Analysis, analysisOf } from '@fl/core/internal';
import { type JsonDocument, type Notation, printJson, toJsonDocument } from './json-document';
import { stamped } from './stamp';

/** How the files of a folder are exported. */
export interface ExportRequest {
  notation: Notation;
  resolved: boolean | undefined;
}

/** One file of an export, as plain data. */
export interface Exported {
  bytes: Uint8Array;
  source: string;
  /** Includes the file's problems, which are shown to the user. */
  analysis: Analysis;
}

/** A format that has nothing to resolve gives its plain value. */
export function exportedJson(document: Document, { resolved }: ExportRequest): JsonDocument {
  return toJsonDocument(document, { resolved: resolved && !!document.format.resolve });
}

export async function exportDocument(document: Document, request: ExportRequest): Promise<Exported> {
  const json = stamped(exportedJson(document, request));
  const bytes = await printJson(json, request.notation);
  void document.diagnostics;
  return { bytes, source: json.source ?? '', analysis: analysisOf(document) };
}
