import { EditError, type Path, type Value, type ValueRecord } from '@fl/core';
import { type Change, entriesOf, isList, isRecord, type ListChange, type RecordChange, show } from '@fl/core/format';
import { type Block, viewOf } from '../container/blocks';
import type { NumberType } from '../container/numbers';
import { Struct } from '../container/struct';
import { BYTES_SUBTYPE, childrenOf, ITEM_TYPES, scalarOf, Type } from '../property-types';
import type { Source } from '../read/properties';
import type { Patch } from './patch';

const utf8 = new TextEncoder();

/** A property that a group holds, and the address by which its neighbours point to it. */
interface Linked {
  struct: Struct;
  address: bigint;
}

/** The type for some numbers or flags: the old one while it holds them exactly. */
function numberType(items: readonly Value[], old: number | undefined): number | undefined {
  if (items.length === 0) return old !== undefined && ITEM_TYPES.has(old) ? old : Type.int;
  if (items.every((item) => typeof item === 'boolean')) return Type.bool;
  if (!items.every((item) => typeof item === 'number')) return undefined;
  if (old === Type.float && items.every((item) => Object.is(Math.fround(item), item))) return Type.float;
  const wasReal = old === Type.float || old === Type.double;
  return !wasReal && items.every((item) => item === (item | 0)) ? Type.int : Type.double;
}

/** The type of a property's number, or of its array's numbers; otherwise its own. */
function itemType(property: Struct): number {
  return property.number(property.number('type') === Type.array ? 'subtype' : 'type');
}

/** Range, tooltip and default are kept in a struct that depends on the type. Floats and doubles share one. */
function settingsType(property: Struct): number {
  return itemType(property) === Type.float ? Type.double : itemType(property);
}

function payloadOf(property: Struct): Block | undefined {
  const type = property.number('type');
  const hasPayload = type === Type.string || type === Type.array || type === Type.list;
  return hasPayload ? property.owner.find(property.child('data').address('pointer')) : undefined;
}

/** Writes changes to custom properties. Its methods read `old` structs from the file and write `target` structs. */
export class PropertyWriter {
  readonly #patch: Patch;

  constructor(patch: Patch) {
    this.#patch = patch;
  }

  /** Changes the properties of a datablock or a bone. */
  write({ struct, field }: Source, change: RecordChange): void {
    const group = struct.follow(field, 'IDProperty');
    if (group) this.#changeGroup(group, this.#patch.writable(group), change);
    else this.#patch.writable(struct).setAddress(field, this.#create(struct, '', change.after, change.path).address);
  }

