import { concatBytes } from '@fl/core/format';
import { BlendFile } from '../container/blend-file';
import { printBlock, setAddress, viewOf } from '../container/blocks';
import { readHeader } from '../container/header';
import type { NumberType } from '../container/numbers';
import { Struct } from '../container/struct';
import { printCatalogue } from './catalogue';

/** The fields of a struct to write. A `bigint` is a pointer, and a record is an embedded struct. */
export interface Fields {
  readonly [name: string]: number | readonly number[] | string | bigint | Fields;
}

/** Puts a file together block by block. Each method gives the address of what it wrote. */
export class Assembler {
  readonly #file: BlendFile;
  readonly #blocks: Uint8Array[] = [];
  readonly #addresses = new Map<string, bigint>();
  #lastAddress = 0n;

  constructor(headerText: string) {
    const start = new TextEncoder().encode(headerText);
    const header = readHeader(start);
    const block = (code: string, body: Uint8Array): Uint8Array =>
      printBlock({ code, address: 0n, struct: 0, count: 1 }, body, header);
    const ending = [block('DNA1', printCatalogue(header)), block('ENDB', new Uint8Array())];
    this.#file = new BlendFile(concatBytes([start, ...ending]));
  }

  #newAddress(): bigint {
    this.#lastAddress += 16n;
    return this.#lastAddress;
  }

  #fill(struct: Struct, fields: Fields): void {
    for (const [name, value] of Object.entries(fields)) {
      if (typeof value === 'bigint') struct.setAddress(name, value);
      else if (typeof value === 'string') new TextEncoder().encodeInto(value, struct.bytes(name).subarray(0, -1));
      else if (typeof value === 'number') struct.setNumber(name, value);
      else if (Array.isArray(value)) struct.bytes(name).set(this.#pack(struct.typeOf(name), value));
      else this.#fill(struct.child(name), value as Fields);
    }
  }

  #pack(type: NumberType, numbers: readonly number[]): Uint8Array {
    const bytes = new Uint8Array(numbers.length * type.size);
    for (const [index, number] of numbers.entries()) {
      type.set(viewOf(bytes), index * type.size, number, this.#file.header.littleEndian);
    }
    return bytes;
  }

  #print(code: string, type: string, items: readonly Fields[], address: bigint): Uint8Array {
    const layout = this.#file.sdna.layout(type);
    const body = new Uint8Array(items.length * layout.size);
    // These structs are only written to, so they need no block or owner.
    const home = { file: this.#file, view: viewOf(body) } as Struct;
    for (const [index, fields] of items.entries()) this.#fill(new Struct(home, layout, index * layout.size), fields);
    return printBlock({ code, address, struct: layout.index, count: items.length }, body, this.#file.header);
  }

  /** The address that a datablock has or will have. */
  addressOf(code: string, name: string | undefined): bigint {
    if (name === undefined) return 0n;
    if (!this.#addresses.has(code + name)) this.#addresses.set(code + name, this.#newAddress());
    return this.#addresses.get(code + name) ?? 0n;
  }

  /** Writes a datablock, then whatever `fields` writes. */
  datablock(code: string, type: string, name: string, fields: () => Fields): void {
    const at = this.#blocks.length;
    const all = { id: { name: code + name }, ...fields() };
    this.#blocks.splice(at, 0, this.#print(code, type, [all], this.addressOf(code, name)));
  }

  bytes(body: Uint8Array): bigint {
    const address = this.#newAddress();
    this.#blocks.push(printBlock({ code: 'DATA', address, struct: 0, count: 1 }, body, this.#file.header));
    return address;
  }

  numbers(type: NumberType, numbers: readonly number[]): bigint {
    return this.bytes(this.#pack(type, numbers));
  }

  pointers(addresses: readonly bigint[]): bigint {
    const { header } = this.#file;
    const body = new Uint8Array(addresses.length * header.pointerSize);
    for (const [index, address] of addresses.entries())
      setAddress(viewOf(body), index * header.pointerSize, address, header);
    return this.bytes(body);
  }

  structs(type: string, ...items: Fields[]): bigint {
    const address = this.#newAddress();
    this.#blocks.push(this.#print('DATA', type, items, address));
    return address;
  }

  /** Writes a linked list and gives its `ListBase`. Each item is made from its `next` and `prev`. */
  list<T>(items: readonly T[] = [], make: (item: T, links: Fields) => [type: string, fields: Fields]): Fields {
    const addresses = items.map(() => this.#newAddress());
    const at = (index: number): bigint => addresses[index] ?? 0n;
    for (const [index, item] of items.entries()) {
      const [type, fields] = make(item, { next: at(index + 1), prev: at(index - 1) });
      this.#blocks.push(this.#print('DATA', type, [fields], at(index)));
    }
    return { first: at(0), last: at(items.length - 1) };
  }

  finish(): Uint8Array {
    const { bytes, header } = this.#file;
    return concatBytes([bytes.subarray(0, header.size), ...this.#blocks, bytes.subarray(header.size)]);
  }
}
