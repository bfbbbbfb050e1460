import type { Document, Frozen } from '@fl/core';
import type { Sound } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import { completeValueOf, listObjects } from '@fl/tfem/internal';
import { lev, o } from '../formats';
import type { Level, LevelObjects } from '../schema';
import { carriedBy, type Restored, restoreVerbatim, verbatimIn } from './verbatim';

/** What the game reads of an O. An object whose own line it cannot read has no class. */
export function loadedObjects(document: Document<LevelObjects>): Frozen<LevelObjects> {
  const file = completeValueOf(document);
  return {
    ...file,
    levelName: file.levelName || undefined,
    objects: file.objects.filter((object) => object.class !== ''),
  };
}

/** `hasCount` says that a count is put back, which may leave out a sector that an edit has opened a wall into. */
function loadedLevel(document: Document<Level>, hasCount: boolean) {
  const isMiscounted =
    hasCount && document.diagnostics.some(({ code, severity }) => code === 'map/wrong-count' && severity === 'error');
  const isStopped = document.unread.length > 0 && verbatimIn(document).lost.length > 0;
  return { level: completeValueOf(document), loads: !isMiscounted && !isStopped };
}

/** Prints a map's LEV with its verbatim text, and lists what of that no longer fits. */
export function printLevel({ Header, Sectors = [] }: Sound<TfemMap>, level: Level): Restored {
  const carried = [
    ...Sectors.flatMap((sector, index) => carriedBy(sector, ['Sectors', index], ['sectors', index])),
    ...carriedBy(Header?.LevelFile, ['Header', 'LevelFile'], []),
  ];
  const hasCount = carried.some(({ entry }) => entry.count !== undefined);
  return restoreVerbatim(lev, lev.stringify(level), carried, (document) => loadedLevel(document, hasCount));
}

/** The same for its O. */
export function printObjects(map: Sound<TfemMap>, objects: LevelObjects): Restored {
  const carried = [
    ...carriedBy(map.Header?.ObjectFile, ['Header', 'ObjectFile'], []),
    ...listObjects(map).flatMap(({ object, sector, index }, rank) =>
      carriedBy(object, ['Sectors', sector, 'Objects', index], ['objects', rank]),
    ),
  ];
  return restoreVerbatim(o, o.stringify(objects), carried, loadedObjects);
}
