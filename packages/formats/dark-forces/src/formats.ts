import type { Frozen, RenderOptions } from '@fl/core';
import { defineFormat, type FormatWith, type Subject, type SymbolPlan } from '@fl/core/format';
import {
  companionOf,
  completeValueOf,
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
import { asSymbol, usesInLevel, usesInObjects } from './assets/uses';
import { infLines, levLines, oLines } from './layouts';
import { checkLevel } from './level-rules';
import { PATHS, planOf, positionOf, signed16 } from './plan';
import { levelPositions, objectPositions, scriptPositions } from './positions';
import { checkObjects, checkPlacement, isPlayer } from './rules';
import type { Level, LevelObjects, LevelScripts } from './schema';
import { checkScripts } from './scripts/check-inf';
import { isLogic } from './scripts/o-words';
import { resolveScripts } from './scripts/resolve-inf';
import { resolveObjects } from './scripts/resolve-o';
import type { ResolvedObjects, ResolvedScripts } from './scripts/resolved';
import { slotInObjects, slotInScripts } from './scripts/slots';
import { symbolsOfScripts } from './scripts/symbols';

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

function sectorNames({ value, document }: Subject<Level, LineReading>): SymbolPlan[] {
  const scope = stemOf(document.path);
  return (value.sectors ?? []).flatMap((sector, index) =>
    sector?.name
      ? { role: 'definition', kind: 'sector', name: sector.name, scope, path: ['sectors', index, 'name'] }
      : [],
  );
}

function renderLevel(subject: Subject<Level, LineReading>, { project, layer }: RenderOptions): string {
  const { document } = subject;
  const sectors = planOf(document);
  const beside = companionOf(project, document.path, o);
  let objects: DrawnObject[] = [];
  if (beside) {
    const file = completeValueOf(beside);
    const finder = new SectorFinder(sectors);
    const problems = problemsByItem([...beside.diagnostics, ...checkPlacement(beside, file, document)], 'objects');
    objects = file.objects.map((object, index) => ({
      position: positionOf(object),
      sector: finder.holding(positionOf(object)) ?? finder.around(positionOf(object)),
      label: String(object.sequence?.find(({ key }) => isLogic(key))?.value ?? object.class),
      isPlayer: isPlayer(object),
      source: { file: beside.path, path: ['objects', index] },
      problems: problems.get(index),
    }));
  }
  const title = subject.value.levelName ?? 'Level';
  const { path: file, diagnostics } = document;
  return drawPlan({ title, file, sectors, objects, diagnostics, paths: PATHS, layer });
}

/**
 * The format of a Dark Forces level's geometry (`.LEV`). Y points down, as in the file.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { lev } from '@fl/dark-forces';
 *
 * const level = lev.parse(readFileSync('test-corpus/force-engine/depot/DEPOT.LEV'));
 * const edited = level.edit(({ sectors }) => {
 *   sectors[1].ambient = 12;
 * });
 * console.log(edited.value.sectors[1].name, edited.value.sectors[1].ambient);
 * // → lift 12
 * ```
 */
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
  symbols: (subject) => [...sectorNames(subject), ...usesInLevel(subject).map(asSymbol)],
  resolve: (subject) => resolveLevel(wholeValue(subject)),
  counts: ({ document, value }) => ({ ...countPlan(planOf(document)), textures: value.textures?.length ?? 0 }),
  render: renderLevel,
});

/**
 * The format of a Dark Forces level's objects (`.O`). `resolve` adds the logics and difficulties of each object.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { o } from '@fl/dark-forces';
 *
 * const { objects } = o.resolve(o.parse(readFileSync('test-corpus/force-engine/depot/DEPOT.O')));
 * console.log(objects.find(({ isEye }) => isEye).logics[0].kind);
 * // → player
 * ```
 */
export const o: FormatWith<
  'stringify' | 'resolve' | 'symbols' | 'counts',
  LevelObjects,
  Frozen<ResolvedObjects>
> = defineFormat({
  id: 'o',
  title: 'Dark Forces objects',
  extensions: ['.o'],
  ...oLines,
  idKeys: [],
  positions: objectPositions,
  detect: detectByFirstWord('O|PODS|SPRS|FMES', { isExtensionShared: true }),
  check: checkObjects,
  symbols: (subject) => usesInObjects(subject).map(asSymbol),
  slotAt: (subject, offset) => slotInObjects(subject.document.text, offset) ?? oLines.slotAt(subject, offset),
  resolve: resolveObjects,
  counts(subject) {
    const file = wholeValue(subject);
    return Object.fromEntries(
      (['objects', 'pods', 'sprites', 'frames', 'sounds'] as const).map((key) => [key, file[key].length]),
    );
  },
});

/**
 * The format of a Dark Forces level's scripts (`.INF`). `resolve` adds the elevators, triggers and teleporters that
 * the game loads.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { inf } from '@fl/dark-forces';
 *
 * const { elevators } = inf.resolve(inf.parse(readFileSync('test-corpus/force-engine/depot/DEPOT.INF')));
 * console.log(elevators[0].sector);
 * // → lift
 * ```
 */
export const inf: FormatWith<
  'stringify' | 'resolve' | 'symbols' | 'counts',
  LevelScripts,
  Frozen<ResolvedScripts>
> = defineFormat({
  id: 'inf',
  title: 'Dark Forces scripts',
  extensions: ['.inf'],
  ...infLines,
  idKeys: ['name'],
  positions: scriptPositions,
  detect: detectByFirstWord('INF', { isExtensionShared: true }),
  check: checkScripts,
  symbols: symbolsOfScripts,
  slotAt: (subject, offset) => slotInScripts(subject.document.text, offset) ?? infLines.slotAt(subject, offset),
  resolve: resolveScripts,
  counts: ({ value }) => ({ items: value.items?.length ?? 0 }),
});
