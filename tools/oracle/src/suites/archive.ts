import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gob, openArchive } from '@fl/archive';
import { filesBelow, readJson, type Suite } from '../suite';

interface Member {
  entry: string;
  bytes: number;
  sha256: string;
}

interface Reference extends Omit<Member, 'entry'> {
  indexOffset: number;
  entryCount: number;
  namesWithBytesAfterNul: number;
  entries: unknown[];
  levels: { lev: Member; o: Member }[];
}

const GOB_NAME_SIZE = 13;

function digest(bytes: Uint8Array): Omit<Member, 'entry'> {
  return { bytes: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') };
}

function listing(bytes: Uint8Array): object {
  const document = gob.parse(bytes);
  const entries = document.ok ? document.value.entries : [];
  const hasStrayBytes = ({ name }: { name: string }, index: number): boolean => {
    const end = document.node(['entries', index, 'name'])?.end ?? 0;
    return (document.content as Uint8Array).subarray(end - GOB_NAME_SIZE + name.length, end).some((byte) => byte !== 0);
  };
  return {
    indexOffset: [...document.pieces()].find(({ kind }) => kind === 'index')?.start,
    entryCount: entries.length,
    namesWithBytesAfterNul: entries.filter(hasStrayBytes).length,
    entries: entries.map(({ name, data }, index) => ({
      name,
      offset: document.node(['entries', index, 'data'])?.start,
      length: data.length,
    })),
  };
}

/** Cuts every file down to one byte and then puts them all back, so that no stored copy of the input can pass. */
async function rebuilt(bytes: Uint8Array): Promise<Uint8Array> {
  const archive = openArchive(bytes);
  const paths = await archive.list();
  const files = new Map(await Promise.all(paths.map(async (path) => [path, await archive.read(path)] as const)));
  const hollow = archive.with(new Map(paths.map((path) => [path, Uint8Array.of(0)])));
  return gob.parse(openArchive(hollow).with(files)).content as Uint8Array;
}

export const suites: Suite[] = [
  {
    name: 'real GOB archives',
    corpus: 'outside',
    async run(root, comparison) {
      const folder = join(root, 'jedi-engine');
      for (const path of filesBelow(folder, /\.gob(\.gz)?$/i)) {
        const file = readFileSync(join(folder, path));
        const reference = readJson<Reference>(folder, dirname(path), 'reference.json');
        const { indexOffset, entryCount, namesWithBytesAfterNul, entries, bytes, sha256, levels } = reference;
        comparison.compare(path, listing(file), { indexOffset, entryCount, namesWithBytesAfterNul, entries });
        comparison.compare(path, { rebuilt: digest(await rebuilt(file)) }, { rebuilt: { bytes, sha256 } });
        const archive = openArchive(file);
        for (const { entry, bytes, sha256 } of levels.flatMap(({ lev, o }) => [lev, o])) {
          comparison.compare(path, { [entry]: digest(await archive.read(entry)) }, { [entry]: { bytes, sha256 } });
        }
      }
    },
  },
];
