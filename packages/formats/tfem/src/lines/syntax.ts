import { type Document, type Edit, type Frozen, type Path, type Slot, type Value, valueAt } from '@fl/core';
import {
  type Codec,
  isList,
  isRecord,
  parseTree,
  type Reading,
  type Subject,
  type Syntax,
  subjectOf,
  textCodec,
} from '@fl/core/format';
import { peekText } from '@fl/core/internal';
import { defineSchema, type Field, type Schema } from '@fl/core/schema';
import { type LineReader, lineReader } from './cells';
import type { Dialect } from './dialect';
import { gather } from './gather';
import { labelFinder } from './labels';
import { compileBlock, linesOf } from './layout';
import { locateInBlock } from './placed';
import { LinePrinter } from './print';
import type { Gatherer } from './read';
import { withCompleteNames } from './upgrade';
import { type Verbatim, type Verbatims, verbatimOf, verbatimPlacer } from './verbatim';
import { LineWriter } from './write';

/** A file of keyword lines, read. */
export interface LineReading extends Reading {
  /** Whether a record or list lost a line, so that positions in it cannot be trusted. */
  isDamaged(path: Path): boolean;
  /** The value with a default for each missing required line, and without leftovers that the game never reads. */
  readonly whole: Value;
  /** The text that the game skips. Only a file of text has these two. */
  verbatim?(): Verbatims;
  verbatimPlacer?(): (entry: Verbatim) => Edit[] | undefined;
}

function filled(field: Field, value: Value | undefined): Value {
  const { item, fields } = field;
  if (item)
    return (isList(value) ? value : Array.from<undefined>({ length: field.minLength ?? 0 })).map((each) =>
      filled(item, each),
    );
  if (!fields) return value ?? (field.type === 'text' ? '' : 0);
  const record = { ...(isRecord(value) ? value : {}) };
  for (const [key, child] of Object.entries(fields)) {
    if (!child.optional || record[key] !== undefined) record[key] = filled(child, record[key]);
  }
  return record;
}

function completed(field: Field, { root, damaged, placeholders }: Gatherer): Value {
  if (damaged.size + placeholders.length === 0) return root.value;
  const whole = filled(field, root.value);
  for (const { path } of placeholders) {
    const position = path.at(-1);
    if (typeof position === 'number') (valueAt(whole, path.slice(0, -1)) as Value[]).splice(position, 0, '');
  }
  return whole;
}

function codecOf({ opensFirst, comments }: Dialect): Codec<string> {
  const options = { encoding: 'windows-1252', otherEncoding: 'info' } as const;
  const lenient = textCodec({ ...options, byteOrderMark: 'warning' });
  const strict = textCodec({ ...options, byteOrderMark: 'error' });
  // The game skips a line with only a mark and a comment on it.
  const opensWithKeyword = (bytes: Uint8Array): boolean => {
    const opening = peekText(bytes, 80).replace(/^[ \t]+/, '');
    return !['\r', '\n', '/*', ...comments.markers].some((start) => opening.startsWith(start));
  };
  return {
    ...lenient,
    decode: (bytes, context) => (opensFirst && opensWithKeyword(bytes) ? strict : lenient).decode(bytes, context),
  };
}

/** The parts of a format that follow from its lines. */
export interface KeywordLines<V> {
  syntax: Syntax<string, LineReading>;
  schema: Schema<V>;
  slotAt(subject: { document: { text: string } }, offset: number): Slot | undefined;
}

/** Describes a format that is made of keyword lines. Spread the result into `defineFormat`. */
export function keywordLines<V>(dialect: Dialect<V>): KeywordLines<V> {
  const block = compileBlock(dialect.parts, dialect.schema);
  const lines = linesOf(block);
  const readers: (LineReader | undefined)[] = [];
  for (const line of lines) readers[line.kind] = lineReader(line);
  const layout = { dialect, block, lines, readers };
  const labelsAt = labelFinder(block, dialect.schema, dialect.comments);
  return {
    slotAt: ({ document }, offset) => labelsAt(document.text, offset),
    // The grammar already guarantees every type, and validating half a million numbers again takes longer than reading.
    schema: { ...defineSchema(dialect.schema), judge: (value) => value },
    syntax: {
      codec: codecOf(dialect),
      print: (value) => `${new LinePrinter().block(block, value, []).join('\r\n')}\r\n`,
      read(text, context) {
        const tree = parseTree(dialect.grammar, text, context);
        if (!tree) return undefined;
        const gathered = gather(tree, layout, context.report);
        const { unread, loaded } = gathered;
        const { root } = gathered.all;
        const { damaged } = loaded;
        let whole: Value | undefined;
        let verbatims: Verbatims | undefined;
        return {
          value: root.value,
          unread,
          get whole() {
            whole ??= completed(dialect.schema, loaded);
            return whole;
          },
          isDamaged: (path) => damaged.size > 0 && damaged.has(path.join('.')),
          locate: (path) =>
            path.length === 0
              ? { kind: 'file', start: 0, end: text.length }
              : locateInBlock(tree, block, root.placed, path),
          verbatim() {
            verbatims ??= verbatimOf(tree, layout, gathered);
            return verbatims;
          },
          verbatimPlacer: () => verbatimPlacer(tree, layout, gathered),
          upgrade: (stored) => withCompleteNames(stored, root.value) as Value,
          pieces: () => tree.pieces(),
          write(change) {
            const writer = new LineWriter(tree, dialect, unread);
            writer.block(block, root.placed, change);
            return writer.splicer.edits();
          },
        };
      },
    },
  };
}

/** `wholeValue` for a document. */
export function completeValueOf<V>(document: Document<V>): Frozen<V> {
  return wholeValue(subjectOf<V, LineReading>(document));
}

/** The value of a file of keyword lines with every required key there, however broken the file is. */
export function wholeValue<V>({ reading, document }: Subject<V, LineReading>): Frozen<V> {
  return (reading ? reading.whole : filled(document.format.schema as Field, undefined)) as Frozen<V>;
}
