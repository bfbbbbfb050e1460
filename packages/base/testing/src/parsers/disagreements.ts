import { type Diagnostic, type Document, formatPath } from '@fl/core';
import { isList, show } from '@fl/core/format';
import { type CompareOptions, compareValues, type ValueDifference } from '../compare-values';
import type { Outcome } from './outcome';

/** What a parser got wrong. */
export type FailureKind = 'crash' | 'hang' | 'rejects-valid' | 'accepts-invalid' | 'wrong-value';

/** One way in which a parser and fl disagree about a file. */
export interface Disagreement {
  kind: FailureKind;
  message: string;
  /** The same for disagreements that probably have one cause. */
  signature: string;
}

/** What is asked of a parser. */
export interface ComparisonOptions extends Omit<CompareOptions, 'exactTypes'> {
  /** It need reject only text that cannot be parsed, and not a value that breaks the game's rules. */
  syntaxOnly?: boolean | undefined;
  /** Its values are what the game sees, with defaults filled in. */
  resolved?: boolean | undefined;
}

/** A message without the places, names and numbers of one file. */
function withoutDetails(message: string): string {
  return message.replace(/"[^"]*"|'[^']*'|`[^`]*`|\(.*\)|\S*[\d/\\]\S*/g, '').replace(/\s+/g, ' ');
}

/** The sort of a value, fine enough to tell a bug in escapes from one in signs. */
function sortOf(value: unknown): string {
  if (typeof value === 'number')
    return `${value < 0 ? 'negative ' : ''}${Number.isInteger(value) ? 'integer' : 'float'}`;
  if (typeof value === 'string') return /^[ -~]*$/.test(value) ? 'ascii' : 'text';
  if (value === null) return 'null';
  return isList(value) ? 'list' : typeof value;
}

function wrongValue({ path, ours, theirs }: ValueDifference): Disagreement {
  const place = path.length > 0 ? formatPath(path) : 'the file';
  return {
    kind: 'wrong-value',
    message: `It reads ${place} as ${show(theirs)}, but fl reads it as ${show(ours)}.`,
    // Every key that is misread shows as one missing and one extra, whatever its value.
    signature: ours === undefined || theirs === undefined ? 'value key' : `value ${sortOf(ours)} ${typeof theirs}`,
  };
}

/** Whether fl's reading leaves no doubt that a file is valid. */
export function isValid({ ok, unread }: Document): boolean {
  return ok && unread.length === 0;
}

export function firstError({ diagnostics }: Document): Diagnostic | undefined {
  return diagnostics.find(({ severity }) => severity === 'error');
}

/** What is wrong with a parser's outcome, going by fl's reading of the same file. */
export function findDisagreements(document: Document, outcome: Outcome, options: ComparisonOptions): Disagreement[] {
  if (outcome.kind === 'hung') return [{ kind: 'hang', message: 'It gives no answer in time.', signature: 'hang' }];
  if (outcome.kind === 'crashed')
    return [
      {
        kind: 'crash',
        message: `It crashes: ${outcome.message}`,
        signature: `crash ${withoutDetails(outcome.message)}`,
      },
    ];
  if (outcome.kind !== 'accepted') {
    if (!isValid(document)) return [];
    const message = `It rejects a valid file${outcome.message ? `: ${outcome.message}` : '.'}`;
    return [{ kind: 'rejects-valid', message, signature: `rejects ${withoutDetails(outcome.message)}` }];
  }

  const error = firstError(document);
  if (error) {
    if (options.syntaxOnly && document.unread.length === 0) return [];
    const message = `It accepts a file with an error: ${error.message} (${error.code})`;
    return [{ kind: 'accepts-invalid', message, signature: `accepts ${error.code}` }];
  }
  if (outcome.value === undefined || !isValid(document)) return [];
  const { format, value } = document;
  const ours = options.resolved && format.resolve ? format.resolve(document as never) : value;
  return compareValues(ours, outcome.value, options).differences.map(wrongValue);
}
