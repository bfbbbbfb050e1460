import type { Path, Severity, Value } from '@fl/core';
import { type Field, fieldAt, integer } from '@fl/core/schema';

/** The severity of a problem, and what follows from it, as a sentence. */
export type Outcome = readonly [Severity, string];

/** One kind of line as a format declares it: see `line`. */
export interface LinePlan {
  kind: number;
  template: string;
  /** What follows if another line is in its place, when the game reads that as an empty one and continues. */
  ifReplaced?: string;
}

/** How a list is kept. */
export interface ListOptions {
  /** The line that ends a list which has no count. */
  closer?: LinePlan;
  /** The list may be left out, header and all, when it is empty. */
  optional?: boolean;
  /** A fresh file numbers the items in comments. */
  numbered?: boolean;
  /** The game misses the header unless it starts its line. */
  atMargin?: boolean;
  /** Until it has all the items that it counts, the game skips the lines of the record around it. */
  isUninterrupted?: boolean;
  /** How bad a wrong count is, and what follows from it, where that is not the layout's `rejection`. */
  miscount?(declared: number, found: number, items?: readonly Value[]): Outcome | undefined;
}

export interface ListPlan extends ListOptions {
  key: string;
  header: LinePlan;
  item: LinePlan | readonly PartPlan[];
}

export type PartPlan = LinePlan | ListPlan;

/**
 * A line that a grammar rule matches. The template is how a new file writes it, with the path of each field in braces:
 * ` X: {0} Z: {1}`. A colon after the path adds a modifier:
 *
 * - a number, whose format new values copy: `{parallax.0:0.0000}`, or `-1` for signed flags;
 * - `upper` for a word that is read in capitals;
 * - `?` for a field that may be left out, although its type in the schema does not say so;
 * - `#` for a name that may start with a comment marker;
 * - `phrase` or `quoted` for text that may contain spaces.
 */
export function line(kind: number, template: string): LinePlan {
  return { kind, template };
}

/** A list under a header, whose one field, if it has any, is the count. Each item is a line, or a run of parts that a line opens. */
export function list(key: string, header: LinePlan, item: ListPlan['item'], options: ListOptions = {}): ListPlan {
  return { key, header, item, ...options };
}

/** One field of a line. The grammar gives the line one child node for each. */
export interface Cell {
  path: Path;
  /** The text between the field before and this one. */
  lead: string;
  /** `bits` is an unsigned 32-bit word; `scalar` is a number if it looks like one, and otherwise text. */
  type: 'integer' | 'bits' | 'number' | 'text' | 'upper' | 'scalar';
  /** Text that may contain spaces: a bare `phrase`, or `quoted` text. */
  spaced: 'phrase' | 'quoted' | undefined;
  /** A number whose format a new value copies. */
  like: string;
  optional: boolean;
  /** Were it empty, the comment after it would be read in its place. */
  takesMarker: boolean;
}

export interface Line {
  kind: number;
  /** Its opening words, such as `FLOOR TEXTURE`. */
  keyword: string;
  cells: readonly Cell[];
  /** The whole template, where there are no cells. */
  tail: string;
  /** The keys of the enclosing record that it contains. */
  keys: readonly string[];
  optional: boolean;
  ifReplaced: string | undefined;
}

export interface List extends Omit<ListOptions, 'closer'> {
  key: string;
  header: Line;
  item: Line | Block;
  closer: Line | undefined;
}

/** The lines and lists that make up one record, in file order. */
export interface Block {
  parts: readonly (Line | List)[];
  /** By grammar kind, the index of the part that such a line starts. */
  partOf: readonly (number | undefined)[];
  /** Some key can be written on more than one kind of line. */
  sharesKeys: boolean;
}

export const isListPart = (part: Line | List): part is List => 'header' in part;
export const isBlock = (item: Line | Block): item is Block => 'parts' in item;

/** The line that starts each item of a list. */
export function openerOf({ item }: List): Line {
  return isBlock(item) ? (item.parts[0] as Line) : item;
}

function cellType(field: Field, modifier: string): Cell['type'] {
  if (modifier === 'upper') return 'upper';
  if (field.type === 'integer') return field.max === 0xffff_ffff ? 'bits' : 'integer';
  if (field.type === 'number') return 'number';
  return field.type === 'union' ? 'scalar' : 'text';
}

function compileLine({ kind, template, ifReplaced }: LinePlan, owner: Field): Line {
  const cells = [...template.matchAll(/([^{]*)\{([^:}]*):?([^}]*)\}/g)].map(([, lead = '', name, modifier = '']) => {
    const path = name ? name.split('.').map((step) => (/^\d/.test(step) ? Number(step) : step)) : [];
    const field = fieldAt(owner, path);
    if (!field) throw new Error(`The schema has no field for {${name}} in "${template}".`);
    const type = cellType(field, modifier);
    const usualLike = type === 'number' ? '0.00' : '';
    const like = /^-?\d/.test(modifier) ? modifier : usualLike;
    const optional = modifier === '?' || (field.optional && path.length > 0);
    const spaced = (['phrase', 'quoted'] as const).find((name) => name === modifier);
    return { path, lead, type, spaced, like, optional, takesMarker: modifier === '#' };
  });
  const keys = [...new Set(cells.flatMap(({ path: [key] }) => (typeof key === 'string' ? [key] : [])))];
  return {
    kind,
    keyword: /^\s*([A-Z_]+( [A-Z_]+\b(?!:))*)/.exec(template)?.[1] ?? '',
    cells,
    tail: cells.length === 0 ? template : '',
    keys,
    optional: keys.length > 0 && keys.every((key) => owner.fields?.[key]?.optional),
    ifReplaced,
  };
}

function compileList(plan: ListPlan, owner: Field): List {
  const field = fieldAt(owner, [plan.key, 0]);
  if (!field) throw new Error(`The schema has no list ${plan.key}.`);
  return {
    ...plan,
    header: compileLine(plan.header, integer('')),
    item: 'kind' in plan.item ? compileLine(plan.item, field) : compileBlock(plan.item, field),
    closer: plan.closer && compileLine(plan.closer, field),
  };
}

/** Joins the plan of a record with its schema, which gives each field its type. */
export function compileBlock(plans: readonly PartPlan[], field: Field): Block {
  const parts = plans.map((plan) => ('header' in plan ? compileList(plan, field) : compileLine(plan, field)));
  const partOf: (number | undefined)[] = [];
  for (const [index, part] of parts.entries()) {
    partOf[isListPart(part) ? part.header.kind : part.kind] = index;
    // A counted list is still read when its header is lost.
    if (isListPart(part) && !part.closer) partOf[openerOf(part).kind] = index;
  }
  const keys = parts.flatMap((part) => (isListPart(part) ? [] : part.keys));
  return { parts, partOf, sharesKeys: new Set(keys).size < keys.length };
}

/** Every kind of line in a block, at any depth. */
export function linesOf(block: Block): Line[] {
  return block.parts.flatMap((part) => {
    if (!isListPart(part)) return [part];
    const { header, item, closer } = part;
    return [header, ...(isBlock(item) ? linesOf(item) : [item]), ...(closer ? [closer] : [])];
  });
}

/** A line's form, for a hint: `X: <number> Z: <number>`. */
export function describeLine({ cells, tail }: Line): string {
  const word = { integer: 'integer', bits: 'integer', number: 'number', text: 'name', upper: 'word', scalar: 'value' };
  return (cells.map(({ lead, type }) => `${lead}<${word[type]}>`).join('') + tail).trim().replace(/ +/g, ' ');
}