  #change(old: Struct, target: Struct, change: Change): void {
    const type = old.number('type');
    if (change.kind === 'record' && type === Type.group) this.#changeGroup(old, target, change);
    else if (change.kind === 'list' && type === Type.list) this.#changeList(old, target, change);
    else this.#replace(old, target, change.after, change.path);
  }

  #changeGroup(old: Struct, target: Struct, { added, removed, changed, after, path }: RecordChange): void {
    const pending = new Map(changed);
    const gone = new Set(removed);
    const members: Linked[] = [];
    for (const struct of childrenOf(old)) {
      const key = struct.text('name');
      const change = pending.get(key);
      pending.delete(key);
      if (change) this.#change(struct, this.#patch.writable(struct), change);
      if (gone.has(key)) this.#dropMember(struct);
      else members.push({ struct, address: struct.block.address });
    }
    if (added.length + removed.length === 0) return;
    const kept = new Set(members.map(({ struct }) => struct.text('name')));
    for (const key of added) {
      if (kept.has(key)) throw new EditError([...path, key], 'a property of an unknown type already has that name.');
      members.push(this.#create(old, key, after[key] as Value, [...path, key]));
    }
    this.#link(target, members);
  }

  #changeList(old: Struct, target: Struct, { after, sources, changed, path }: ListChange): void {
    const before = childrenOf(old);
    const kept = new Set(sources);
    for (const [index, item] of before.entries()) if (!kept.has(index)) this.#dropContents(item);
    for (const [index, item] of this.#items(target, after.length, payloadOf(old)).entries()) {
      const source = before[sources[index] ?? -1];
      const change = changed.get(sources[index] ?? -1);
      if (source) new Uint8Array(item.view.buffer).set(old.file.bytes.subarray(source.start, source.end), item.start);
      if (source && change) this.#change(source, item, change);
      if (!source) this.#fill(item, after[index] as Value, [...path, index]);
    }
  }

  #replace(old: Struct, target: Struct, value: Value, path: Path): void {
    const payload = payloadOf(old);
    this.#dropValue(old);
    target.bytes('data').fill(0);
    for (const field of ['subtype', 'len', 'totallen']) target.setNumber(field, 0);
    this.#fill(target, value, path, itemType(old), payload);
    if (!old.has('ui_data') || settingsType(old) === settingsType(target)) return;
    this.#dropSettings(old);
    target.setAddress('ui_data', 0n);
  }

  #create(near: Struct, key: string, value: Value, path: Path): Linked {
    const layout = near.file.sdna.layout('IDProperty');
    const body = new Uint8Array(layout.size);
    const struct = new Struct({ ...near, view: viewOf(body) }, layout, 0);
    const name = utf8.encode(key);
    const room = struct.bytes('name');
    if (name.length >= room.length)
      throw new EditError(path, `Blender allows at most ${room.length - 1} bytes in a name.`);
    room.set(name);
    const address = this.#patch.store(near.owner, body, layout);
    this.#fill(struct, value, path);
    return { struct, address };
  }

  /** Gives a blank property its type and value. */
  #fill(target: Struct, value: Value, path: Path, oldType?: number, oldPayload?: Block): void {
    const type = numberType(isList(value) ? value : [value], oldType);
    const { littleEndian } = target.file.header;
    if (typeof value === 'string' || value instanceof Uint8Array) {
      const bytes = typeof value === 'string' ? utf8.encode(`${value}\0`) : value;
      target.setNumber('type', Type.string);
      target.setNumber('subtype', typeof value === 'string' ? 0 : BYTES_SUBTYPE);
      this.#point(target, bytes.length, () => this.#patch.store(target.owner, bytes, undefined, oldPayload));
    } else if (isList(value) && type !== undefined) {
      const { size, set } = ITEM_TYPES.get(type) as NumberType;
      const bytes = new Uint8Array(value.length * size);
      const view = viewOf(bytes);
      for (const [index, item] of value.entries()) set(view, index * size, Number(item), littleEndian);
      target.setNumber('type', Type.array);
      target.setNumber('subtype', type);
      this.#point(target, value.length, () => this.#patch.store(target.owner, bytes, undefined, oldPayload));
    } else if (isList(value)) {
      target.setNumber('type', Type.list);
      for (const [index, item] of this.#items(target, value.length, oldPayload).entries()) {
        this.#fill(item, value[index] as Value, [...path, index]);
      }
    } else if (type !== undefined) {
      const { at, storage } = scalarOf(target, type);
      target.setNumber('type', type);
      storage.set(target.view, at, Number(value), littleEndian);
    } else if (isRecord(value)) this.#fillGroup(target, value, path);
    else throw new EditError(path, `a custom property cannot be ${show(value)}.`);
  }

  #fillGroup(target: Struct, value: ValueRecord, path: Path): void {
    if (Object.hasOwn(value, '$link')) throw new EditError(path, 'a link to a datablock can only be set in Blender.');
    target.setNumber('type', Type.group);
    const members = entriesOf(value).map(([key, member]) => this.#create(target, key, member, [...path, key]));
    this.#link(target, members);
  }

  #point(target: Struct, length: number, store: () => bigint): void {
    target.child('data').setAddress('pointer', length > 0 ? store() : 0n);
    target.setNumber('len', length);
    target.setNumber('totallen', length);
  }

  /** Gives a list this many blank items. */
  #items(list: Struct, length: number, oldPayload: Block | undefined): Struct[] {
    const { layout } = list;
    const body = new Uint8Array(length * layout.size);
    const home = { ...list, view: viewOf(body) };
    this.#patch.drop(oldPayload);
    this.#point(list, length, () => this.#patch.store(list.owner, body, layout, oldPayload));
    return Array.from({ length }, (_, index) => new Struct(home, layout, index * layout.size));
  }

  #link(group: Struct, members: readonly Linked[]): void {
    const addressAt = (index: number): bigint => members[index]?.address ?? 0n;
    for (const [index, { struct }] of members.entries()) {
      const member = this.#patch.writable(struct);
      member.setAddress('prev', addressAt(index - 1));
      member.setAddress('next', addressAt(index + 1));
    }
    const list = group.child('data').child('group');
    list.setAddress('first', addressAt(0));
    list.setAddress('last', addressAt(members.length - 1));
    group.setNumber('len', members.length);
  }

  #dropMember(property: Struct): void {
    this.#dropContents(property);
    this.#patch.drop(property.block);
  }

  #dropContents(property: Struct): void {
    this.#dropValue(property);
    this.#dropSettings(property);
  }

  #dropValue(property: Struct): void {
    for (const child of childrenOf(property)) this.#dropMember(child);
    this.#patch.drop(payloadOf(property));
  }

  #dropSettings(property: Struct): void {
    if (property.has('ui_data')) this.#patch.drop(property.owner.find(property.address('ui_data')));
  }
}
