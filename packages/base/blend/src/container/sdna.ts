import { viewOf } from './blocks';
import type { Header } from './header';
import { ReadError } from './read-error';

/** One field of a struct. */
export interface Member {
  type: string;
  isPointer: boolean;
  offset: number;
  /** The product of its array dimensions. */
  count: number;
  size: number;
}

/** Where the fields of a struct are in this file. */
export interface Layout {
  name: string;
  index: number;
  size: number;
  members: ReadonlyMap<string, Member>;
}

const LONGEST_NAME = 256;

/** Takes apart a C declarator such as `*next`, `(*callback)()` or `matrix[4][4]`. */
export function declared(declarator: string): { name: string; isPointer: boolean; count: number } {
  let count = 1;
  for (const [, length] of declarator.matchAll(/\[(\d+)\]/g)) count *= Number(length);
  return { name: /\w+/.exec(declarator)?.[0] ?? '', isPointer: declarator.includes('*'), count };
}

/** The catalogue of structs that every file carries. A layout is worked out when it is first asked for. */
export class Sdna {
  readonly #view: DataView;
  readonly #text: string;
  readonly #header: Header;
  readonly #names: string[];
  readonly #types: string[];
  readonly #sizesAt: number;
  readonly #structsAt: number[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #layouts = new Map<number, Layout | ReadError>();
  #at = 4;

  constructor(bytes: Uint8Array, header: Header) {
    this.#view = viewOf(bytes);
    this.#text = new TextDecoder('latin1').decode(bytes);
    this.#header = header;
    this.#names = this.#strings('NAME');
    this.#types = this.#strings('TYPE');
    this.#section('TLEN');
    this.#sizesAt = this.#take(2 * this.#types.length);
    for (let index = 0, count = this.#countOf('STRC'); index < count; index++) {
      const at = this.#take(4);
      this.#take(4 * this.#short(at + 2));
      this.#structsAt.push(at);
      this.#indexes.set(this.#types[this.#short(at)] ?? '', index);
    }
  }

  #take(length: number): number {
    if (this.#at + length > this.#view.byteLength) throw new ReadError('its catalogue of structs (SDNA) is incomplete');
    this.#at += length;
    return this.#at - length;
  }

  #short(at: number): number {
    return this.#view.getUint16(at, this.#header.littleEndian);
  }

  #section(tag: string): void {
    this.#at = Math.ceil(this.#at / 4) * 4;
    if (!this.#text.startsWith(tag, this.#take(4)))
      throw new ReadError(`its catalogue of structs (SDNA) has no ${tag} section`);
  }

  #countOf(tag: string): number {
    this.#section(tag);
    return this.#view.getUint32(this.#take(4), this.#header.littleEndian);
  }

  #strings(tag: string): string[] {
    const strings: string[] = [];
    for (let left = this.#countOf(tag); left > 0; left--) {
      const length = this.#text.indexOf('\0', this.#at) - this.#at;
      if (length < 0 || length > LONGEST_NAME)
        throw new ReadError('its catalogue of structs (SDNA) has a name that does not end');
      strings.push(this.#text.slice(this.#take(length + 1), this.#at - 1));
    }
    return strings;
  }

  #sizeOf(type: number): number {
    return type < this.#types.length ? this.#short(this.#sizesAt + 2 * type) : Number.NaN;
  }

  #measure(index: number, at: number): Layout | ReadError {
    const members = new Map<string, Member>();
    let offset = 0;
    for (let field = at + 4, end = field + 4 * this.#short(at + 2); field < end; field += 4) {
      const type = this.#short(field);
      const { name, isPointer, count } = declared(this.#names[this.#short(field + 2)] ?? '');
      const size = count * (isPointer ? this.#header.pointerSize : this.#sizeOf(type));
      members.set(name, { type: this.#types[type] ?? '', isPointer, offset, count, size });
      offset += size;
    }
    const name = this.#types[this.#short(at)] ?? '';
    if (offset > 0 && offset === this.#sizeOf(this.#short(at))) return { name, index, size: offset, members };
    return new ReadError(`the fields of the struct ${JSON.stringify(name)} do not add up to its size`);
  }

  /** The layout of a struct, by name or by a block's index. */
  layout(struct: string | number): Layout {
    const index = typeof struct === 'string' ? (this.#indexes.get(struct) ?? -1) : struct;
    const at = this.#structsAt[index];
    if (at === undefined) {
      const code = typeof struct === 'string' ? 'blend/unsupported-version' : 'blend/damaged';
      throw new ReadError(`the file does not describe the struct ${JSON.stringify(struct)}`, code);
    }
    const layout = this.#layouts.get(index) ?? this.#measure(index, at);
    this.#layouts.set(index, layout);
    if (layout instanceof ReadError) throw layout;
    return layout;
  }
}
