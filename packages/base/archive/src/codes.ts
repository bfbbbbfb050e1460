import type { Example, Explanation } from '@fl/core/format';
import type { Code } from './code';
import { gzip } from './compression/deflate';
import { gob, zip } from './formats';
import { CENTRAL, END, Flag } from './zip/records';

export type { Code };

const entry = (name: string, text = 'LEV 2.1\n') => ({ name, data: new TextEncoder().encode(text) });
const level = (...more: ReturnType<typeof entry>[]) => gob.stringify({ entries: [entry('SECBASE.LEV'), ...more] });
const mod = (name = 'readme.txt') => zip.stringify({ entries: [entry(name)] });

function modWithRecord(fields: Parameters<typeof CENTRAL.print>[0]): Uint8Array {
  const bytes = mod();
  const { directoryAt } = END.read(bytes, bytes.length - END.size);
  bytes.set(CENTRAL.print(fields, bytes.subarray(directoryAt)), directoryAt);
  return bytes;
}

function example(path: string, bad: [string, () => Uint8Array], good: [string, () => Uint8Array]): Example {
  return { bad: { [path]: bad[1] }, good: { [path]: good[1] }, captions: { bad: bad[0], good: good[0] } };
}

/** The diagnostics of zip, GOB and LAB archives. */
export const codes = {
  'archive/bad-entry': {
    severity: 'error',
    meaning:
      'An entry is outside the bounds of the archive, cannot be decompressed, or does not match its checksum. Other entries can still be read.',
    example: example(
      'mod.zip',
      ['An entry that does not match its checksum.', () => modWithRecord({ crc: 1 })],
      ['The archive as it was packed.', mod],
    ),
  },
  'archive/bad-gzip': {
    severity: 'error',
    meaning: 'The archive is gzipped, and the compressed data is damaged or incomplete. Nothing can be read.',
    example: example(
      'level.gob.gz',
      ['A download that stopped early.', () => gzip(level()).slice(0, 30)],
      ['The complete file.', () => gzip(level())],
    ),
  },
  'archive/bad-index': {
    severity: 'error',
    meaning:
      'The list of entries is missing or damaged. In a zip or GOB this list is at the end, so the usual cause is an incomplete file.',
    example: example(
      'level.gob',
      ['A download that stopped early.', () => level().slice(0, 12)],
      ['The complete file.', level],
    ),
  },
  'archive/duplicate-name': {
    severity: 'warning',
    meaning:
      'Two entries have the same name. Only the first is read (in a tar file, only the last). It is only a note if their contents are the same.',
    example: example(
      'level.gob',
      ['Two different entries named SECBASE.LEV.', () => level(entry('secbase.lev', 'LEV 1.0\n'))],
      ['One entry with that name.', level],
    ),
  },
  'archive/not-archive': {
    severity: 'error',
    meaning:
      'The file is named like an archive, but it is not a zip, a tar file, a Dark Forces GOB or an Outlaws LAB. Nothing can be read.',
    example: example(
      'level.gob',
      ['A GOB from Jedi Knight.', () => new TextEncoder().encode('GOB \x14\0\0\0')],
      ['A GOB from Dark Forces.', level],
    ),
  },
  'archive/unsafe-name': {
    severity: 'error',
    meaning:
      'The name of an entry leads outside the folder that it would be extracted to. fl never lists or extracts it. fl also skips an entry with no name. That is a warning, or a note if the entry is empty.',
    example: example(
      'mod.zip',
      ['An entry named ../readme.txt.', () => mod('../readme.txt')],
      ['An entry named readme.txt.', mod],
    ),
  },
  'archive/unsupported': {
    severity: 'error',
    meaning:
      'The zip is encrypted, is split into parts, or uses a compression method other than Deflate. fl cannot read such entries, and copies them unchanged when it edits the zip. In a tar file, the entry is a symbolic link or a device.',
    example: example(
      'mod.zip',
      ['A zip with a password.', () => modWithRecord({ flags: Flag.encrypted })],
      ['The same zip without a password.', mod],
    ),
  },
} satisfies Record<Code, Explanation>;
