// What a LEV and its O lose on the way to TFEM, found by making the trip back.
import type { Diagnostic, Document, Span } from '@fl/core';
import { diagnose } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import { type ConversionCode, completeValueOf, lossesOf, type Verbatim } from '@fl/tfem/internal';
import type { Level, LevelObjects } from '../schema';
import { printLevel, printObjects } from './files';
import { levelFromTfem } from './from-tfem';
import type { Restored } from './verbatim';

/** A file, with its text that is carried and the unread text that is not. */
interface Source<V> {
  document: Document<V>;
  kept: readonly Verbatim[];
  lost: readonly Span[];
}

function misplacedText<V>({ document, kept }: Source<V>, print: () => Restored): Diagnostic[] {
  if (kept.length === 0 || print().dropped.length === 0) return [];
  return diagnose<V, ConversionCode>(document, (report) => {
    const message =
      'This file has text that the game ignores. Some of it cannot be restored when the map is converted back.';
    report.warning('map/lost-value', [], message, {
      hint: 'Run fl check on the level, and fix the problems that it reports.',
    });
  });
}

function levelLosses(source: Source<Level>, map: TfemMap, back: Level): Diagnostic[] {
  const { document, lost } = source;
  // The defaults that replace unreadable lines are not the author's values.
  const value = lost.length > 0 ? document.value : completeValueOf(document);
  return [...lossesOf(document, back, 'TFEM', value, lost), ...misplacedText(source, () => printLevel(map, back))];
}

function objectLosses(source: Source<LevelObjects>, map: TfemMap, back: LevelObjects): Diagnostic[] {
  const { document, lost } = source;
  const value = { ...completeValueOf(document), version: document.value.version };
  const returned = back.objects.values();
  // An empty LEVELNAME, and an object that the game cannot read, are carried as text.
  const objects = value.objects.map((object) => (object.class === '' ? object : returned.next().value));
  return [
    ...lossesOf(document, { ...back, levelName: back.levelName ?? '', objects }, 'TFEM', value, lost),
    ...misplacedText(source, () => printObjects(map, back)),
  ];
}

/** The losses of a level and of the objects beside it. */
export function lossesOfImport(
  map: TfemMap,
  stem: string,
  level: Source<Level>,
  objects: Source<LevelObjects> | undefined,
): Diagnostic[] {
  const back = levelFromTfem(map, stem);
  return [...levelLosses(level, map, back.level), ...(objects ? objectLosses(objects, map, back.objects) : [])];
}
