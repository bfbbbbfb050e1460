import type { Frozen, Path, Value } from '@fl/core';
import { isList, isRecord, parseTree, type Reading, type Subject, type Syntax, textCodec } from '@fl/core/format';
import { defineSchema, type Field, type Schema } from '@fl/core/schema';
import { type LineReader, lineReader } from './cells';
import type { Dialect } from './dialect';
import { Faults } from './faults';
import { compileBlock, linesOf } from './layout';
import { locateInBlock } from './placed';
import { LinePrinter } from './print';
import { Gatherer } from './read';
import { LineWriter } from './write';

/** A file of keyword lines, read. */
export interface LineReading extends Reading {
  /** Whether a record or list lost a line, so that positions in it cannot be trusted. */
  isDamaged(path: Path): boolean;
  /** The value with a blank for each required line that the file lacks. */
  readonly whole: Value;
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

/** The syntax and schema of a format that is made of keyword lines, to spread into `defineFormat`. */
export function keywordLines<V>(dialect: Dialect<V>): { syntax: Syntax<string, LineReading>; schema: Schema<V> } {
  const block = compileBlock(dialect.parts, dialect.schema);
  const lines = linesOf(block);
  const readers: (LineReader | undefined)[] = [];
  for (const line of lines) readers[line.kind] = lineReader(line);
  return {
    // The grammar already guarantees every type, and judging half a million numbers again takes longer than reading.
    schema: { ...defineSchema(dialect.schema), judge: (value) => value },
    syntax: {
      codec: textCodec({ encoding: 'windows-1252', byteOrderMark: 'warning', otherEncoding: 'info' }),
      print: (value) => `${new LinePrinter().block(block, value, []).join('\r\n')}\r\n`,
      read(text, context) {
        const tree = parseTree(dialect.grammar, text, context);
        if (!tree) return undefined;
        const faults = new Faults(tree, dialect, lines, context.report);
        const { root, damaged } = new Gatherer(tree, dialect, block, readers, faults);
        let whole: Value | undefined;
        return {
          value: root.value,
          unread: faults.unread,
          get whole() {
            whole ??= damaged.size === 0 ? root.value : filled(dialect.schema, root.value);
            return whole;
          },
          isDamaged: (path) => damaged.size > 0 && damaged.has(path.join('.')),
          locate: (path) =>
            path.length === 0
              ? { kind: 'file', start: 0, end: text.length }
              : locateInBlock(tree, block, root.placed, path),
          pieces: () => tree.pieces(),
          write(change) {
            const writer = new LineWriter(tree, dialect, faults.unread);
            writer.block(block, root.placed, change);
            return writer.splicer.edits();
          },
        };
      },
    },
  };
}

/** The value of a file of keyword lines with every required key there, however broken the file is. */
export function wholeValue<V>({ reading, document }: Subject<V, LineReading>): Frozen<V> {
  return (reading ? reading.whole : filled(document.format.schema as Field, undefined)) as Frozen<V>;
}
