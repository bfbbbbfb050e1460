import type { Diagnostic, Document, Frozen, Path } from '@fl/core';
import { diagnose, type Subject, show } from '@fl/core/format';
import {
  ASSETS_OF_CLASS,
  checkClass,
  checkIndex,
  checkPlan,
  type LineReading,
  type MapCode,
  type Report,
  reportAsset,
  SectorFinder,
  wholeValue,
} from '@fl/tfem/internal';
import type { Code } from './codes';
import { PATHS, planOf, positionOf } from './plan';
import type { Level, LevelObject, LevelObjects, LevelScripts, LevelSector } from './schema';

type LevelCode = Code | MapCode;
type AssetTable = 'pods' | 'sprites' | 'frames' | 'sounds';

/** The game keeps positions in 16.16 fixed point, and the lengths of walls in eighths. */
const FURTHEST = 32_768;
const LONGEST_WALL = FURTHEST / 8;
const MOST_ITEMS = 512;

function checkLimits(
  { vertices, walls, floorAltitude, ceilingAltitude }: Frozen<LevelSector>,
  path: Path,
  report: Report<LevelCode>,
): void {
  const isFar = (value: number): boolean => Math.abs(value) >= FURTHEST;
  const far = (...steps: Path): void => {
    const message = `This is ${FURTHEST} or more from the origin, where the original game's numbers wrap round.`;
    report.warning('dark-forces/engine-limit', [...path, ...steps], message, { hint: 'Move it closer to the origin.' });
  };
  if (isFar(floorAltitude)) far('floorAltitude');
  if (isFar(ceilingAltitude)) far('ceilingAltitude');
  const vertex = vertices.findIndex((point) => point.some(isFar));
  if (vertex >= 0) {
    far('vertices', vertex);
    return;
  }
  for (const [at, { left, right }] of walls.entries()) {
    const [from, to] = [vertices[left], vertices[right]];
    const length = from && to ? Math.hypot((from[0] ?? 0) - (to[0] ?? 0), (from[1] ?? 0) - (to[1] ?? 0)) : 0;
    if (length < LONGEST_WALL) continue;
    const message = `The wall is ${Math.round(length)} long. From ${LONGEST_WALL} on, the original game draws its texture wrongly.`;
    report.warning('dark-forces/engine-limit', [...path, 'walls', at], message, { hint: 'Split the wall.' });
  }
}

export function checkLevel(subject: Subject<Level, LineReading>, report: Report<LevelCode>): void {
  const { version } = subject.value;
  const { textures, sectors } = wholeValue(subject);
  if (version !== undefined && Number.parseFloat(version) !== 2.1) {
    report.error(
      'dark-forces/wrong-version',
      ['version'],
      `The game loads only LEV 2.1, and this is ${show(version)}.`,
      {
        suggestion: '2.1',
      },
    );
  }
  checkPlan(planOf(subject.document), PATHS, report, { isDarkForces: true });
  const count = subject.reading?.isDamaged(['textures']) ? Infinity : textures.length;
  for (const [index, sector] of sectors.entries()) {
    const path = ['sectors', index];
    for (const key of ['floorTexture', 'ceilingTexture'] as const) {
      if (!subject.value.sectors?.[index]?.[key]) continue;
      checkIndex(report, sector[key].index, count, 'texture', () => [...path, key, 'index']);
    }
    for (const [at, wall] of sector.walls.entries()) {
      for (const key of WALL_TEXTURES)
        checkIndex(report, wall[key].index, count, 'texture', () => [...path, 'walls', at, key, 'index']);
    }
    checkLimits(sector, path, report);
  }
}

const WALL_TEXTURES = ['mid', 'top', 'bot', 'sign'] as const;

export const isLogic = (key: string): boolean => key === 'LOGIC' || key === 'TYPE';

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
  const [first, ...others] = [...file.objects.keys()].filter((index) => isPlayer(file.objects[index] as LevelObject));
  for (const index of others) {
    report.warning(
      'dark-forces/player-count',
      ['objects', index],
      'This is a second player, and the game has room for one.',
      {
        hint: 'Remove one of them.',
        related: [{ where: ['objects', first ?? 0], message: 'The first.' }],
      },
    );
  }
  if (first === undefined && file.objects.length > 0 && subject.document.unread.length === 0) {
    const hint = 'Add a SPIRIT with LOGIC: PLAYER and EYE: TRUE.';
    report.warning('dark-forces/player-count', ['objects'], 'No object is the player, so the level cannot start.', {
      hint,
    });
  }
}

export function checkScripts(
  { value: { items = [] } }: Subject<LevelScripts, LineReading>,
  report: Report<LevelCode>,
): void {
  if (items.length <= MOST_ITEMS) return;
  const message = `The original game has room for ${MOST_ITEMS} items, and the file has ${items.length}.`;
  report.warning('dark-forces/engine-limit', ['items', MOST_ITEMS], message, {
    hint: 'Merge or remove some, or require The Force Engine.',
  });
}

/** Reports the objects that no sector of their level holds. */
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
        ? `Sector ${near} is there, for a Y from ${0 - sector.ceiling} to ${0 - sector.floor}.`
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
