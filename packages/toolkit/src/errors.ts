import type { Diagnostic, Document } from '@fl/core';
import { shortenMessage } from '@fl/core/internal';

/** An invalid request, such as an unknown format or a malformed path. The command exits with status 2. */
export class UsageError extends Error {
  override name = 'UsageError';

  constructor(message = '', options?: ErrorOptions) {
    super(shortenMessage(message), options);
  }
}

/** A valid request that was refused to protect the user's files. The command exits with status 1. */
export class RefusalError extends Error {
  override name = 'RefusalError';
  /** The problems that caused the refusal. */
  readonly diagnostics: readonly Diagnostic[];
  /** The document that those problems are in. */
  readonly document: Document | undefined;

  constructor(message: string, diagnostics: readonly Diagnostic[] = [], document?: Document) {
    super(shortenMessage(message));
    this.diagnostics = diagnostics;
    this.document = document;
  }
}

/** ` Did you mean x?`, to end a message with; empty without a suggestion. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean ${suggestion}?`;
}
