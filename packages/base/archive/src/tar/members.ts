import { hasMagic } from '../bytes';
import { BLOCK, checksumOf, FIELDS, numberField, POSIX_MAGIC, padded, Type, textField, textOf } from './header';

/** One entry of a tar file, with what the headers before it say of it. */
export interface Member {
  name: string;
  type: string;
  /** What a link leads to. */
  target: string;
  /** A view of the archive. */
  contents: Uint8Array;
}

/** Far more than any name and attributes need, and little enough to decode. */
const LARGEST_DESCRIPTION = 2 ** 20;
const DESCRIPTIONS: readonly string[] = [Type.extended, Type.global, Type.longName, Type.longLink];

/** Reads pax records, each of the form `LENGTH key=value\n`. Gives whether all were well formed. */
function readRecords(bytes: Uint8Array, into: Map<string, string>): boolean {
  for (let at = 0; at < bytes.length; ) {
    const [lead = '', digits] = /^(\d+) /.exec(textOf(bytes.subarray(at, at + 12))) ?? [];
    const end = at + Number(digits);
    if (!(end > at + lead.length && end <= bytes.length)) return false;
    const record = textOf(bytes.subarray(at + lead.length, end - 1));
    const equals = record.indexOf('=');
    into.set(record.slice(0, equals), record.slice(equals + 1));
    at = end;
  }
  return true;
}

function nameIn(header: Uint8Array): string {
  const prefix = hasMagic(header, POSIX_MAGIC, FIELDS.magic[0]) ? textField(header, 'prefix') : '';
  return prefix === '' ? textField(header, 'name') : `${prefix}/${textField(header, 'name')}`;
}

/** Reads the POSIX, pax and GNU formats. `damagedAt` is the offset of the first header that could not be followed. */
export function readMembers(bytes: Uint8Array): { members: Member[]; damagedAt?: number } {
  const members: Member[] = [];
  const described = new Map<string, string>();
  for (let at = 0; ; ) {
    const header = bytes.subarray(at, at + BLOCK);
    const damaged = { members, damagedAt: at };
    if (header.length < BLOCK) return damaged;
    if (header.every((byte) => byte === 0)) return { members };
    const type = textField(header, 'type') || Type.file;
    const isDescription = DESCRIPTIONS.includes(type);
    const size = !isDescription && described.has('size') ? Number(described.get('size')) : numberField(header, 'size');
    const contents = bytes.subarray(at + BLOCK, at + BLOCK + size);
    if (numberField(header, 'checksum') !== checksumOf(header) || contents.length !== size) return damaged;
    if (isDescription && size > LARGEST_DESCRIPTION) return damaged;

    if (type === Type.extended && !readRecords(contents, described)) return damaged;
    if (type === Type.longName) described.set('path', textOf(contents));
    if (type === Type.longLink) described.set('linkpath', textOf(contents));
    if (!isDescription) {
      // A sparse file's contents are a map of its holes, which must not pass for the file.
      const isSparse = [...described.keys()].some((key) => key.startsWith('GNU.sparse.'));
      members.push({
        name: described.get('path') ?? nameIn(header),
        type: isSparse ? 'S' : type,
        target: described.get('linkpath') ?? textField(header, 'link'),
        contents,
      });
      described.clear();
    }
    at += BLOCK + padded(size);
  }
}
