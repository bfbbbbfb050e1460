import { EditError } from '@fl/core';
import { concatBytes, show } from '@fl/core/format';
import { isSafeName } from '../catalog';
import { BLOCK, checksumOf, FIELDS, type Field, POSIX_MAGIC, padded, Type } from './header';

/** 1980-01-01, as in a zip. Some programs warn of a time of 0. */
const FIXED_TIME = 315_532_800;
const READABLE_BY_ALL = 0o644;

const encoder = new TextEncoder();

function member(name: string, type: string, contents: Uint8Array): Uint8Array[] {
  const header = new Uint8Array(BLOCK);
  const put = (field: Field, text: string): void => void encoder.encodeInto(text, header.subarray(...FIELDS[field]));
  const putNumber = (field: Field, number: number): void => {
    const [start, end] = FIELDS[field];
    put(field, number.toString(8).padStart(end - start - 1, '0'));
  };
  put('name', name);
  putNumber('mode', READABLE_BY_ALL);
  putNumber('owner', 0);
  putNumber('group', 0);
  putNumber('size', contents.length);
  putNumber('time', FIXED_TIME);
  put('type', type);
  put('magic', POSIX_MAGIC);
  putNumber('checksum', checksumOf(header));
  return [header, contents, new Uint8Array(padded(contents.length) - contents.length)];
}

/** A pax record starts with its own length, which counts the digits of that number too. */
function pathRecord(path: string): Uint8Array {
  const rest = ` path=${path}\n`;
  const size = encoder.encode(rest).length;
  const length = size + String(size + String(size).length).length;
  return encoder.encode(length + rest);
}

/** A POSIX tar file, not compressed. Its entries are in order of name and have one time, so the same files give the same bytes. */
export function createTar(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const members = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, contents]) => {
      if (!isSafeName(path))
        throw new EditError([], `${show(path)} is not the name of a file inside the archive's folder.`);
      const fitsHeader = /^[ -~]{1,100}$/.test(path);
      const extended = fitsHeader ? [] : member('PaxHeader', Type.extended, pathRecord(path));
      return [...extended, ...member(path, Type.file, contents)];
    });
  return concatBytes([...members, new Uint8Array(2 * BLOCK)]);
}
