import type { ByteEdit } from '@fl/core';
import type { BlendFile, Datablock } from '../container/blend-file';
import { type Block, type BlockLabel, printBlock, viewOf } from '../container/blocks';
import type { Layout } from '../container/sdna';
import { Struct } from '../container/struct';

/** Fits in 32 bits, and is far from the small numbers that stand in for addresses from Blender 5 on. */
const FIRST_NEW_ADDRESS = 0x7f10_0000n;

/** The body of a block that is being made. */
export interface NewBlock extends BlockLabel {
  body: Uint8Array;
}

function differences(before: Uint8Array, after: Uint8Array, offset: number): ByteEdit[] {
  const edits: ByteEdit[] = [];
  for (let start = 0; start < after.length; start++) {
    let end = start;
    while (end < after.length && before[end] !== after[end]) end++;
    if (end > start) edits.push({ start: offset + start, end: offset + end, bytes: after.slice(start, end) });
    start = end;
  }
  return edits;
}

/** Changes to the blocks of a file. No block holds a file offset, so they can come, go and grow freely. */
export class Patch {
  readonly #file: BlendFile;
  readonly #changed = new Map<Block, Uint8Array>();
  readonly #replaced = new Map<Block, NewBlock | undefined>();
  readonly #added: { at: number; block: NewBlock }[] = [];
  #taken: Set<bigint> | undefined;
  #nextAddress = FIRST_NEW_ADDRESS;

  constructor(file: BlendFile) {
    this.#file = file;
  }

  /** The same struct, in a copy of its block that can be written to. */
  writable(struct: Struct): Struct {
    const { block } = struct;
    if (struct.view !== this.#file.view) return struct;
    const copy = this.#changed.get(block) ?? this.#file.bytes.slice(block.body, block.end);
    this.#changed.set(block, copy);
    return new Struct({ ...struct, view: viewOf(copy) }, struct.layout, struct.start - block.body);
  }

  drop(block: Block | undefined): void {
    if (block) this.#replaced.set(block, undefined);
  }

  /**
   * Makes a block of raw bytes, or of structs, in place of an old one or else at the end of its owner's run. Blender
   * would silently lose it anywhere else.
   */
  store(owner: Datablock, body: Uint8Array, layout?: Layout, old?: Block): bigint {
    const address = old?.address ?? this.#newAddress();
    const count = layout ? body.length / layout.size : 1;
    const block = { code: 'DATA', address, struct: layout?.index ?? 0, count, body };
    if (old) this.#replaced.set(old, block);
    else this.#added.push({ at: owner.end, block });
    return address;
  }

  #newAddress(): bigint {
    this.#taken ??= new Set(this.#file.blocks.map(({ address }) => address));
    do this.#nextAddress += 16n;
    while (this.#taken.has(this.#nextAddress));
    return this.#nextAddress;
  }

  edits(): ByteEdit[] {
    const { bytes, header } = this.#file;
    const print = (block: NewBlock | undefined): Uint8Array =>
      block ? printBlock(block, block.body, header) : new Uint8Array();
    return [
      ...[...this.#changed].flatMap(([block, copy]) =>
        this.#replaced.has(block) ? [] : differences(bytes.subarray(block.body, block.end), copy, block.body),
      ),
      ...[...this.#replaced].flatMap(([{ start, end }, block]) => {
        const printed = print(block);
        if (printed.length !== end - start) return [{ start, end, bytes: printed }];
        return differences(bytes.subarray(start, end), printed, start);
      }),
      ...this.#added.map(({ at, block }) => ({ start: at, end: at, bytes: print(block) })),
    ].sort((a, b) => a.start - b.start);
  }
}
