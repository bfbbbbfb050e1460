function header(width: number, height: number, flags: number): Buffer {
  const bytes = Buffer.alloc(32);
  bytes.write('BM \x1e', 'latin1');
  bytes.writeUInt16LE(width, 4);
  bytes.writeUInt16LE(height, 6);
  bytes[12] = flags;
  return bytes;
}

const u32 = (numbers: number[]): Uint8Array => new Uint8Array(Uint32Array.from(numbers).buffer);
const startsOf = (parts: { length: number }[], first: number): number[] =>
  parts.map((_, index) => parts.slice(0, index).reduce((sum, part) => sum + part.length, first));

/** An uncompressed BM. Each column runs from bottom to top. */
export function rawBm(columns: number[][], { isTransparent = false } = {}): Uint8Array {
  const head = header(columns.length, columns[0]?.length ?? 0, isTransparent ? 0x3e : 0x36);
  return new Uint8Array([...head, ...columns.flat()]);
}

/** A compressed BM, from the codes of each column. */
export function compressedBm(kind: number, height: number, columns: number[][]): Uint8Array {
  const head = header(columns.length, height, 0x36);
  head[14] = kind;
  head.writeInt32LE(columns.flat().length, 16);
  return new Uint8Array([...head, ...columns.flat(), ...u32(startsOf(columns, 0))]);
}

/** A multi-frame BM. */
export function animatedBm(framesPerSecond: number, frames: number[][][]): Uint8Array {
  const head = header(1, 0, 0x36);
  head.writeInt16LE(-2, 8);
  head.writeInt16LE(frames.length, 10);
  const bodies = frames.map((columns) => {
    const frameHead = Buffer.alloc(28);
    frameHead.writeUInt16LE(columns.length, 0);
    frameHead.writeUInt16LE(columns[0]?.length ?? 0, 2);
    frameHead[24] = 0x3e;
    return [...frameHead, ...columns.flat()];
  });
  return new Uint8Array([...head, framesPerSecond, 2, ...u32(startsOf(bodies, 4 * frames.length)), ...bodies.flat()]);
}

/** A PAL that starts with these values, from 0 to 63, and is black from there on. */
export function pal(...levels: number[]): Uint8Array {
  return Uint8Array.from({ length: 768 }, (_, at) => levels[at] ?? 0);
}
