import { diff } from '../value/diff';
import { isSettled, settle } from '../value/draft';
import { EditError } from '../value/edit-error';
import { unshared } from '../value/sharing';
import { type Frozen, freeze } from '../value/value';
import { Confidence } from './candidate';
import type { AnyDefinition, FormatDefinition } from './definition';
import type { Document, Format, ParseOptions } from './document';
import { ParsedDocument } from './parsed-document';
import { explainMisdecoding, explainMismatch, findUnwritable } from './refusal';
import type { Subject } from './subject';
import type { Reading } from './syntax';

/** A format that is known to have these of the optional verbs. */
export type FormatWith<
  Verb extends 'stringify' | 'resolve' | 'symbols' | 'counts' | 'render',
  V,
  Resolved = unknown,
  Printed = string,
> = Format<V, Resolved, Printed> & Required<Pick<Format<V, Resolved, Printed>, Verb>>;

function printVerified(format: Format, { syntax, idKeys }: AnyDefinition, input: unknown): string | Uint8Array {
  const settled = isSettled(input) ? input : settle(input);
  const value = syntax.normalize?.(settled) ?? settled;
  const unwritable = findUnwritable([[[], value]], ParsedDocument.of(format.parse('')).decoded);
  if (unwritable) throw unwritable;
  const printed = syntax.print?.(value);
  if (printed === undefined) throw new EditError([], `fl can edit ${format.id} files, but cannot create them.`);
  const reread = ParsedDocument.of(format.parse(printed));
  const mismatch = diff(value, reread.reading.value, { idKeys });
  if (mismatch && format.isText && reread.decoded.unreadable) throw explainMisdecoding(mismatch.path);
  if (mismatch) throw explainMismatch(mismatch);
  return printed;
}

/** What the game sees, sharing nothing with the document, whose value would otherwise change along with it. */
function resolveApart({ resolve, schema }: AnyDefinition, subject: Subject<unknown>): unknown {
  // Without a schema the value may not have been read, as with the pixels of a tile, and that would cost time.
  if (!schema) return resolve?.(subject);
  freeze(subject.reading?.value);
  return unshared(resolve?.(subject));
}

/**
 * Makes a format from its parts. In TypeScript the result appears to have every optional method, so give it a type that
 * lists the ones it has: `FormatWith<'stringify' | 'resolve', Weapon, ResolvedWeapon>`.
 *
 * @example
 * ```js
 * import { defineFormat } from '@fl/core/format';
 * import { defineSchema, number, record } from '@fl/core/schema';
 * import { tomlSyntax } from '@fl/toml';
 *
 * const schema = defineSchema(record('A kite.', { lift_kg: number('How much it lifts.', { min: 0 }) }));
 * const kite = defineFormat({ id: 'kite', title: 'kite', extensions: ['.kite'], syntax: tomlSyntax(schema), schema });
 * console.log(kite.parse('lift_kg = -1\n').diagnostics[0].code);
 * // → schema/out-of-range
 * ```
 */
export function defineFormat<V, Resolved, Content extends string | Uint8Array, R extends Reading>(
  parts: FormatDefinition<V, Resolved, Content, R>,
): FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts' | 'render', V, Resolved, Content> {
  const definition = { idKeys: ['id', 'name'], ...parts } as unknown as AnyDefinition & { idKeys: string[] };
  const { id, title, extensions, idKeys, syntax, schema, detect, symbols, slotAt, resolve, counts, render } =
    definition;
  const subject = (document: Document) => ParsedDocument.of(document).subject;
  const format: Format = {
    id,
    title,
    extensions,
    idKeys,
    isText: syntax.codec.isText,
    schema: schema?.root,
    ...(definition.positions && { positions: definition.positions }),
    detect(file) {
      if (file.name === '') return detect?.(file) ?? Confidence.none;
      if (!extensions.some((extension) => file.name.endsWith(extension))) return Confidence.none;
      return detect?.(file) ?? Confidence.certain;
    },
    parse: (input, options: ParseOptions = {}) => new ParsedDocument(format, definition, input, options).typed(),
    ...(syntax.print && { stringify: (value: Frozen<unknown>) => printVerified(format, definition, value) }),
    ...((symbols || schema?.hasSymbols) && { symbols: (document: Document) => ParsedDocument.of(document).symbols }),
    ...(slotAt && { slotAt: (document: Document, offset: number) => slotAt(subject(document), offset) }),
    ...(resolve && { resolve: (document: Document) => resolveApart(definition, subject(document)) }),
    ...(counts && { counts: (document: Document) => counts(subject(document)) }),
    ...(render && { render: (document: Document, options = {}) => render(subject(document), options) }),
  };
  return format as never;
}

/** A document as its format's own code sees it, for checks that span files. */
export function subjectOf<V, R extends Reading = Reading>(document: Document<V>): Subject<V, R> {
  return ParsedDocument.of(document).subject as Subject<V, R>;
}
