import type { Span } from '@fl/core';
import type { BlendFile, Datablock } from './blend-file';
import { type Block, getAddress, setAddress } from './blocks';
import { NUMBER_TYPES, type NumberType } from './numbers';
import { ReadError } from './read-error';
import type { Layout, Member } from './sdna';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** UTF-8 up to the first NUL. */
export function cString(bytes: Uint8Array): string {
  const end = bytes.indexOf(0);
  return utf8.decode(end < 0 ? bytes : bytes.subarray(0, end));
}

/**
 * One C struct, read by the names of its fields. Every access is checked against the bytes that are there, and
 * throws a `ReadError` if it does not fit.
 */
export class Struct implements Span {
  readonly file: BlendFile;
  readonly owner: Datablock;
  readonly block: Block;
  readonly layout: Layout;
  /** An offset in `view`, which is the whole file unless the struct is being written. */
  readonly start: number;
  readonly view: DataView;

  constructor(home: Pick<Struct, 'file' | 'owner' | 'block' | 'view'>, layout: Layout, start: number) {
    this.file = home.file;
    this.owner = home.owner;
    this.block = home.block;
    this.view = home.view;
    this.layout = layout;
    this.start = start;
  }

  /** The `index`th struct of a block. Without `type`, the block says which struct it holds. */
  static in(file: BlendFile, owner: Datablock, block: Block, type?: string, index = 0): Struct {
    const layout = file.sdna.layout(type ?? block.struct);
    const start = block.body + index * layout.size;
    if (start + layout.size > block.end) throw new ReadError(`a block is too small for its ${layout.name}`);
    file.countBytes(layout.size);
    return new Struct({ file, owner, block, view: file.view }, layout, start);
  }

  get end(): number {
    return this.start + this.layout.size;
  }

  has(name: string): boolean {
    return this.layout.members.has(name);
  }

  member(name: string): Member {
    const member = this.layout.members.get(name);
    if (member) return member;
    throw new ReadError(
      `this version of Blender does not store ${this.layout.name}.${name}`,
      'blend/unsupported-version',
    );
  }

  /** Where a field starts, given that `size` bytes of it are needed. */
  offsetOf(name: string, size: number): number {
    const member = this.member(name);
    if (member.size < size) throw new ReadError(`${this.layout.name}.${name} is too small`);
    return this.start + member.offset;
  }

  typeOf(name: string): NumberType {
    const { type, isPointer } = this.member(name);
    const found = isPointer ? undefined : NUMBER_TYPES.get(type);
    if (!found) throw new ReadError(`${this.layout.name}.${name} is not a number`);
    return found;
  }

  number(name: string): number {
    const type = this.typeOf(name);
    return type.get(this.view, this.offsetOf(name, type.size), this.file.header.littleEndian);
  }

  numbers(name: string, count: number): number[] {
    const type = this.typeOf(name);
    const at = this.offsetOf(name, count * type.size);
    const numbers: number[] = [];
    for (let index = 0; index < count; index++) {
      numbers.push(type.get(this.view, at + index * type.size, this.file.header.littleEndian));
    }
    return numbers;
  }

  /** The bytes of a field, not copied. */
  bytes(name: string): Uint8Array {
    const { offset, size } = this.member(name);
    return new Uint8Array(this.view.buffer, this.view.byteOffset + this.start + offset, size);
  }

  /** A string, whether it is in the struct or behind a pointer. */
  text(name: string): string {
    if (!this.member(name).isPointer) return cString(this.bytes(name));
    const block = this.target(name);
    return block ? cString(this.payload(name, block.end - block.body)) : '';
  }

  /** A struct that is embedded in this one. */
  child(name: string): Struct {
    const layout = this.file.sdna.layout(this.member(name).type);
    return new Struct(this, layout, this.offsetOf(name, layout.size));
  }

  address(name: string): bigint {
    return getAddress(this.view, this.offsetOf(name, this.file.header.pointerSize), this.file.header);
  }

  #find(name: string, address: bigint): Block {
    const block = this.owner.find(address);
    if (!block) throw new ReadError(`${this.layout.name}.${name} points to data that is not in the file`);
    return block;
  }

  /** The block that a pointer leads to, unless it is null. */
  target(name: string): Block | undefined {
    const address = this.address(name);
    return address === 0n ? undefined : this.#find(name, address);
  }

  follow(name: string, type = this.member(name).type): Struct | undefined {
    const block = this.target(name);
    return block && Struct.in(this.file, this.owner, block, type);
  }

  /** The same bytes as the struct that their block declares: a modifier as its own kind of modifier. */
  asDeclared(): Struct {
    return Struct.in(this.file, this.owner, this.block);
  }

  /** The block behind a pointer, given that it must hold `count` items of `size` bytes. */
  sized(name: string, count: number, size: number): Block {
    const block = this.target(name);
    const room = block ? Math.floor((block.end - block.body) / size) : 0;
    if (block && count >= 0 && count <= room) return block;
    throw new ReadError(`${this.layout.name}.${name} should contain ${count} items, but has room for ${room}`);
  }

  /** The first bytes behind a pointer, not copied. */
  payload(name: string, count: number, size = 1): Uint8Array {
    if (count === 0) return new Uint8Array();
    const { body } = this.sized(name, count, size);
    this.file.countBytes(count * size);
    return this.file.bytes.subarray(body, body + count * size);
  }

  /** An array of structs behind a pointer. */
  array(name: string, count: number, type = this.member(name).type): Struct[] {
    if (count === 0) return [];
    const block = this.sized(name, count, this.file.sdna.layout(type).size);
    this.file.countItems(count);
    return Array.from({ length: count }, (_, index) => Struct.in(this.file, this.owner, block, type, index));
  }

  /** An array of pointers behind a pointer. */
  addresses(name: string, count: number): bigint[] {
    const { header, view } = this.file;
    if (count === 0) return [];
    const { body } = this.sized(name, count, header.pointerSize);
    this.file.countBytes(count * header.pointerSize);
    this.file.countItems(count);
    return Array.from({ length: count }, (_, index) => getAddress(view, body + index * header.pointerSize, header));
  }

  /** The structs behind an array of pointers whose length is in `<name>_num`. */
  pointed(name: string): Struct[] {
    return this.addresses(name, this.number(`${name}_num`)).map((address) =>
      Struct.in(this.file, this.owner, this.#find(name, address), this.member(name).type),
    );
  }

  /** The items of a linked list. */
  list(name: string, type: string): Struct[] {
    const items = new Map<bigint, Struct>();
    for (let address = this.child(name).address('first'); address !== 0n; ) {
      if (items.has(address)) throw new ReadError(`the list ${this.layout.name}.${name} is circular`);
      const item = Struct.in(this.file, this.owner, this.#find(name, address), type);
      this.file.countItems(1);
      items.set(address, item);
      address = item.address('next');
    }
    return [...items.values()];
  }

  setNumber(name: string, value: number): void {
    const type = this.typeOf(name);
    type.set(this.view, this.offsetOf(name, type.size), value, this.file.header.littleEndian);
  }

  setAddress(name: string, address: bigint): void {
    setAddress(this.view, this.offsetOf(name, this.file.header.pointerSize), address, this.file.header);
  }
}
