import { peekText } from '@fl/core/internal';

/** Whether text starts as a `JsonDocument` does, in either notation. */
export function startsAsJsonDocument(text: string): boolean {
  return /^\s*\{/.test(text)
    ? /"fl"\s*:\s*\d/.test(text)
    : /^["']?fl["']?:\s*\d/m.test(text) && /^["']?format["']?:/m.test(text);
}

/** The same for a file. A tool that sorts keys may have put `fl` anywhere. */
export function looksLikeJsonDocument(bytes: Uint8Array): boolean {
  return startsAsJsonDocument(peekText(bytes, bytes.length < 2 ** 24 ? bytes.length : undefined));
}
