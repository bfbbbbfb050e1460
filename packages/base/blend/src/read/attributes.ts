import { BYTE, FLOAT, INT, type NumberType } from '../container/numbers';
import { ReadError } from '../container/read-error';
import type { Struct } from '../container/struct';

export type Domain = 'POINT' | 'EDGE' | 'FACE' | 'CORNER';

/** One value per vertex, edge, face or corner. */
export interface Attribute {
  name: string;
  domain: Domain;
  /** A key of `PLAIN_TYPES`, the struct of an older layer, or `other`. */
  type: string;
  /** The struct whose `data` points to the values. */
  holder: Struct;
  /** One value stands for all. */
  isSingle: boolean;
}

const DOMAINS = [
  { domain: 'POINT', layers: 'vdata', count: 'totvert' },
  { domain: 'EDGE', layers: 'edata', count: 'totedge' },
  { domain: 'FACE', layers: 'pdata', count: 'totpoly' },
  { domain: 'CORNER', layers: 'ldata', count: 'totloop' },
] as const;

const PLAIN_TYPES: Readonly<Record<string, [storage: NumberType, width: number]>> = {
  bool: [BYTE, 1],
  int: [INT, 1],
  int2: [INT, 2],
  float2: [FLOAT, 2],
  float3: [FLOAT, 3],
  color: [FLOAT, 4],
  byteColor: [BYTE, 4],
};

/** By `CustomDataLayer.type`, the layout up to Blender 4.5. */
const LAYER_TYPES: Readonly<Record<number, string>> = {
  0: 'MVert',
  2: 'MDeformVert',
  3: 'MEdge',
  11: 'int',
  16: 'MLoopUV',
  17: 'byteColor',
  25: 'MPoly',
  26: 'MLoop',
  41: 'customNormal',
  46: 'int2',
  47: 'color',
  48: 'float3',
  49: 'float2',
  50: 'bool',
};

/** By `Attribute.data_type`, the layout from Blender 5. */
const STORED_TYPES: Readonly<Record<number, string>> = {
  0: 'bool',
  3: 'int',
  4: 'int2',
  6: 'float2',
  7: 'float3',
  9: 'byteColor',
  10: 'color',
};

function storedAttributes(mesh: Struct): Attribute[] {
  if (!mesh.has('attribute_storage')) return [];
  const storage = mesh.child('attribute_storage');
  return storage.array('dna_attributes', storage.number('dna_attributes_num')).flatMap((attribute) => {
    const name = attribute.text('name');
    const kind = attribute.number('storage_type');
    if (kind > 1)
      throw new ReadError(`it stores an attribute in an unknown way (${kind})`, 'blend/unsupported-version');
    const holder = attribute.follow('data', kind === 1 ? 'AttributeSingle' : 'AttributeArray');
    const domain = DOMAINS[attribute.number('domain')]?.domain;
    const type = STORED_TYPES[attribute.number('data_type')] ?? 'other';
    return holder && domain ? [{ name, domain, type, holder, isSingle: kind === 1 }] : [];
  });
}

type Numbers = Float32Array | Int32Array | Uint8Array;
type ArrayOf<T extends Numbers> = new (length: number) => T;

/** The attributes of a mesh, in whichever of the layouts of Blender 2.8 to 5 it has them. */
export class Attributes {
  readonly all: readonly Attribute[];
  readonly #mesh: Struct;

  constructor(mesh: Struct) {
    this.#mesh = mesh;
    const layered = DOMAINS.flatMap(({ domain, layers }) => {
      if (!mesh.has(layers)) return [];
      const data = mesh.child(layers);
      return data.array('layers', data.number('totlayer')).map((holder) => {
        const type = LAYER_TYPES[holder.number('type')] ?? 'other';
        return { name: holder.text('name'), domain, type, holder, isSingle: false };
      });
    });
    this.all = [...storedAttributes(mesh), ...layered];
  }

  count(domain: Domain): number {
    const count = this.#mesh.number(DOMAINS.find((other) => other.domain === domain)?.count ?? '');
    if (count < 0 || count > this.#mesh.file.bytes.length)
      throw new ReadError(`it has an impossible number of elements (${count})`);
    return count;
  }

  find(domain: Domain, type: string, name?: string): Attribute | undefined {
    return this.all.find((one) => one.domain === domain && one.type === type && (name ?? one.name) === one.name);
  }

  /** The values of a plain attribute, or of one field of an older layer's structs. */
  read<T extends Numbers>(array: ArrayOf<T>, attribute: Attribute, field = '', fieldWidth = 1): T {
    const { holder, type, isSingle } = attribute;
    const count = this.count(attribute.domain);
    if (count === 0) return new array(0);
    const plain = PLAIN_TYPES[type];
    if (plain) {
      const [storage, width] = plain;
      const { body } = holder.sized('data', isSingle ? 1 : count, storage.size * width);
      return this.gather(array, storage, { start: body, stride: isSingle ? 0 : storage.size * width, count, width });
    }
    const stride = holder.file.sdna.layout(type).size;
    holder.sized('data', count, stride);
    const first = holder.follow('data', type) as Struct;
    const storage = first.typeOf(field);
    const start = first.offsetOf(field, storage.size * fieldWidth);
    return this.gather(array, storage, { start, stride, count, width: fieldWidth });
  }

  /** Copies numbers out of the file. The caller has checked that they are there. */
  gather<T extends Numbers>(
    array: ArrayOf<T>,
    storage: NumberType,
    { start, stride, count, width }: Record<'start' | 'stride' | 'count' | 'width', number>,
  ): T {
    const { file } = this.#mesh;
    file.countBytes(count * width * storage.size);
    const numbers = new array(count * width);
    const isAsInMemory =
      file.header.littleEndian && stride === width * storage.size && numbers.BYTES_PER_ELEMENT === storage.size;
    if (isAsInMemory && numbers instanceof Float32Array === (storage === FLOAT)) {
      new Uint8Array(numbers.buffer).set(file.bytes.subarray(start, start + numbers.byteLength));
      return numbers;
    }
    for (let index = 0, out = 0; index < count; index++) {
      for (let part = 0; part < width; part++) {
        numbers[out++] = storage.get(file.view, start + index * stride + part * storage.size, file.header.littleEndian);
      }
    }
    return numbers;
  }
}
