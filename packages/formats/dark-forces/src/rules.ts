import type { Diagnostic, Document, Frozen } from '@fl/core';
import { diagnose, type Subject } from '@fl/core/format';
import {
  ASSETS_OF_CLASS,
  checkClass,
  type LineReading,
  type MapCode,
  type Report,
  reportAsset,
  SectorFinder,
  wholeValue,
} from '@fl/tfem/internal';
import type { Code } from './codes';
import { planOf, positionOf } from './plan';
import type { Level, LevelObject, LevelObjects } from './schema';
import { checkBehaviour } from './scripts/check-o';
import { isLogic } from './scripts/o-words';
import { difficultiesOf } from './scripts/resolve-o';

type LevelCode = Code | MapCode;
type AssetTable = 'pods' | 'sprites' | 'frames' | 'sounds';

export function isPlayer({ sequence = [] }: Frozen<LevelObject>): boolean {
  return sequence.some(({ key, value }) => isLogic(key) && /^player\b/i.test(String(value)));
}

export function checkObjects(subject: Subject<LevelObjects, LineReading>, report: Report<LevelCode>): void {
  const file = wholeValue(subject);
  for (const [index, object] of file.objects.entries()) {
    // The line itself could not be read, and has its own diagnostic.
    if (object.class === '') continue;
    checkClass(object.class, ['objects', index, 'class'], report);
    const table = ASSETS_OF_CLASS.get(object.class.toUpperCase())?.toLowerCase() as AssetTable | undefined;
    if (!table || subject.reading?.isDamaged([table]) || file[table][object.data] !== undefined) continue;
    const path = ['objects', index, 'data'];
    reportAsset(report, object.data, file[table].length, table, path);
  }
  checkBehaviour(subject, report);
  const [first, ...others] = [...file.objects.keys()].filter((index) => isPlayer(file.objects[index] as LevelObject));
  const difficultiesAt = (index = -1): string[] => difficultiesOf(file.objects[index]?.difficulty);
  const taken = new Set(difficultiesAt(first));
  for (const index of others) {
    // Each difficulty may have a start of its own.
    const isSecond = difficultiesAt(index).some((difficulty) => taken.has(difficulty));
    for (const difficulty of difficultiesAt(index)) taken.add(difficulty);
    if (!isSecond) continue;
    report.warning(
      'dark-forces/player-count',
      ['objects', index],
      'This is a second player, but the game supports only one.',
      {
        hint: 'Remove one of them.',
        related: [{ where: ['objects', first ?? 0], message: 'The first player.' }],
      },
    );
  }
  const { text, unread } = subject.document;
  const mayBeUnread = unread.some(({ start, end }) => /PLAYER|^CLASS/i.test(text.slice(start, end)));
  if (first === undefined && subject.has(['objects']) && !mayBeUnread) {
    const hint = 'Add an object of class SPIRIT with LOGIC: PLAYER and EYE: TRUE.';
    report.warning('dark-forces/player-count', ['objects'], 'No object is the player, so the level cannot start.', {
      hint,
    });
  }
}

/** Reports the objects that no sector of their level contains. */
export function checkPlacement(
  objects: Document<LevelObjects>,
  file: Frozen<LevelObjects>,
  level: Document<Level>,
): Diagnostic[] {
  const plan = planOf(level);
  if (plan.some(({ isDamaged }) => isDamaged)) return [];
  const finder = new SectorFinder(plan);
  return diagnose<LevelObjects, MapCode>(objects, (report) => {
    for (const [index, object] of file.objects.entries()) {
      const position = positionOf(object);
      if (object.class === '' || finder.holding(position) !== undefined) continue;
      const near = finder.around(position);
      const sector = plan[near ?? -1];
      const hint = sector
        ? `To put the object in sector ${near}, use a Y from ${0 - sector.ceiling} to ${0 - sector.floor}.`
        : 'Move it inside the walls of a sector.';
      report.warning(
        'map/object-outside',
        ['objects', index, 'position'],
        'The object is in no sector, so the game drops it.',
        { hint },
      );
    }
  });
}
