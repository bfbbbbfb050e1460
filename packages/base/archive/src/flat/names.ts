import { EditError, type Path } from '@fl/core';
import { decode, encode, findUnencodable, show } from '@fl/core/format';
import { nameCharacter } from '@fl/core/internal';
import { untilNul } from '../bytes';

/** The text before a field's first NUL. Each byte is one character, so that any name comes back as it was. */
export function readName(field: Uint8Array): string {
  return decode(untilNul(field), 'windows-1252');
}

export function printName(name: string, longest: number, path: Path): Uint8Array {
  const odd = name.includes('\0') ? '\0' : findUnencodable(name, 'windows-1252');
  if (odd)
    throw new EditError(path, `${show(name)} contains ${nameCharacter(odd)}, which this kind of archive cannot store.`);
  if (name.length > longest)
    throw new EditError(path, `${show(name)} has ${name.length} characters, but the limit is ${longest}.`);
  return encode(name, 'windows-1252');
}
