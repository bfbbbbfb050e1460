// An editor and a game may decode one file differently: a string table saved as UTF-8 is read by its game as
// Windows-1252. Documents hold what the game reads, so places and text are translated on their way to the editor.
import { isAscii, isUtf8 } from 'node:buffer';
import type { Document, Encoding, Position } from '@fl/core';
import { concatBytes, decode, encode, findUnencodable, lineEnd, lineStart } from '@fl/core/format';
import { byteOrderMark, LineTable } from '@fl/core/internal';

const MARK = '\ufeff';
const NOT_ASCII = /[^\0-\x7f]/;

/** How an editor would decode and save some bytes. `usual` is used if the bytes do not show their encoding. */
function savedAs(bytes: Uint8Array | undefined, usual: Encoding = 'utf-8'): { encoding: Encoding; mark: Uint8Array } {
  const mark = bytes && byteOrderMark(bytes);
  if (mark) return { encoding: mark.encoding, mark: bytes.subarray(0, mark.size) };
  const none = new Uint8Array(0);
  if (!bytes || isAscii(bytes)) return { encoding: usual, mark: none };
  return { encoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252', mark: none };
}

/** An editor may have read an 8-bit file as Latin-1, or as UTF-8 with a placeholder for each accent. */
function encodeLoosely(text: string, encoding: Encoding): Uint8Array {
  if (encoding !== 'windows-1252') return encode(text, encoding);
  const nearest = (char: string): string =>
    char <= '\x9f' ? decode(Uint8Array.of(char.charCodeAt(0)), encoding) : '¿';
  return encode(
    text.replace(/[^\0-\x7f\xa0-\xff]/g, (char) => (findUnencodable(char, encoding) ? nearest(char) : char)),
    encoding,
  );
}

/** The bytes that a buffer would be saved as, over a file that now has the bytes `onDisk`. */
export function bytesToSave(text: string, onDisk: Uint8Array | undefined, usual?: Encoding): Uint8Array {
  const { encoding, mark } = savedAs(onDisk, usual);
  return concatBytes([mark, encodeLoosely(mark.length > 0 && text.startsWith(MARK) ? text.slice(1) : text, encoding)]);
}

/** Maps a column between two decodings of a line, using the ASCII characters that they share. */
function align(from: string, to: string, column: number): number {
  if (from === to) return column;
  const isAsciiAt = (text: string, at: number): boolean => text.charCodeAt(at) < 0x80;
  const pastAccents = (start: number): number => {
    let at = start;
    while (at < to.length && !isAsciiAt(to, at)) at++;
    return at;
  };
  let at = 0;
  for (let passed = 0; passed < column; passed++) if (isAsciiAt(from, passed)) at = pastAccents(at) + 1;
  return Math.min(to.length, column === from.length || isAsciiAt(from, column) ? pastAccents(at) : at);
}

function recode(text: string, from: Encoding, to: Encoding): string {
  if (from === to || !NOT_ASCII.test(text) || findUnencodable(text, from)) return text;
  const bytes = encode(text, from);
  return to === 'utf-8' && !isUtf8(bytes) ? text : decode(bytes, to);
}

/** A text document as an editor shows it. */
export class ShownFile {
  /** Where it is on disk. */
  readonly path: string;
  readonly document: Document;
  readonly #encodings: { shown: Encoding; read: Encoding };
  readonly #text: string;
  #shownLines: LineTable | undefined;
  #readLines: LineTable | undefined;

  /** `buffer` is the editor's text, if the file is open. */
  constructor(path: string, document: Document, buffer?: string) {
    this.path = path;
    this.document = document;
    const read = document.encoding ?? 'utf-8';
    const shown = read.startsWith('utf-16') ? read : savedAs(document.bytes()).encoding;
    this.#encodings = { shown, read };
    this.#text = buffer ?? this.show(document.text);
  }

  /** Converts text from the document's decoding to the editor's. */
  show(text: string): string {
    return recode(text, this.#encodings.read, this.#encodings.shown);
  }

  /** Converts text from the editor's decoding to the document's. */
  unshow(text: string): string {
    return recode(text, this.#encodings.shown, this.#encodings.read);
  }

  #shownLine(line: number): string {
    this.#shownLines ??= new LineTable(this.#text);
    const start = this.#shownLines.offset({ line, column: 1 });
    return this.#text.slice(start, lineEnd(this.#text, start));
  }

  /** Where the editor shows an offset of the document. */
  positionOf(offset: number): Position {
    const { text } = this.document;
    const position = this.document.position(offset);
    if (text === this.#text) return position;
    const read = text.slice(lineStart(text, offset), lineEnd(text, offset));
    return { line: position.line, column: align(read, this.#shownLine(position.line), position.column - 1) + 1 };
  }

  /** The offset in the document of a place in the editor. One past the end of its line is at that end. */
  offsetOf({ line, column }: Position): number {
    const { text } = this.document;
    this.#readLines ??= new LineTable(text);
    const start = this.#readLines.offset({ line, column: 1 });
    const read = text.slice(start, lineEnd(text, start));
    const shown = text === this.#text ? read : this.#shownLine(line);
    return start + align(shown, read, Math.min(column - 1, shown.length));
  }
}
