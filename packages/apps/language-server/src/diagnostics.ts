import type { Diagnostic } from '@fl/core';
import type { Problems, ShownFile } from '@fl/toolkit/node/editor';
import * as lsp from 'vscode-languageserver';
import type { Client } from './client';
import { FILE_START, rangeIn } from './ranges';

const SEVERITIES = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  info: lsp.DiagnosticSeverity.Information,
};

export function toDiagnostic(file: ShownFile | undefined, found: Diagnostic): lsp.Diagnostic {
  const { severity, code, message, hint, location } = found;
  return {
    range: file ? rangeIn(file, found) : FILE_START,
    severity: SEVERITIES[severity],
    code,
    source: 'fl',
    message: (location ? `${location}: ` : '') + message + (hint ? `\n${hint}` : ''),
  };
}

function toDiagnostics({ file, diagnostics, fileAt }: Problems, { uris }: Client): lsp.Diagnostic[] {
  return diagnostics.map((found) => {
    const relatedInformation = found.related?.flatMap((related) => {
      const other = fileAt(related.file);
      const location = other && { uri: uris.uriOf(other.path), range: rangeIn(other, related) };
      return location ? { location, message: related.message } : [];
    });
    return { ...toDiagnostic(file, found), ...(relatedInformation?.length && { relatedInformation }) };
  });
}

interface Sent {
  problems?: Problems | undefined;
  json: string;
}

/** A recheck reuses the diagnostic objects that it did not recompute, so most files can be skipped by identity. */
function isUntouched(old: Problems | undefined, now: Problems): boolean {
  return (
    old !== undefined &&
    old.file === now.file &&
    old.diagnostics.length === now.diagnostics.length &&
    old.diagnostics.every((found, index) => found === now.diagnostics[index] && !found.related)
  );
}

/** Keeps what the editor was last told, so as to tell it only what differs. */
export class Publisher {
  readonly #client: Client;
  readonly #sent = new Map<string, Sent>();

  constructor(client: Client) {
    this.#client = client;
  }

  /** The messages to send. The files that were `edited` get one in any case, and get it last. */
  updates(all: ReadonlyMap<string, Problems>, edited: ReadonlyMap<string, number>): lsp.PublishDiagnosticsParams[] {
    const others = [...new Set([...this.#sent.keys(), ...all.keys()])].filter((path) => !edited.has(path));
    return [...others, ...edited.keys()].flatMap((path) => {
      const sent = this.#sent.get(path);
      const problems = all.get(path);
      const version = edited.get(path);
      if (version === undefined && problems && isUntouched(sent?.problems, problems)) return [];
      const diagnostics = problems ? toDiagnostics(problems, this.#client) : [];
      const json = JSON.stringify(diagnostics);
      if (problems) this.#sent.set(path, { problems, json });
      else this.#sent.delete(path);
      if (version === undefined && json === sent?.json) return [];
      return { uri: this.#client.uris.uriOf(path), diagnostics, ...(version !== undefined && { version }) };
    });
  }
}
