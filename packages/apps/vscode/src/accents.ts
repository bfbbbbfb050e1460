// An editor that reads an 8-bit file as UTF-8 shows U+FFFD for each accent, and saves that in its place.
import { isAscii, isUtf8 } from 'node:buffer';
import { decode } from '@fl/core/format';
import { diffArrays } from 'diff';

export const PLACEHOLDER = '\ufffd';

/** The bytes that Windows-1252 leaves undefined, and that VS Code would therefore not save again. */
const UNDEFINED_BYTES = [0x81, 0x8d, 0x8f, 0x90, 0x9d];
/** Both readings of a file have the same ASCII, and so as many of these as each other. */
const TOKEN = /[^\0-\x7f]+|\w+|\r\n|./gs;
const LONGEST_COMPARISON_MS = 1000;

/** VS Code's name for an encoding that keeps every one of some bytes; `undefined` for ASCII and UTF-16. */
export function safeEncodingOf(bytes: Uint8Array): 'utf8' | 'windows1252' | 'iso88591' | undefined {
  const isUtf16 = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
  if (isUtf16 || isAscii(bytes)) return undefined;
  if (isUtf8(bytes)) return 'utf8';
  return UNDEFINED_BYTES.some((byte) => bytes.includes(byte)) ? 'iso88591' : 'windows1252';
}

function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** Decoders differ in how many placeholders they give, and the editor makes line endings uniform. */
function comparable(token: string): string {
  return token.replace(/\ufffd+/g, PLACEHOLDER).replace(/\r\n?/, '\n');
}

/** A text that was read from `saved` as UTF-8 and then edited, with the characters back that the reading lost. */
export function restoreAccents(text: string, saved: Uint8Array): string {
  const encoding = safeEncodingOf(saved);
  if (!text.includes(PLACEHOLDER) || encoding === undefined || encoding === 'utf8') return text;
  const bytes = Buffer.from(saved);
  const right = tokensOf(encoding === 'windows1252' ? decode(saved, 'windows-1252') : bytes.toString('latin1'));
  const misread = tokensOf(bytes.toString('utf8'));
  const edited = tokensOf(text);
  const parts = diffArrays(misread.map(comparable), edited.map(comparable), { timeout: LONGEST_COMPARISON_MS });

  let inSaved = 0;
  let inEdited = 0;
  for (const { added, removed, count } of parts ?? []) {
    for (let step = 0; !added && !removed && step < count; step++) {
      const token = right[inSaved + step] ?? '';
      if (token >= '\x80') edited[inEdited + step] = token;
    }
    if (!added) inSaved += count;
    if (!removed) inEdited += count;
  }
  return edited.join('');
}
