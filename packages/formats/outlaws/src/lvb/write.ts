import { EditError, equal, type Path, type Span, type Value, valueAt } from '@fl/core';
import { type Change, concatBytes, isList, isRecord, type ListChange, show } from '@fl/core/format';
import { words } from './fields';
import type { Found, Group } from './gather';
import { LEVEL, MAGIC, type Part, RECORD_HEAD, type RecordLayout } from './layout';

function fieldBytes({ path, type }: RecordLayout['fields'][number], owner: Value | undefined, at: Path): Uint8Array {
  const value = valueAt(owner, path);
  const fitted = type.fit(value);
  if (equal(fitted, value)) return type.write(fitted);
  const reason = `an LVB stores ${type.holds} there, so ${show(value)} would become ${show(fitted)}.`;
  throw new EditError([...at, ...path], value === undefined ? 'its record requires this value.' : reason);
}

function printRecord({ tag, fields }: RecordLayout, owner: Value | undefined, path: Path): Uint8Array[] {
  const written = fields.filter((field) => !(field.type.omitsEmpty && valueAt(owner, field.path) === ''));
  const count = written.reduce((sum, { type }) => sum + type.width, 0);
  return [words(tag), Uint8Array.of(count), ...written.map((field) => fieldBytes(field, owner, path))];
}

function printPart(part: Part, owner: Value, path: Path): Uint8Array[] {
  const { item, keys, optional } = part;
  if (!item) {
    return optional && valueAt(owner, keys) === undefined ? [] : printRecord(part, owner, path);
  }
  const items = valueAt(owner, keys);
  const at = [...path, ...keys];
  if (!isList(items)) throw new EditError(at, `it must be a list, but is ${show(items)}.`);
  return [
    ...printRecord(part, items.length, at),
    ...items.map((value, index) => printGroup(item, value, [...at, index])),
  ];
}

function printGroup(parts: readonly Part[], value: Value, path: Path): Uint8Array {
  return concatBytes(parts.flatMap((part) => printPart(part, value, path)));
}

/** A fresh LVB. */
export function printLevel(level: Value): Uint8Array {
  return concatBytes([MAGIC, printGroup(LEVEL, level, [])]);
}

/** Makes the bytes of a changed level, copying every field that has not changed. */
export class Rewriter {
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  group(parts: readonly Part[], group: Group, change: Change): Uint8Array {
    const { path, before, after } = change;
    const pieces = group.parts.map((found) => {
      const { part } = found;
      const inner = change.kind === 'record' ? change.changed.get(part.keys[0] ?? '') : undefined;
      if (part.item && inner?.kind === 'list') return this.#list(found, part.item, inner);
      if (part.item && equal(valueAt(before, part.keys), valueAt(after, part.keys))) return [this.#copy(found)];
      const isRemoved = part.optional && valueAt(after, part.keys) === undefined;
      return part.item || isRemoved ? printPart(part, after, path) : this.#record(found, change);
    });
    for (const part of isRecord(after) ? parts : []) {
      const isNew = !group.parts.some((found) => found.part === part);
      if (!isNew || equal(valueAt(before, part.keys), valueAt(after, part.keys))) continue;
      // The first part is never optional, so there is always one to go after.
      const previous = group.parts.findLastIndex((found) => parts.indexOf(found.part) < parts.indexOf(part));
      pieces[previous]?.push(concatBytes(printPart(part, after as Value, path)));
    }
    return concatBytes(pieces.flat());
  }

  #copy({ start, end }: Span): Uint8Array {
    return this.#bytes.subarray(start, end);
  }

  #record({ part, record }: Found, { path, before, after }: Change): Uint8Array[] {
    const isSame = part.fields.map((field) => equal(valueAt(before, field.path), valueAt(after, field.path)));
    if (isSame.every(Boolean)) return [this.#copy(record)];
    if (part.fields.length === 1) return printRecord(part, after, path);
    return [
      this.#copy({ start: record.start, end: record.start + RECORD_HEAD }),
      ...part.fields.map((field, index) =>
        isSame[index] ? this.#copy(record.fields[index] as Span) : fieldBytes(field, after, path),
      ),
    ];
  }

  #list(
    { part, record, items }: Found,
    parts: readonly Part[],
    { path, after, sources, changed }: ListChange,
  ): Uint8Array[] {
    const count = after.length === items.length ? [this.#copy(record)] : printRecord(part, after.length, path);
    const written = after.map((value, index) => {
      const source = sources[index] ?? -1;
      const item = items[source];
      const change = changed.get(source);
      if (!item) return printGroup(parts, value, [...path, index]);
      return change ? this.group(parts, item, change) : this.#copy(item);
    });
    return [...count, ...written];
  }
}
