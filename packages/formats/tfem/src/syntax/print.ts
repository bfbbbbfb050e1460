import type { Path, Value, ValueRecord } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import { spellKey, spellScalar } from './scalars';
import { ITEM_NAMES, listForm } from './shape';

/** How a file lays out its blocks. */
export interface Style {
  /** One level of indentation. */
  indent: string;
  /** A brace opens on the line of its key. */
  bracesTrail: boolean;
  /** Every setting ends with a semicolon. */
  semicolons: boolean;
  /** Rows are numbered in comments. */
  numbered: boolean;
  /** Everything goes on one line. */
  inline: boolean;
}

export const USUAL_STYLE: Style = {
  indent: '\t',
  bracesTrail: false,
  semicolons: false,
  numbered: true,
  inline: false,
};

/** The small blocks that the draft writes on one line, and what it puts after their keys. */
const ONE_LINE = /^(?:(Texture(?:Mid|Top|Bot|Overlay)|VueAsset|VueAppend)|Texture|Overlay|Slope)$/;

const isScalar = (value: Value): boolean => !isList(value) && !isRecord(value);

/** Whether an unknown list's item is written under its one key: `Light { … }`. */
function isNamed(value: Value): value is ValueRecord {
  const [first, second] = isRecord(value) ? entriesOf(value) : [];
  return first !== undefined && second === undefined && isRecord(first[1]);
}

/** Prints statements as lines without indentation of their own. */
export class Printer {
  readonly #style: Style;
  readonly #spell: typeof spellScalar;

  constructor(style: Style, spell = spellScalar) {
    this.#style = style;
    this.#spell = spell;
  }

  /** A printer like this one, which puts everything on one line if asked to. */
  onOneLineIf(inline: boolean, spell = spellScalar): Printer {
    return new Printer({ ...this.#style, inline: inline || this.#style.inline }, spell);
  }

  #block(head: string, body: string[]): string[] {
    const { inline, bracesTrail, indent } = this.#style;
    const opening = head === '' ? '{' : `${head} {`;
    if (inline || body.length === 0) return [[opening, ...body.map(terminated), '}'].join(' ')];
    return [...(bracesTrail || head === '' ? [opening] : [head, '{']), ...body.map((line) => indent + line), '}'];
  }

  #row(value: Value, field: Field | undefined, path: Path): string | undefined {
    if (!isList(value)) return isRecord(value) ? undefined : this.#spell(value, field, path);
    const isTuple = value.length > 1 || (value.length === 1 && listForm('', field) === 'tuple');
    if (!isTuple || !value.every(isScalar)) return undefined;
    return value.map((item, index) => this.#spell(item, field?.item, [...path, index])).join(', ');
  }

  #counted(head: string, key: string, items: readonly Value[], field: Field | undefined, path: Path): string[] {
    return this.#block(`${head}${items.length}`, this.items(key, items, field, path));
  }

  /** All items of the counted list `key`. Those that are referred to by position get it in a comment. */
  items(key: string, items: readonly Value[], field: Field | undefined, path: Path): string[] {
    const { numbered, inline } = this.#style;
    const item = listForm(key, field) === 'counted' ? field?.item : undefined;
    const isReferredTo = item && !/^(Objects|Extra|SourceSequence|Below)$/.test(key);
    return items.flatMap((value, index) => {
      const lines = this.item(key, value, item, [...path, index]);
      return numbered && !inline && isReferredTo ? lines.with(0, `${lines[0]} // ${index}`) : lines;
    });
  }

  /** The entries of a record, in the order that it has them. */
  entries(record: ValueRecord, field: Field | undefined, path: Path): string[] {
    return entriesOf(record).flatMap(([key, value]) =>
      this.entry(key, value, field && childField(field, key), [...path, key]),
    );
  }

  /** One key with its value: several statements where the key repeats. */
  entry(key: string, value: Value, field: Field | undefined, path: Path): string[] {
    const head = spellKey(key, path);
    const form = listForm(key, field);
    if (isRecord(value)) {
      const small = field && ONE_LINE.exec(key);
      const printer = small ? this.onOneLineIf(true) : this;
      return printer.#block(small?.[1] ? `${head}:` : head, printer.entries(value, field, path));
    }
    if (
      isList(value) &&
      (form === 'repeated' || (!field && value.length > 1 && value.every(isRecord) && !value.every(isNamed)))
    ) {
      return value.flatMap((item, index) => this.entry(key, item, field?.item, [...path, index]));
    }
    const row = value === null ? '' : form === 'counted' && isList(value) ? undefined : this.#row(value, field, path);
    if (row === undefined) return this.#counted(`${head}: `, key, value as Value[], field, path);
    return [(row === '' ? `${head}:` : `${head}: ${row}`) + (this.#style.semicolons ? ';' : '')];
  }

  /** One item of the counted list `key`. */
  item(key: string, value: Value, field: Field | undefined, path: Path): string[] {
    if (!field && isNamed(value)) return this.entries(value, undefined, path);
    const name = (field && ITEM_NAMES[key]) ?? '';
    // A nameless block would be taken for the body of a row above it, were it not for the semicolon.
    const guarded = (lines: string[]): string[] => (name === '' ? lines.with(0, `; ${lines[0]}`) : lines);
    if (isRecord(value)) return guarded(this.#block(name, this.entries(value, field, path)));
    const row = this.#row(value, field, path);
    if (row !== undefined) return [row];
    const inner = (value as Value[]).flatMap((each, index) => this.item(key, each, undefined, [...path, index]));
    return guarded(this.#block('', inner));
  }
}

/** A statement that another may follow on the same line. */
export function terminated(statement: string): string {
  return /[;{}]$/.test(statement) ? statement : `${statement};`;
}
