import type { Document, Frozen, Path } from '@fl/core';
import type { Sound } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import { levelFile, listObjects } from '@fl/tfem/internal';
import { lev, o } from '../formats';
import { wholeOf } from '../plan';
import type { Level, LevelObjects } from '../schema';
import { carriedBy, restoreVerbatim, verbatimIn } from './verbatim';

/** The objects that the game reads. One whose own line it cannot read has no class. */
export function loadedObjects(document: Document<LevelObjects>): Frozen<LevelObjects> {
  const file = wholeOf(document);
  return { ...file, objects: file.objects.filter((object) => object.class !== '') };
}

function loadedLevel(document: Document<Level>) {
  const isMiscounted = document.diagnostics.some(
    ({ code, severity }) => code === 'map/wrong-count' && severity === 'error',
  );
  return { level: wholeOf(document), isStopped: isMiscounted || verbatimIn(document).lost.length > 0 };
}

/** Prints the LEV and the O of a map, with its verbatim text. `dropped` leads to the blocks that no longer fit. */
export function printLevel(map: Sound<TfemMap>, { level, objects }: { level: Level; objects: LevelObjects }) {
  const { Header, Sectors = [] } = map;
  const inLevel = [
    ...Sectors.flatMap((sector, index) => carriedBy(sector, ['Sectors', index], ['sectors', index])),
    ...carriedBy(Header?.LevelFile, ['Header', 'LevelFile'], []),
  ];
  const inObjects = [
    ...carriedBy(Header?.ObjectFile, ['Header', 'ObjectFile'], []),
    ...listObjects(map).flatMap(({ object, sector, index }, rank) =>
      carriedBy(object, ['Sectors', sector, 'Objects', index], ['objects', rank]),
    ),
  ];
  const geometry = restoreVerbatim(lev, lev.stringify(level), inLevel, loadedLevel);
  const things = restoreVerbatim(o, o.stringify(objects), inObjects, loadedObjects);
  return {
    files: [levelFile('.lev', geometry.text), levelFile('.o', things.text)],
    dropped: [...geometry.dropped, ...things.dropped].map(({ path }): Path => path),
  };
}
