import type { Path, Value, ValueRecord } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import { printKey, printScalar } from './scalars';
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
const ONE_LINE: ReadonlyMap<string, string> = new Map([
  ['TextureMid', ':'],
  ['TextureTop', ':'],
  ['TextureBot', ':'],
  ['TextureOverlay', ':'],
  ['VueAsset', ':'],
  ['VueAppend', ':'],
  ['Texture', ''],
  ['Overlay', ''],
  ['Slope', ''],
]);

/** The lists whose items nothing refers to by position. */
const UNNUMBERED = /^(Objects|Extra|SourceSequence|Below)$/;

const isScalar = (value: Value): boolean => !isList(value) && !isRecord(value);

/** Whether an unknown list's item is written under its one key: `Light { … }`. */
function isNamed(value: Value): value is ValueRecord {
  const [first, second] = isRecord(value) ? entriesOf(value) : [];
  return first !== undefined && second === undefined && isRecord(first[1]);
}

/** Whether an unknown list is written as its key again and again. */
function looksRepeated(items: readonly Value[]): boolean {
  return items.length > 1 && items.every(isRecord) && !items.every(isNamed);
}

/** One run of a printer. A map has a million values, so lines are added to one list and the path is kept in place. */
class Printout {
  readonly lines: string[] = [];
  readonly #style: Style;
  readonly #spell: typeof printScalar;
  readonly #path: (string | number)[];
  #margin = '';
  #inline: boolean;

  constructor(style: Style, spell: typeof printScalar, path: Path) {
    this.#style = style;
    this.#spell = spell;
    this.#path = [...path];
    this.#inline = style.inline;
  }

  #add(line: string): void {
    this.lines.push(this.#margin + line);
  }

  /** `guard` goes before the first line. */
  #block(head: string, addBody: () => void, { inline = this.#inline, guard = '' } = {}): void {
    const { lines } = this;
    const margin = this.#margin;
    const wasInline = this.#inline;
    const start = lines.length;
    const opening = guard + (head === '' ? '{' : `${head} {`);
    if (this.#style.bracesTrail || head === '' || inline) this.#add(opening);
    else lines.push(margin + head, `${margin}{`);
    const bodyStart = lines.length;
    this.#margin = inline ? '' : margin + this.#style.indent;
    this.#inline = inline;
    addBody();
    this.#margin = margin;
    this.#inline = wasInline;
    if (!inline && lines.length > bodyStart) {
      this.#add('}');
      return;
    }
    const words = [margin + opening];
    for (let index = bodyStart; index < lines.length; index++) words.push(terminated(lines[index] as string));
    words.push('}');
    lines.length = start;
    lines.push(words.join(' '));
  }

  #row(value: Value, field: Field | undefined): string | undefined {
    const path = this.#path;
    if (!isList(value)) return isRecord(value) ? undefined : this.#spell(value, field, path);
    const isTuple = value.length > 1 || (value.length === 1 && listForm('', field) === 'tuple');
    if (!isTuple || !value.every(isScalar)) return undefined;
    let row = '';
    for (let index = 0; index < value.length; index++) {
      path.push(index);
      row += (index === 0 ? '' : ', ') + this.#spell(value[index] as Value, field?.item, path);
      path.pop();
    }
    return row;
  }

  #each(items: readonly Value[], addItem: (item: Value, index: number) => void): void {
    for (let index = 0; index < items.length; index++) {
      this.#path.push(index);
      addItem(items[index] as Value, index);
      this.#path.pop();
    }
  }

  items(key: string, items: readonly Value[], field: Field | undefined): void {
    const item = listForm(key, field) === 'counted' ? field?.item : undefined;
    const isNumbered = this.#style.numbered && !this.#inline && item && !UNNUMBERED.test(key);
    this.#each(items, (value, index) => {
      const first = this.lines.length;
      this.item(key, value, item);
      if (isNumbered) this.lines[first] += ` // ${index}`;
    });
  }

  entries(record: ValueRecord, field: Field | undefined): void {
    for (const key in record) {
      const value = record[key];
      if (value === undefined) continue;
      this.#path.push(key);
      this.entry(key, value, field && childField(field, key));
      this.#path.pop();
    }
  }

  entry(key: string, value: Value, field: Field | undefined): void {
    const head = printKey(key, this.#path);
    if (isRecord(value)) {
      const afterKey = field && ONE_LINE.get(key);
      const inline = this.#inline || afterKey !== undefined;
      this.#block(head + (afterKey ?? ''), () => this.entries(value, field), { inline });
      return;
    }
    const form = listForm(key, field);
    if (isList(value) && (form === 'repeated' || (!field && looksRepeated(value)))) {
      this.#each(value, (item) => this.entry(key, item, field?.item));
      return;
    }
    const ending = this.#style.semicolons ? ';' : '';
    const isCounted = form === 'counted' && isList(value);
    const row = value === null || isCounted ? undefined : this.#row(value, field);
    if (row !== undefined) this.#add(`${head}: ${row}${ending}`);
    else if (isList(value)) this.#block(`${head}: ${value.length}`, () => this.items(key, value, field));
    else this.#add(`${head}:${ending}`);
  }

  item(key: string, value: Value, field: Field | undefined): void {
    if (!field && isNamed(value)) {
      this.entries(value, undefined);
      return;
    }
    const name = (field && ITEM_NAMES[key]) ?? '';
    // Without the semicolon, a nameless block would be read as the body of the row above it.
    const guard = name === '' ? '; ' : '';
    const row = this.#row(value, field);
    if (row !== undefined) this.#add(row);
    else if (isRecord(value)) this.#block(name, () => this.entries(value, field), { guard });
    else this.#block('', () => this.#each(value as Value[], (inner) => this.item(key, inner, undefined)), { guard });
  }
}

/** Prints statements as lines without indentation of their own. */
export class Printer {
  readonly #style: Style;
  readonly #spell: typeof printScalar;

  constructor(style: Style, spell = printScalar) {
    this.#style = style;
    this.#spell = spell;
  }

  /** A printer like this one, which puts everything on one line if asked to. */
  onOneLineIf(inline: boolean, spell = printScalar): Printer {
    return new Printer({ ...this.#style, inline: inline || this.#style.inline }, spell);
  }

  #print(path: Path, add: (printout: Printout) => void): string[] {
    const printout = new Printout(this.#style, this.#spell, path);
    add(printout);
    return printout.lines;
  }

  /** All items of the counted list `key`. Those that are referred to by position get it in a comment. */
  items(key: string, items: readonly Value[], field: Field | undefined, path: Path): string[] {
    return this.#print(path, (printout) => printout.items(key, items, field));
  }

  /** The entries of a record, in the order that it has them. */
  entries(record: ValueRecord, field: Field | undefined, path: Path): string[] {
    return this.#print(path, (printout) => printout.entries(record, field));
  }

  /** One key with its value: several statements where the key repeats. */
  entry(key: string, value: Value, field: Field | undefined, path: Path): string[] {
    return this.#print(path, (printout) => printout.entry(key, value, field));
  }

  /** One item of the counted list `key`. */
  item(key: string, value: Value, field: Field | undefined, path: Path): string[] {
    return this.#print(path, (printout) => printout.item(key, value, field));
  }
}

/** A statement that another may follow on the same line. */
export function terminated(statement: string): string {
  return /[;{}]$/.test(statement) ? statement : `${statement};`;
}
