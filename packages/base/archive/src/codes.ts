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
      'An entry lies outside the archive, cannot be decompressed, or does not match its checksum. Other entries can still be read.',
    example: example(
      'mod.zip',
      ['An entry that does not match its checksum.', () => modWithRecord({ crc: 1 })],
      ['The archive as it was packed.', mod],
    ),
  },
  'archive/bad-gzip': {
    severity: 'error',
    meaning: 'The archive is gzipped, and the compressed data is damaged or cut short. Nothing can be read.',
    example: example(
      'level.gob.gz',
      ['A download that stopped early.', () => gzip(level()).slice(0, 30)],
      ['The whole file.', () => gzip(level())],
    ),
  },
  'archive/bad-index': {
    severity: 'error',
    meaning:
      'The list of entries is missing or damaged. In a zip or GOB it comes last, so the usual cause is a file that was cut short.',
    example: example(
      'level.gob',
      ['A download that stopped early.', () => level().slice(0, 12)],
      ['The whole file.', level],
    ),
  },
  'archive/duplicate-name': {
    severity: 'warning',
    meaning:
      'Two entries have one name, and only the first is read, or in a tar file the last. It is only a note when their contents are the same.',
    example: example(
      'level.gob',
      ['Two different entries named SECBASE.LEV.', () => level(entry('secbase.lev', 'LEV 1.0\n'))],
      ['One entry of that name.', level],
    ),
  },
  'archive/not-archive': {
    severity: 'error',
    meaning: 'The file is not a zip, a tar file, a Dark Forces GOB or an Outlaws LAB, whatever its name says.',
    example: example(
      'level.gob',
      ['A GOB from Jedi Knight.', () => new TextEncoder().encode('GOB \x14\0\0\0')],
      ['A GOB from Dark Forces.', level],
    ),
  },
  'archive/unsafe-name': {
    severity: 'error',
    meaning:
      'An entry has a name that leads out of the folder that it would be extracted to. It is never listed or extracted. Nor is one with no name, which is a warning, or a note if it is empty.',
    example: example(
      'mod.zip',
      ['An entry named ../readme.txt.', () => mod('../readme.txt')],
      ['An entry named readme.txt.', mod],
    ),
  },
  'archive/unsupported': {
    severity: 'error',
    meaning:
      'The zip is encrypted, is split into parts, or uses a compression other than Deflate. Edits copy such entries as they are. In a tar file, the entry is a symbolic link or a device.',
    example: example(
      'mod.zip',
      ['A zip with a password.', () => modWithRecord({ flags: Flag.encrypted })],
      ['The same without one.', mod],
    ),
  },
} satisfies Record<Code, Explanation>;
