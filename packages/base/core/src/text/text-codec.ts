import type { Severity } from '../diagnostics/diagnostic';
import type { Reporter } from '../diagnostics/findings';
import type { Codec, Decoded } from '../document/syntax';
import { limitHint } from '../limits';
import { EditError } from '../value/edit-error';
import { concatBytes } from './apply-edits';
import { byteOrderMark } from './byte-order-mark';
import { nameCharacter } from './characters';
import {
  decode,
  decodeValidUtf8,
  type Encoding,
  encode,
  findEscapedByte,
  findUnencodable,
  hasUtf8Sequence,
} from './encodings';

/** What the game reads. Every encoding is read and kept regardless; these only decide what is reported. */
export interface TextOptions {
  encoding: 'utf-8' | 'windows-1252';
  /** How bad a UTF-8 byte order mark is. Unreported by default. */
  byteOrderMark?: Severity;
  /** How bad it is to be in the other 8-bit encoding. Unreported by default. */
  otherEncoding?: Severity;
  /** How bad it is to end a line with a carriage return alone. Unreported by default. */
  loneReturn?: Severity;
  /** How bad UTF-16 is. An error by default. */
  utf16?: Severity | 'fine';
}

const NAMES = { 'utf-8': 'UTF-8', 'windows-1252': 'Windows-1252', 'utf-16le': 'UTF-16', 'utf-16be': 'UTF-16' };
const SNIFFED_BYTES = 512;
const FILE_START = { start: 0, end: 0 };

/** Mostly-ASCII UTF-16 without a mark shows as a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  if (bytes.length < 4 || (bytes[0] !== 0 && bytes[1] !== 0)) return undefined;
  const zeroAt = bytes[0] === 0 ? 0 : 1;
  const head = bytes.subarray(0, 32);
  if (!head.every((byte, at) => (byte === 0) === (at % 2 === zeroAt))) return undefined;
  return zeroAt === 0 ? 'utf-16be' : 'utf-16le';
}

function sniff(bytes: Uint8Array): { encoding: Encoding | undefined; markSize: number } {
  const mark = byteOrderMark(bytes);
  return { encoding: mark?.encoding ?? unmarkedUtf16(bytes), markSize: mark?.size ?? 0 };
}

/** Whether an edit has brought a byte order mark to the front of a file, or zeros that pass for UTF-16. */
export function startsAsAnotherEncoding(before: Uint8Array, after: Uint8Array): boolean {
  const old = sniff(before);
  const now = sniff(after);
  return now.encoding !== undefined && (now.encoding !== old.encoding || now.markSize > old.markSize);
}

/** The start of a file as text, in whatever encoding it has: enough to detect a format by. */
export function peekText(bytes: Uint8Array, size = 65_536): string {
  const { encoding = 'utf-8', markSize } = sniff(bytes);
  return decode(bytes.subarray(markSize, markSize + size), encoding);
}

function looksBinary(text: string): boolean {
  const head = text.slice(0, SNIFFED_BYTES);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
  return head.includes('\0') && (head.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0) > Math.max(2, head.length / 20);
}

/** Why a file in this encoding cannot store a text, if it cannot. */
export function whyUnencodable(text: string, encoding: Encoding): string | undefined {
  const char = findUnencodable(text, encoding);
  return char && `the file is saved as ${NAMES[encoding]}, which cannot store ${nameCharacter(char)}.`;
}

function decoded(content: string, encoding: Encoding, head: Uint8Array, tail: Uint8Array): Decoded<string> {
  const unwritable = (text: string): string | undefined => whyUnencodable(text, encoding);
  return {
    content,
    encoding,
    unwritable,
    encode(text) {
      const reason = unwritable(text);
      if (reason) throw new EditError([], reason);
      return head.length + tail.length === 0
        ? encode(text, encoding)
        : concatBytes([head, encode(text, encoding), tail]);
    },
  };
}

function decodeUnmarked(bytes: Uint8Array, expected: TextOptions['encoding']): [string, Encoding] {
  const valid = expected === 'utf-8' ? decodeValidUtf8(bytes) : undefined;
  if (valid !== undefined) return [valid, 'utf-8'];
  const encoding = expected === 'utf-8' && hasUtf8Sequence(bytes) ? 'utf-8' : 'windows-1252';
  return [decode(bytes, encoding), encoding];
}

function firstNonAscii(text: string): number {
  return text.search(/[\x80-\uffff]/);
}

