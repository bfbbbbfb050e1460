import type { Frozen, RenderOptions } from '@fl/core';
import { defineFormat, type FormatWith, type Subject, type SymbolPlan } from '@fl/core/format';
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
import { asSymbol, usesInLevel, usesInObjects } from './assets/uses';
import { infLines, levLines, oLines } from './layouts';
import { checkLevel } from './level-rules';
import { PATHS, planOf, positionOf, signed16, wholeOf } from './plan';
import { levelPositions, objectPositions, scriptPositions } from './positions';
import { reworded } from './reworded';
import { checkObjects, checkPlacement, isLogic, isPlayer } from './rules';
import type { Level, LevelObjects, LevelScripts } from './schema';
import { checkScripts } from './scripts/check-inf';
import { resolveScripts } from './scripts/resolve-inf';
import { resolveObjects } from './scripts/resolve-o';
import type { ResolvedObjects, ResolvedScripts } from './scripts/resolved';
import { slotInObjects, slotInScripts } from './scripts/slots';
import { symbolsOfScripts } from './scripts/symbols';
import { asTheGameReads } from './scripts/unread-lines';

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
    const [file, finder] = [wholeOf(beside), new SectorFinder(sectors)];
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
  symbols: (subject) => [...sectorNames(subject), ...usesInLevel(subject).map(asSymbol)],
  resolve: (subject) => resolveLevel(wholeValue(subject)),
  counts: ({ document, value }) => ({ ...countPlan(planOf(document)), textures: value.textures?.length ?? 0 }),
  render: renderLevel,
});

/** The objects of a Dark Forces level: `.O`. */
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

/** The scripts of a Dark Forces level: `.INF`. */
export const inf: FormatWith<
  'stringify' | 'resolve' | 'symbols' | 'counts',
  LevelScripts,
  Frozen<ResolvedScripts>
> = defineFormat({
  id: 'inf',
  title: 'Dark Forces scripts',
  extensions: ['.inf'],
  ...infLines,
  syntax: reworded(infLines.syntax, asTheGameReads),
  idKeys: ['name'],
  positions: scriptPositions,
  detect: detectByFirstWord('INF', { isExtensionShared: true }),
  check: checkScripts,
  symbols: symbolsOfScripts,
  slotAt: (subject, offset) => slotInScripts(subject.document.text, offset) ?? infLines.slotAt(subject, offset),
  resolve: resolveScripts,
  counts: ({ value }) => ({ items: value.items?.length ?? 0 }),
});
