import type { Path, Span, Value } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import { describeMiscount } from '@fl/tfem/internal';
import type { Code } from '../code';
import { REJECTION } from '../layouts';
import { words } from './fields';
import { LEVEL, type Part } from './layout';
import { type LvbRecord, nameRecord, refuse } from './records';

/** A part as it was found: its record, and the items that follow if that is a count. */
export interface Found extends Span {
  part: Part;
  record: LvbRecord;
  items: Group[];
}

/** A level, a sector or another list item. */
export interface Group extends Span {
  /** In file order. */
  parts: Found[];
  value: Value;
}

type Report = Reporter<Code | 'map/wrong-count'>;

/** Puts a value at a path, making the records and lists on the way. Returns the root, which may be new. */
export function put(root: Value | undefined, path: Path, value: Value, depth = 0): Value {
  const step = path[depth];
  if (step === undefined) return value;
  const owner = (root ?? (typeof step === 'number' ? [] : {})) as Record<string | number, Value>;
  owner[step] = put(owner[step], path, value, depth + 1);
  return owner;
}

/** Gathers records into a level. Structure follows the tags, so that a wrong count misleads nothing. */
class Gatherer {
  readonly #records: readonly LvbRecord[];
  readonly #report: Report;
  #next = 0;

  constructor(records: readonly LvbRecord[], report: Report) {
    this.#records = records;
    this.#report = report;
  }

  level(): Group | undefined {
    return this.#group(LEVEL);
  }

  /** Takes each of the parts once, in any order. */
  #group(parts: readonly Part[]): Group | undefined {
    const found: Found[] = [];
    const isFound = (part: Part): boolean => found.some((other) => other.part === part);
    let value: Value | undefined;
    for (let record = this.#records[this.#next]; record; record = this.#records[this.#next]) {
      const part = parts.find((other) => other === record.layout);
      if (!part || isFound(part)) break;
      this.#next++;
      const items = part.item ? this.#items(part.item, record) : [];
      if (!items) return undefined;
      found.push({ part, record, items, start: record.start, end: (items.at(-1) ?? record).end });
      if (part.item) {
        const values = items.map((item) => item.value);
        value = put(value, part.keys, values);
      } else {
        for (const [index, { path }] of part.fields.entries())
          value = put(value, path, record.fields[index]?.value ?? '');
      }
    }
    const first = found[0];
    const last = found.at(-1);
    const stray = parts === LEVEL ? this.#records[this.#next] : undefined;
    if (stray) return refuse(this.#report, stray, 'The record repeats an earlier one, or does not belong here');
    if (!first || !last || value === undefined) return undefined;
    for (const part of parts) {
      if (isFound(part)) continue;
      const owner = parts === LEVEL ? 'level' : 'sector';
      if (!part.optional)
        return refuse(this.#report, first.record, `The ${owner} that starts here has no ${part.keyword} record`);
      if (part.item) put(value, part.keys, []);
    }
    return { parts: found, value, start: first.start, end: last.end };
  }

  #items(parts: readonly Part[], count: LvbRecord): Group[] | undefined {
    const items: Group[] = [];
    while (this.#next < this.#records.length && this.#records[this.#next]?.layout === parts[0]) {
      const item = this.#group(parts);
      if (!item) return undefined;
      items.push(item);
    }
    const [declared] = count.fields;
    if (declared && declared.value !== items.length) {
      const { start, end, value } = declared;
      const { message, hint, title } = describeMiscount(count.layout.keyword, value, items.length, REJECTION);
      this.#report.error('map/wrong-count', { start, end, location: nameRecord(count) }, message, {
        hint,
        fix: { title, safe: true, edits: [{ start, end, bytes: words(items.length) }] },
      });
    }
    return items;
  }
}

/** The level that the records form, or `undefined` after reporting why they do not. `records` is not empty. */
export function gather(records: readonly LvbRecord[], report: Report): Group | undefined {
  return new Gatherer(records, report).level();
}
