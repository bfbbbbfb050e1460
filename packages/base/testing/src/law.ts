import {
  type Document,
  EditError,
  equal,
  type Format,
  formatPath,
  fromJson,
  type ParseOptions,
  type Span,
  toJson,
  type Value,
} from '@fl/core';
import { concatBytes, diff, eachChange, show } from '@fl/core/format';
import { shortenMessage } from '@fl/core/internal';

/** A format broke one of the five laws. */
export class LawViolation extends Error {
  override name = 'LawViolation';
  readonly law: 'identity' | 'fresh writing' | 'edits take' | 'edits are local' | 'total';
  /** The message without the law's name. */
  readonly detail: string;

  constructor(law: LawViolation['law'], detail: string) {
    super(`${law}: ${shortenMessage(detail)}`);
    this.law = law;
    this.detail = shortenMessage(detail);
  }
}

function firstDifference(wanted: unknown, found: unknown): string {
  const change = diff(wanted as Value, found as Value);
  const [first] = change ? eachChange(change) : [];
  return `at ${formatPath(first?.path ?? []) || 'the top'}, ${show(first?.before)} became ${show(first?.after)}`;
}

/** Law 1: the parsed pieces cover the input, printing them gives its bytes, and writing the same value changes nothing. */
export function checkIdentity(document: Document): void {
  const { content, format } = document;
  const parts: (string | Uint8Array)[] = [];
  let at = 0;
  for (const { kind, start, end } of document.pieces()) {
    if (start !== at || end < start)
      throw new LawViolation('identity', `a ${kind} runs from ${start} to ${end}, after a piece that ends at ${at}`);
    parts.push(typeof content === 'string' ? content.slice(start, end) : content.subarray(start, end));
    at = end;
  }
  if (at !== content.length) throw new LawViolation('identity', `the pieces end at ${at} of ${content.length}`);

  // Past a size limit nothing was decoded, so there is nothing to print.
  if (content.length > 0) {
    const all = { start: 0, end: at };
    const printed = document.apply([
      format.isText ? { ...all, text: parts.join('') } : { ...all, bytes: concatBytes(parts as Uint8Array[]) },
    ]);
    const isCompressed = !format.isText && !equal(content, document.bytes());
    if (!(isCompressed ? equal(printed.content, content) : equal(printed.bytes(), document.bytes()))) {
      throw new LawViolation('identity', 'printing the pieces does not give the input');
    }
    if (document.changes(printed.value).length > 0)
      throw new LawViolation('identity', 'writing the same value makes edits');
  }
}

/** A value comes back from JSON text as it was. */
export function checkJson(document: Document): void {
  const back = fromJson(JSON.parse(JSON.stringify(toJson(document.value))));
  if (!equal(back, document.value))
    throw new LawViolation('identity', `through JSON, ${firstDifference(document.value, back)}`);
}

/** Law 2: a fresh file reads back as the value that it was written from. */
export function checkFreshWriting(format: Format, value: unknown): void {
  if (!format.stringify) return;
  let reread: unknown;
  try {
    reread = format.parse(format.stringify(value as never)).value;
  } catch (error) {
    throw error instanceof EditError ? new LawViolation('fresh writing', error.message) : error;
  }
  if (!equal(reread, value)) throw new LawViolation('fresh writing', firstDifference(value, reread));
}

/** Law 3: an updated document has the value asked for, also when parsed again. A refusal counts as a violation. */
export function checkEdit(document: Document, value: unknown): Document {
  let updated: Document;
  try {
    updated = document.update(value as never);
  } catch (error) {
    throw error instanceof EditError ? new LawViolation('edits take', error.message) : error;
  }
  const reread = document.format.parse(updated.bytes().slice(), { path: document.path }).value;
  if (!equal(reread, value)) throw new LawViolation('edits take', firstDifference(value, reread));
  return updated;
}

/** Law 5: any bytes give a document whose diagnostics are inside it, and every verb of the format works on that. */
export function checkTotal(format: Format, bytes: Uint8Array, options?: ParseOptions): Document {
  try {
    const document = format.parse(bytes, options);
    const isInside = ({ start, end }: Span): boolean => start >= 0 && start <= end && end <= document.content.length;
    for (const diagnostic of document.diagnostics) {
      if (!isInside(diagnostic) || diagnostic.message === '')
        throw new Error(`${diagnostic.code} has no message or lies outside the file`);
    }
    if (format.symbols?.(document).some(({ range }) => !isInside(range)))
      throw new Error('a symbol lies outside the file');
    format.resolve?.(document);
    format.counts?.(document);
    return document;
  } catch (cause) {
    throw Object.assign(new LawViolation('total', cause instanceof Error ? cause.message : String(cause)), { cause });
  }
}
