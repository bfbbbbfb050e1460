import type { Frozen, RenderOptions } from '@fl/core';
import { defineFormat, type FormatWith, type Subject } from '@fl/core/format';
import {
  companionOf,
  countPlan,
  type DrawnObject,
  detectByFirstWord,
  drawPlan,
  type LineReading,
  problemsByItem,
  SectorFinder,
  stemOf,
  wholeValue,
} from '@fl/tfem/internal';
import { infLines, levLines, oLines } from './layouts';
import { checkLevel } from './level-rules';
import { PATHS, planOf, positionOf, signed16, wholeOf } from './plan';
import { levelPositions, objectPositions, scriptPositions } from './positions';
import { referencesOf } from './references';
import { checkObjects, checkPlacement, checkScripts, isLogic, isPlayer } from './rules';
import type { Level, LevelObjects, LevelScripts } from './schema';

function resolveLevel(level: Frozen<Level>): Frozen<Level> {
  return {
    ...level,
    textures: level.textures.map((name) => name || 'DEFAULT.BM'),
    sectors: level.sectors.map((sector) => ({
      ...sector,
      walls: sector.walls.map((wall) => ({ ...wall, light: signed16(wall.light) })),
    })),
  };
}

function renderLevel(subject: Subject<Level, LineReading>, { project, layer }: RenderOptions): string {
  const { document } = subject;
  const sectors = planOf(document);
  const beside = companionOf(project, document.path, o);
  let objects: DrawnObject[] = [];
  if (beside) {
    const [file, finder] = [wholeOf(beside), new SectorFinder(sectors)];
    const problems = problemsByItem([...beside.diagnostics, ...checkPlacement(beside, file, document)], 'objects');
    objects = file.objects.map((object, index) => ({
      position: positionOf(object),
      sector: finder.holding(positionOf(object)) ?? finder.around(positionOf(object)),
      label: String(object.sequence?.find(({ key }) => isLogic(key))?.value ?? object.class),
      isPlayer: isPlayer(object),
      problems: problems.get(index),
    }));
  }
  const title = subject.value.levelName ?? 'Level';
  return drawPlan({ title, sectors, objects, diagnostics: document.diagnostics, paths: PATHS, layer });
}

/** The geometry of a Dark Forces level: `.LEV`. */
export const lev: FormatWith<
  'stringify' | 'resolve' | 'symbols' | 'counts' | 'render',
  Level,
  Frozen<Level>
> = defineFormat({
  id: 'lev',
  title: 'Dark Forces level',
  extensions: ['.lev'],
  ...levLines,
  idKeys: ['name'],
  positions: levelPositions,
  detect: detectByFirstWord('LEV'),
  check: checkLevel,
  symbols: ({ value, document }) =>
    (value.sectors ?? []).flatMap((sector, index) =>
      sector?.name
        ? [
            {
              role: 'definition' as const,
              kind: 'sector',
              name: sector.name,
              scope: stemOf(document.path),
              path: ['sectors', index, 'name'],
            },
          ]
        : [],
    ),
  resolve: (subject) => resolveLevel(wholeValue(subject)),
  counts: ({ document, value }) => ({ ...countPlan(planOf(document)), textures: value.textures?.length ?? 0 }),
  render: renderLevel,
});

/** The objects of a Dark Forces level: `.O`. */
export const o: FormatWith<'stringify' | 'resolve' | 'counts', LevelObjects, Frozen<LevelObjects>> = defineFormat({
  id: 'o',
  title: 'Dark Forces objects',
  extensions: ['.o'],
  ...oLines,
  idKeys: [],
  positions: objectPositions,
  detect: detectByFirstWord('O|PODS|SPRS|FMES', { isExtensionShared: true }),
  check: checkObjects,
  resolve(subject) {
    const file = wholeValue(subject);
    const objects = file.objects.filter((object) => object.class !== '');
    return { ...file, objects: objects.map((object) => ({ yaw: 0, roll: 0, difficulty: 0, sequence: [], ...object })) };
  },
  counts(subject) {
    const file = wholeValue(subject);
    return Object.fromEntries(
      (['objects', 'pods', 'sprites', 'frames', 'sounds'] as const).map((key) => [key, file[key].length]),
    );
  },
});

/** The scripts of a Dark Forces level: `.INF`. */
export const inf: FormatWith<'stringify' | 'symbols' | 'counts', LevelScripts> = defineFormat({
  id: 'inf',
  title: 'Dark Forces scripts',
  extensions: ['.inf'],
  ...infLines,
  idKeys: ['name'],
  positions: scriptPositions,
  detect: detectByFirstWord('INF', { isExtensionShared: true }),
  check: checkScripts,
  symbols: (subject) =>
    referencesOf(wholeValue(subject)).map(({ name, path, within }) => ({
      role: 'reference' as const,
      kind: 'sector',
      name,
      scope: stemOf(subject.document.path),
      path,
      within,
    })),
  counts: ({ value }) => ({ items: value.items?.length ?? 0 }),
});