/** Where a text stops being in the encoding that the game expects, and a message that says so. */
function findOtherEncoding(
  bytes: Uint8Array,
  text: string,
  encoding: Encoding,
  expected: TextOptions['encoding'],
): { start: number; message: string } | undefined {
  const start = firstNonAscii(text);
  if (start < 0) return undefined;
  if (expected === 'windows-1252') {
    const message =
      'The file seems to be UTF-8, but the game expects Windows-1252. Accented letters will appear incorrectly.';
    return decodeValidUtf8(bytes) === undefined ? undefined : { start, message };
  }
  const outcome = 'The game expects UTF-8, so it may reject the file or show the wrong characters.';
  if (encoding !== 'utf-8') return { start, message: `The file seems to be Windows-1252. ${outcome}` };
  const escaped = findEscapedByte(text);
  return escaped < 0 ? undefined : { start: escaped, message: `This byte is not valid UTF-8. ${outcome}` };
}

function reportOtherEncoding(
  bytes: Uint8Array,
  text: string,
  encoding: Encoding,
  options: TextOptions,
  report: Reporter,
): void {
  if (!options.otherEncoding || encoding.startsWith('utf-16')) return;
  const found = findOtherEncoding(bytes, text, encoding, options.encoding);
  if (!found) return;
  const { start, message } = found;
  const hint = `Save the file as ${NAMES[options.encoding]}.`;
  report[options.otherEncoding]('text/wrong-encoding', { start, end: start + 1 }, message, { hint });
}

function reportLoneReturn(text: string, { loneReturn }: TextOptions, report: Reporter): void {
  const start = loneReturn ? text.search(/\r(?!\r?\n)/) : -1;
  if (!loneReturn || start < 0) return;
  const message = 'This line ends with only a carriage return (CR), so the game may join it with the next line.';
  report[loneReturn]('text/line-ending', { start, end: start + 1 }, message, {
    hint: 'Save the file with CRLF or LF line endings.',
  });
}

/** Reads UTF-8, UTF-16 and Windows-1252, with or without a mark, and writes back whichever it read. */
export function textCodec(options: TextOptions): Codec<string> {
  const none = new Uint8Array(0);
  const expected = NAMES[options.encoding];
  return {
    isText: true,
    toBytes(text) {
      const plain = findUnencodable(text, options.encoding) ? undefined : encode(text, options.encoding);
      if (plain && (options.encoding === 'utf-8' || !byteOrderMark(plain))) return plain;
      // A mark prevents later misreading of characters that the usual encoding cannot store, or that look like a mark in it.
      return encode(options.encoding === 'utf-8' || text.startsWith('\ufeff') ? text : `\ufeff${text}`, 'utf-8');
    },
    decode(bytes, { limits, report }) {
      if (bytes.length > limits.textBytes) {
        const hint = limitHint('textBytes', limits);
        report.error(
          'limit/exceeded',
          FILE_START,
          `The file is too large (${bytes.length} bytes), so fl did not read it.`,
          { hint },
        );
        return { ...decoded('', options.encoding, none, none), unreadable: true };
      }
      const { encoding: marked, markSize } = sniff(bytes);
      const isUtf16 = marked?.startsWith('utf-16') ?? false;
      const end = bytes.length - (isUtf16 ? bytes.length % 2 : 0);
      const body = bytes.subarray(markSize, end);
      const [text, encoding] = marked ? [decode(body, marked), marked] : decodeUnmarked(body, options.encoding);
      const result = decoded(text, encoding, bytes.subarray(0, markSize), bytes.subarray(end));

      if (looksBinary(text)) {
        const hint = 'Check that this is the right file, and that it is not compressed or damaged.';
        report.error(
          'text/binary',
          FILE_START,
          'The file contains binary data instead of text, so fl did not read it.',
          { hint },
        );
        return { ...result, unreadable: true };
      }
      if (isUtf16 && options.utf16 !== 'fine') {
        const message = `The file is UTF-16, but the game expects ${expected}, so it may not be able to read the file.`;
        report[options.utf16 ?? 'error']('text/wrong-encoding', FILE_START, message, {
          hint: `Save the file as ${expected}.`,
        });
      } else if (markSize === 3 && options.byteOrderMark) {
        const message =
          'The file starts with a byte order mark (BOM), which the game may read as part of the first word.';
        const hint = `Save the file as ${expected}, without a BOM.`;
        report[options.byteOrderMark]('text/byte-order-mark', FILE_START, message, { hint });
      }
      reportOtherEncoding(body, text, encoding, options, report);
      reportLoneReturn(text, options, report);
      return result;
    },
  };
}
