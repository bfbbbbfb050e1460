/** How to read and write one of C's number types. */
export interface NumberType {
  size: number;
  get(view: DataView, at: number, littleEndian: boolean): number;
  set(view: DataView, at: number, value: number, littleEndian: boolean): void;
}

function numberType(name: 'Int8' | 'Uint8' | 'Int16' | 'Uint16' | 'Int32' | 'Float32' | 'Float64'): NumberType {
  const get = DataView.prototype[`get${name}`];
  const set = DataView.prototype[`set${name}`];
  return {
    size: Number(name.replace(/\D+/, '')) / 8,
    get: (view, at, littleEndian) => get.call(view, at, littleEndian),
    set: (view, at, value, littleEndian) => set.call(view, at, value, littleEndian),
  };
}

export const BYTE = numberType('Uint8');
export const INT = numberType('Int32');
export const FLOAT = numberType('Float32');
export const DOUBLE = numberType('Float64');

/** By the names that the SDNA gives them. Blender compiles `char` as unsigned. */
export const NUMBER_TYPES: ReadonlyMap<string, NumberType> = new Map([
  ['char', BYTE],
  ['uchar', BYTE],
  ['int8_t', numberType('Int8')],
  ['short', numberType('Int16')],
  ['ushort', numberType('Uint16')],
  ['int', INT],
  ['float', FLOAT],
  ['double', DOUBLE],
]);
