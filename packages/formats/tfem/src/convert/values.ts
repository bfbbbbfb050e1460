import type { Frozen } from '@fl/core';
import { encode, findUnencodable } from '@fl/core/format';
import { tfem } from '../format';
import type { TfemMap } from '../schema';

/** The text with `_` for each character that is not in Windows-1252. */
export function narrowed(text: string): string {
  return text.replace(/[^ -~]/gu, (char) => (findUnencodable(char, 'windows-1252') === undefined ? char : '_'));
}

/** A name for a level file: one word, with `_` for each `forbidden` character. */
export function asWord(name: string | undefined, forbidden = /[\0- #]/g): string {
  return narrowed(name ?? '').replace(forbidden, '_');
}

/** The value, unless it is the usual one. */
export function unless<T>(usual: T, value: T): T | undefined {
  return value === usual ? undefined : value;
}

/** A map as a TFEM file. */
export function tfemFile(map: Frozen<TfemMap>): { extension: string; bytes: Uint8Array } {
  return { extension: '.tfem', bytes: encode(tfem.stringify(map), 'utf-8') };
}

/** The text of a level file as its bytes. */
export function levelFile(extension: string, text: string): { extension: string; bytes: Uint8Array } {
  return { extension, bytes: encode(text, 'windows-1252') };
}
