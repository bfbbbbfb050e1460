import { formatPath, type Path, type Value, type ValueRecord } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { endLines, requireRecord } from '@fl/core/internal';
import { spellKey, spellScalar } from './spell';

/** What a format knows about how its files usually look. */
export interface TomlStyle {
  /** Whether a whole number at this path is written `1.0`. */
  isFloat?(path: Path): boolean;
  /** How many items go on each line of an array that is really a grid, given the table that holds it. */
  rowLength?(path: Path, table: ValueRecord): number | undefined;
}

/** A comment of a table that is now written inline. */
export interface Comment {
  text: string;
  /** It came after code on its line. */
  trails: boolean;
}

const LINE_WIDTH = 100;
const INDENT = '    ';

/** Whether a value is written under headers rather than after an `=`. */
export function needsHeader(value: Value): value is ValueRecord | readonly ValueRecord[] {
  return isRecord(value) || (isList(value) && value.length > 0 && value.every(isRecord));
}

/** Prints values that have no old text. */
export class Printer {
  /** How scalars that do have old text are spelled, by path. */
  readonly spellings = new Map<string, string>();
  readonly #style: TomlStyle;
  readonly #alignsKeys: boolean;

  constructor(style: TomlStyle, alignsKeys: boolean) {
    this.#style = style;
    this.#alignsKeys = alignsKeys;
  }

  /** A value on one line, unless `like` is a multi-line string. */
  inline(value: Value, path: Path, like = ''): string {
    if (isList(value)) return `[${value.map((item, index) => this.inline(item, [...path, index])).join(', ')}]`;
    if (!isRecord(value)) {
      const kept = this.spellings.size > 0 ? this.spellings.get(formatPath(path)) : undefined;
      return (
        kept ?? spellScalar(value, like, typeof value === 'number' && (this.#style.isFloat?.(path) ?? false), path)
      );
    }
    const pairs = entriesOf(value).map(([key, child]) => `${spellKey(key)} = ${this.inline(child, [...path, key])}`);
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
  }

  /** The lines of one key of a table. `lead` is everything up to the value, and `comments` are those of a list's items. */
  pair(lead: string, table: ValueRecord, path: Path, comments: readonly Comment[][] = []): string[] {
    const value = table[path.at(-1) ?? ''] as Value;
    const oneLine = lead + this.inline(value, path);
    const rowLength = this.#style.rowLength?.(path, table);
    if (!isList(value) || value.length === 0 || (oneLine.length <= LINE_WIDTH && !rowLength))
      return [...comments.flat().map(({ text }) => text), oneLine];

    const items = value.map((item, index) => this.inline(item, [...path, index]));
    const areNumbers = value.every((item) => typeof item === 'number');
    const width = areNumbers ? items.reduce((widest, item) => Math.max(widest, item.length), 0) : 0;
    const perRow = rowLength || (areNumbers ? Math.max(1, Math.floor((LINE_WIDTH - INDENT.length) / (width + 2))) : 1);
    const rows = Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) => {
      const cells = items.slice(row * perRow, (row + 1) * perRow).map((item) => item.padStart(width));
      const own = comments.slice(row * perRow, (row + 1) * perRow).flat();
      const beside = own.findLast(({ trails }) => trails);
      const above = own.filter((comment) => comment !== beside).map(({ text }) => text);
      return [...above, `${cells.join(', ')},${beside ? ` ${beside.text}` : ''}`];
    });
    return [`${lead}[`, ...rows.flat().map((line) => INDENT + line), ']'];
  }

  /** The width that keys are padded to, when they are written together. */
  widthOf(keys: readonly string[]): number {
    return this.#alignsKeys ? keys.reduce((widest, key) => Math.max(widest, spellKey(key).length), 0) : 0;
  }

  header(path: Path): string {
    const name = path.flatMap((step) => (typeof step === 'string' ? spellKey(step) : [])).join('.');
    return typeof path.at(-1) === 'number' ? `[[${name}]]` : `[${name}]`;
  }

  /** The sections of a table or an array of tables, each as its lines. */
  sections(value: ValueRecord | readonly ValueRecord[], path: Path): string[][] {
    if (isList(value)) return value.flatMap((item, index) => this.sections(item as ValueRecord, [...path, index]));
    const table = value as ValueRecord;
    const plain = entriesOf(table).flatMap(([key, child]) => (needsHeader(child) ? [] : key));
    const width = this.widthOf(plain);
    const pairs = plain.flatMap((key) => this.pair(`${spellKey(key).padEnd(width)} = `, table, [...path, key]));
    const below = entriesOf(table).flatMap(([key, child]) =>
      needsHeader(child) ? this.sections(child, [...path, key]) : [],
    );
    if (path.length === 0) return pairs.length > 0 ? [pairs, ...below] : below;
    const isImplied = pairs.length === 0 && below.length > 0 && typeof path.at(-1) === 'string';
    return isImplied ? below : [[this.header(path), ...pairs], ...below];
  }
}

/** A fresh file: one aligned block for each table, with blank lines between. */
export function printDocument(value: Value, style: TomlStyle): string {
  const sections = new Printer(style, true).sections(requireRecord(value, []), []);
  return sections.map((lines) => endLines(lines, '\n')).join('\n');
}
