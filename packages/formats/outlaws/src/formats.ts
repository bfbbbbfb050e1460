import type { Document, Frozen, ProjectView, RenderOptions } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, type Subject, type SymbolPlan } from '@fl/core/format';
import {
  companionOf,
  completeValueOf,
  countPlan,
  type DrawnObject,
  detectByFirstWord,
  drawPlan,
  type LineReading,
  problemsByItem,
  stemOf,
  wholeValue,
} from '@fl/tfem/internal';
import { foldId, NO_SECTOR } from './ids';
import { lvtLines, obtLines } from './layouts';
import { isLvb, lvbSyntax } from './lvb/syntax';
import { checkPlacement, placeObjects } from './placement';
import { hasFlag, PATHS, planOf, SLOPES } from './plan';
import { levelPositions } from './positions';
import { checkLevel, checkObjects } from './rules';
import type { FilledLevel, Level, LevelObjects } from './schema';

type LevelSubject = Subject<Level, LineReading>;
type LevelVerb = 'stringify' | 'resolve' | 'symbols' | 'counts' | 'render';

function resolveLevel(level: Frozen<Level>): Frozen<FilledLevel> {
  const sectors = level.sectors.map((sector) => {
    const resolved = { ...sector };
    for (const { key, bit } of SLOPES) if (!hasFlag(sector, bit) || sector[key]?.sector === -1) delete resolved[key];
    return resolved;
  });
  return { lightSource: [0, 0, 0, 0], ...level, sectors };
}

function drawnObjects(objects: Document<LevelObjects>, level: Document<Level>): DrawnObject[] {
  const problems = problemsByItem([...objects.diagnostics, ...checkPlacement(objects, level)], 'objects');
  const file = completeValueOf(objects);
  return placeObjects(objects, level).map(({ position, parent }, index) => {
    const label = file.objects[index]?.name ?? '';
    return {
      position,
      sector: parent,
      label,
      isPlayer: label.toUpperCase() === 'PLAYER',
      source: { file: objects.path, path: ['objects', index] },
      problems: problems.get(index),
    };
  });
}

function renderLevel({ document, value }: LevelSubject, { project, layer }: RenderOptions): string {
  const beside = companionOf(project, document.path, obt);
  return drawPlan({
    title: value.levelName?.split(/[\\/]/).at(-1) || 'Level',
    file: document.path,
    sectors: planOf(document),
    objects: beside ? drawnObjects(beside, document) : [],
    diagnostics: document.diagnostics,
    paths: PATHS,
    layer,
  });
}

function sectorId(role: SymbolPlan['role'], name: string, file: string, path: SymbolPlan['path']): SymbolPlan[] {
  return name === '' ? [] : [{ role, kind: 'sector-id', name, scope: stemOf(file), path }];
}

/** All that an LVT and an LVB have in common, which is all but their syntax. */
const level = {
  schema: lvtLines.schema,
  idKeys: ['id'],
  positions: levelPositions,
  check: checkLevel,
  symbols: ({ document }: LevelSubject) =>
    completeValueOf(document).sectors.flatMap(({ id }, index) =>
      sectorId('definition', id, document.path, ['sectors', index, 'id']),
    ),
  resolve: (subject: LevelSubject) => resolveLevel(wholeValue(subject)),
  counts: ({ document, value }: LevelSubject) => ({
    ...countPlan(planOf(document)),
    textures: value.textures?.length ?? 0,
  }),
  render: renderLevel,
};

/**
 * The format of an Outlaws level's geometry (`.LVT`). Y points up.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { lvt } from '@fl/outlaws';
 *
 * const level = lvt.parse(readFileSync('test-corpus/outlaws/RANCH.LVT'));
 * console.log(level.value.sectors.find(({ name }) => name === 'WELL').floorY);
 * // → -6
 * ```
 */
export const lvt: FormatWith<LevelVerb, Level, Frozen<FilledLevel>> = defineFormat({
  ...level,
  id: 'lvt',
  title: 'Outlaws level',
  extensions: ['.lvt'],
  syntax: lvtLines.syntax,
  slotAt: lvtLines.slotAt,
  detect: detectByFirstWord('LVT'),
});

/**
 * The binary format of an Outlaws level's geometry (`.LVB`). It has the same value as an LVT. Experimental: its layout
 * was never checked against a real file.
 */
export const lvb: FormatWith<LevelVerb, Level, Frozen<FilledLevel>, Uint8Array> = defineFormat({
  ...level,
  id: 'lvb',
  title: 'Outlaws binary level (experimental)',
  extensions: ['.lvb'],
  syntax: lvbSyntax,
  detect({ name, bytes }) {
    if (name === '') return isLvb(bytes) ? Confidence.content : Confidence.none;
    return name.startsWith('._') ? Confidence.none : Confidence.certain;
  },
});

/**
 * The format of an Outlaws level's objects (`.OBT`).
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { obt } from '@fl/outlaws';
 *
 * const { objects } = obt.parse(readFileSync('test-corpus/outlaws/RANCH.OBT')).value;
 * console.log(objects[0].name);
 * // → PLAYER
 * ```
 */
export const obt: FormatWith<Exclude<LevelVerb, 'render'>, LevelObjects, Frozen<LevelObjects>> = defineFormat({
  id: 'obt',
  title: 'Outlaws objects',
  extensions: ['.obt'],
  ...obtLines,
  idKeys: ['id'],
  detect: detectByFirstWord('OBT'),
  check: checkObjects,
  symbols: ({ document }) =>
    completeValueOf(document).objects.flatMap(({ sector }, index) =>
      foldId(sector) === NO_SECTOR ? [] : sectorId('reference', sector, document.path, ['objects', index, 'sector']),
    ),
  resolve: (subject) => wholeValue(subject),
  counts: ({ value }) => ({ objects: value.objects?.length ?? 0 }),
});

/** The level that an OBT belongs to. Where there are both, the LVT counts. */
export function levelBeside(view: ProjectView, path: string): Document<Level> | undefined {
  return companionOf(view, path, lvt) ?? companionOf(view, path, lvb);
}
