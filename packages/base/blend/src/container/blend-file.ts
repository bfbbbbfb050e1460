import { DEFAULT_LIMITS, type Limits, type Span } from '@fl/core';
import { type Block, countBlocks, readBlocks, viewOf } from './blocks';
import { type Header, readHeader } from './header';
import { LimitError, ReadError } from './read-error';
import { Sdna } from './sdna';

/** A block with a name, such as an object or a mesh, and the run of `DATA` blocks that belongs to it. */
export class Datablock implements Span {
  readonly head: Block;
  readonly data: Block[] = [];
  /** The `LI` datablock of the file that it is linked from. */
  library: Datablock | undefined;
  #byAddress: Map<bigint, Block> | undefined;

  constructor(head: Block) {
    this.head = head;
  }

  get start(): number {
    return this.head.start;
  }

  get end(): number {
    return (this.data.at(-1) ?? this.head).end;
  }

  /** Addresses are unique only within one datablock: from 4.5 on, Blender reuses them between datablocks. */
  find(address: bigint): Block | undefined {
    this.#byAddress ??= new Map(this.data.map((block) => [block.address, block]));
    return this.#byAddress.get(address);
  }
}

/** Blender shares some arrays between layers, so a valid file may be read a few times over, but not many. */
const MOST_REREADS = 32;

/** About what one block or list item takes in memory, however few bytes it has in the file. */
const ITEM_BYTES = 128;

/** The container: header, blocks, and the catalogue that says what is in them. Throws a `ReadError` if one is missing. */
export class BlendFile {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly header: Header;
  readonly blocks: readonly Block[];
  readonly sdna: Sdna;
  readonly datablocks: Datablock[] = [];
  readonly #byAddress = new Map<bigint, Datablock>();
  readonly #mostItems: number;
  #budget = 0;
  #items = 0;

  constructor(bytes: Uint8Array, limits: Limits = DEFAULT_LIMITS) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.header = readHeader(bytes);
    this.#mostItems = Math.floor(limits.inflatedBytes / ITEM_BYTES);
    this.countItems(countBlocks(bytes, this.header));
    this.blocks = readBlocks(bytes, this.header);
    this.renewBudget();

    const catalogue = this.blocks.find(({ code }) => code === 'DNA1');
    if (!catalogue && this.isComplete) throw new ReadError('it has no catalogue of structs (SDNA)');
    if (!catalogue)
      throw new ReadError(`it is incomplete after byte ${this.end} of ${bytes.length}`, 'blend/truncated');
    this.sdna = new Sdna(bytes.subarray(catalogue.body, catalogue.end), this.header);

    let owner: Datablock | undefined;
    let library: Datablock | undefined;
    for (const block of this.blocks) {
      if (block.code === 'DATA') owner?.data.push(block);
      else owner = block.code.length === 2 ? new Datablock(block) : undefined;
      if (owner?.head !== block) continue;
      if (block.code === 'LI') library = owner;
      if (block.code === 'ID') owner.library = library;
      this.datablocks.push(owner);
      this.#byAddress.set(block.address, owner);
    }
  }

  /** Where the last complete block ends. */
  get end(): number {
    return this.blocks.at(-1)?.end ?? this.header.size;
  }

  get isComplete(): boolean {
    return this.blocks.at(-1)?.code === 'ENDB';
  }

  datablockAt(address: bigint): Datablock | undefined {
    return address === 0n ? undefined : this.#byAddress.get(address);
  }

  /** Resets the counts of `countBytes` and `countItems`, for another pass over the file. */
  renewBudget(): void {
    this.#budget = MOST_REREADS * this.bytes.length;
    this.#items = this.blocks.length;
  }

  /** Counts items that are about to be made. A few kilobytes can inflate to more of them than memory has room for. */
  countItems(items: number): void {
    if (this.#items + items > this.#mostItems) {
      throw new LimitError(`it has more than ${this.#mostItems} blocks and list items`, 'inflatedBytes');
    }
    this.#items += items;
  }

  /** Counts bytes that are about to be read or made, so that no web of pointers costs more than linear time. */
  countBytes(bytes: number): void {
    if (!(bytes >= 0 && bytes <= this.#budget))
      throw new ReadError('it refers to far more data than the file contains');
    this.#budget -= bytes;
  }
}
