import { readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { openArchive } from '@fl/archive';
import { equal, type Format } from '@fl/core';
import { inf, lev, o } from '@fl/dark-forces';
import { tfem } from '@fl/tfem';
import { filesBelow, readJson, type Suite } from '../suite';
import { convertBothWays, type LevelFiles, summariseLevel, summariseObjects } from './force-engine/summary';

const FORMATS = { '.LEV': lev, '.O': o, '.INF': inf, '.tfem': tfem } as Record<string, Format>;

/** The references were written from the description that the samples were written from, by no parser. */
const samples: Suite = {
  name: 'sample Force Engine maps',
  corpus: 'samples',
  run(root, comparison) {
    for (const path of filesBelow(join(root, 'force-engine'), /\.(LEV|O|INF|tfem)$/)) {
      const document = FORMATS[extname(path)]?.parse(readFileSync(join(root, 'force-engine', path)), { path });
      comparison.compare(path, document?.value, readJson(root, 'reference/force-engine', `${path}.json`));
    }
  },
};

interface Member {
  entry: string | null;
}

/** The archive suite compares the digests, and the engine's own rounding is not ours to reproduce. */
const NOT_COMPARED = { entry: undefined, bytes: undefined, sha256: undefined, engineSectorDiffers: undefined };

async function* realLevels(root: string): AsyncGenerator<[string, LevelFiles, { lev: Member; o: Member | null }]> {
  const folder = join(root, 'jedi-engine/dark-forces');
  for (const path of filesBelow(folder, /\.(gob|gob\.gz|lev)$/i)) {
    const bytes = readFileSync(join(folder, path));
    const read = async (entry: string | null) => (entry === null ? bytes : openArchive(bytes).read(entry));
    const { levels } = readJson<{ levels: { lev: Member; o: Member | null }[] }>(
      folder,
      dirname(path),
      'reference.json',
    );
    for (const reference of levels) {
      const level = lev.parse(await read(reference.lev.entry));
      yield [path, { level, objects: reference.o ? o.parse(await read(reference.o.entry)) : undefined }, reference];
    }
  }
}

const real: Suite = {
  name: 'real Dark Forces levels',
  corpus: 'outside',
  async run(root, comparison) {
    for await (const [path, files, reference] of realLevels(root)) {
      const trip = await convertBothWays(files);
      const { level, objects } = files;
      const ours = { lev: summariseLevel(level), o: objects && summariseObjects(objects, trip.map) };
      const theirs = {
        lev: { ...reference.lev, ...NOT_COMPARED },
        o: reference.o ? { ...reference.o, ...NOT_COMPARED } : undefined,
      };
      // The reference's sums are rounded to four decimals.
      comparison.compare(path, ours, theirs, { tolerance: 1e-3 });
      const throughTfem = {
        problems: [...trip.map.diagnostics.filter(({ severity }) => severity === 'error'), ...trip.losses].map(
          ({ message }) => message,
        ),
        isSame: equal(trip.level.value, level.value) && (!objects || equal(trip.objects?.value, objects.value)),
      };
      comparison.compare(path, { throughTfem }, { throughTfem: { problems: [], isSame: true } });
    }
  },
};

export const suites: Suite[] = [samples, real];
