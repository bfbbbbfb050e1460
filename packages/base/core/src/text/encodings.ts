/** The encodings that a text file can be in. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Bytes 0x80 to 0x9F. The five that Windows leaves undefined map to themselves, so that all 256 come back. */
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A byte that is not valid UTF-8 is carried as this plus its value: a lone surrogate, which no valid text holds. */
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** The text that has one character for each number. */
export function fromCodeUnits(units: Uint8Array | Uint16Array): string {
  const chunks: string[] = [];
  for (let at = 0; at < units.length; at += 8192) {
    chunks.push(Reflect.apply(String.fromCharCode, undefined, units.subarray(at, at + 8192)));
  }
  return chunks.join('');
}

/** The text of valid UTF-8, or `undefined`. */
export function decodeValidUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** The length of the multi-byte sequence that a byte starts, or 0 if it starts none. */
function sizeFromLead(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 0;
  if (lead < 0xe0) return 2;
  return lead < 0xf0 ? 3 : 4;
}

/** The code point of the valid multi-byte sequence at `at`, or -1. */
function sequenceAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  const size = sizeFromLead(lead);
  let point = lead & (0xff >> (size + 1));
  for (let index = 1; index < size; index++) {
    const byte = bytes[at + index] ?? 0;
    if ((byte & 0xc0) !== 0x80) return -1;
    point = (point << 6) | (byte & 0x3f);
  }
  const isSurrogate = point >= 0xd800 && point <= 0xdfff;
  return size === 0 || sizeInUtf8(point) !== size || isSurrogate || point > 0x10ffff ? -1 : point;
}

function sizeInUtf8(point: number): number {
  if (point < 0x80) return 1;
  if (point < 0x800) return 2;
  return point < 0x10000 ? 3 : 4;
}

/** Whether any of the bytes form a valid multi-byte UTF-8 character. */
export function hasUtf8Sequence(bytes: Uint8Array): boolean {
  return bytes.some((byte, at) => byte >= 0xc2 && sequenceAt(bytes, at) >= 0);
}

function decodeDamagedUtf8(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes.length);
  let size = 0;
  for (let at = 0; at < bytes.length; ) {
    const byte = bytes[at] ?? 0;
    const point = byte < 0x80 ? byte : sequenceAt(bytes, at);
    if (point < 0) units[size++] = ESCAPE_BASE + byte;
    else if (point <= 0xffff) units[size++] = point;
    else {
      units[size++] = 0xd7c0 + (point >> 10);
      units[size++] = 0xdc00 + (point & 0x3ff);
    }
    at += point < 0 ? 1 : sizeInUtf8(point);
  }
  return fromCodeUnits(units.subarray(0, size));
}

/** Decodes so that `encode` gives the same bytes back, whatever they are. UTF-16 needs an even number. */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding === 'utf-8') return decodeValidUtf8(bytes) ?? decodeDamagedUtf8(bytes);
  if (encoding === 'windows-1252') {
    const ascii = decodeValidUtf8(bytes);
    if (ascii?.length === bytes.length) return ascii;
    // Some versions of Node decode it as Latin-1, which differs in just these bytes.
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252_HIGH.charAt(char.charCodeAt(0) - 0x80));
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const units = new Uint16Array(bytes.length >> 1);
  return fromCodeUnits(units.map((_, index) => view.getUint16(2 * index, encoding === 'utf-16le')));
}

const OUTSIDE_WINDOWS_1252 = new RegExp(`[^\\0-\\x7f\\xa0-\\xff${WINDOWS_1252_HIGH}]`, 'u');

/** The first character of a text that an encoding cannot store. */
export function findUnencodable(text: string, encoding: Encoding): string | undefined {
  if (encoding === 'windows-1252') return OUTSIDE_WINDOWS_1252.exec(text)?.[0];
  return encoding === 'utf-8' ? /[\ud800-\udc7f\udd00-\udfff]/u.exec(text)?.[0] : undefined;
}

/** The offset of the first byte that `decode` could not read as UTF-8, or -1. */
export function findEscapedByte(text: string): number {
  return text.search(ESCAPED_BYTE);
}

function encodeUtf8(text: string): Uint8Array {
  const encoder = new TextEncoder();
  if (!ESCAPED_BYTE.test(text)) return encoder.encode(text);
  const bytes = new Uint8Array(text.length * 3);
  let size = 0;
  for (const [index, part] of text.split(ESCAPED_BYTE).entries()) {
    if (index % 2 === 1) bytes[size++] = part.charCodeAt(0) - ESCAPE_BASE;
    else size += encoder.encodeInto(part, bytes.subarray(size)).written;
  }
  return bytes.slice(0, size);
}

/** Encodes a text in which `findUnencodable` finds nothing. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf-8') return encodeUtf8(text);
  if (encoding === 'windows-1252') {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      bytes[at] = code <= 0xff ? code : 0x80 + WINDOWS_1252_HIGH.indexOf(text.charAt(at));
    }
    return bytes;
  }
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
