// Geometry that loads, but that the game cannot draw as it was meant.
import type { Path } from '@fl/core';
import type { Report } from '../report';
import type { MapCode, PlanPaths } from './check';
import { type PlanSector, wallLength } from './plan';

/** How a format stores the textures of its steps. */
export interface StepTextures {
  /** The keys of a wall's textures above and below an opening. */
  keys: { top: string; bot: string };
  lacksTexture(sector: number, wall: number, part: 'top' | 'bot'): boolean;
  hasFlag(sector: number, name: 'NoWalls' | 'ExteriorAdjoin' | 'PitAdjoin'): boolean;
}

const isLevel = (sector: PlanSector | undefined): sector is PlanSector =>
  sector !== undefined && !sector.isDamaged && !sector.isSloped && sector.floor <= sector.ceiling;

/** Reports the steps above and below openings that have no texture. */
export function checkSteps(
  sectors: readonly PlanSector[],
  paths: PlanPaths,
  report: Report<MapCode>,
  { keys, lacksTexture, hasFlag }: StepTextures,
): void {
  for (const [index, sector] of sectors.entries()) {
    if (!isLevel(sector) || hasFlag(index, 'NoWalls')) continue;
    for (const [at, { adjoin, dualAdjoin }] of sector.walls.entries()) {
      const other = sectors[adjoin];
      if (!isLevel(other) || dualAdjoin !== -1) continue;
      const steps = [
        { part: 'bot', side: 'below', height: other.floor - sector.floor, sky: 'PitAdjoin' },
        { part: 'top', side: 'above', height: sector.ceiling - other.ceiling, sky: 'ExteriorAdjoin' },
      ] as const;
      for (const { part, side, height, sky } of steps) {
        if (height <= 0 || !lacksTexture(index, at, part) || hasFlag(index, sky) || hasFlag(adjoin, sky)) continue;
        const message = `Wall ${at} of sector ${index} has a step ${side} its opening into sector ${adjoin}, but the game has no texture to draw there.`;
        report.warning('map/untextured-step', [paths.sectors, index, paths.walls, at, keys[part]], message, {
          hint: `Set a texture for ${keys[part]}, or give both sectors the same ${part === 'top' ? 'ceiling' : 'floor'} height.`,
        });
      }
    }
  }
}

/** Dark Forces keeps positions in 16.16 fixed point, and the lengths of walls in eighths. */
const FURTHEST = 32_768;
const LONGEST_WALL = FURTHEST / 8;
const BRIGHTEST = 31;

/** The numbers of one sector that are not in its plan, each with its path from the sector. */
export interface SectorNumbers {
  heights: readonly (readonly [number, Path])[];
  ambient: readonly [number, Path];
  /** That of each wall. */
  lights: readonly number[];
}

/** Where a format keeps its numbers, and what it calls one that is too large. */
export interface Ranges<Code> {
  code: Code;
  lightKey: string;
  numbersOf(sector: number): SectorNumbers;
}

function checkFixedPoint(
  sector: PlanSector,
  heights: SectorNumbers['heights'],
  paths: PlanPaths,
  warn: (steps: Path, message: string, hint: string) => void,
): void {
  const isFar = (value: number): boolean => Math.abs(value) >= FURTHEST;
  const far = (steps: Path): void => {
    const message = `This position is ${FURTHEST} or more units from the origin. The original game's numbers overflow at that distance.`;
    warn(steps, message, 'Move it closer to the origin.');
  };
  for (const [height, steps] of heights) if (isFar(height)) far(steps);
  const vertex = sector.vertices.findIndex((point) => point.some(isFar));
  if (vertex >= 0) {
    far([paths.vertices, vertex]);
    return;
  }
  for (const at of sector.walls.keys()) {
    const length = wallLength(sector, at);
    if (length < LONGEST_WALL) continue;
    const message = `The wall is ${Math.round(length)} units long. The original game draws the texture incorrectly on a wall of ${LONGEST_WALL} units or more.`;
    warn([paths.walls, at], message, 'Split the wall.');
  }
}

/** Reports the positions, lengths and light levels that Dark Forces has no room for. Light is reported once. */
export function checkDarkForcesRanges<Code extends string>(
  sectors: readonly PlanSector[],
  paths: PlanPaths,
  report: Report<Code> & Report<MapCode>,
  { code, lightKey, numbersOf }: Ranges<Code>,
): void {
  const badLights: { value: number; path: Path }[] = [];
  for (const [index, sector] of sectors.entries()) {
    const path = [paths.sectors, index];
    const {
      heights,
      ambient: [ambient, ambientPath],
      lights,
    } = numbersOf(index);
    checkFixedPoint(sector, heights, paths, (steps, message, hint) =>
      report.warning(code, [...path, ...steps], message, { hint }),
    );
    // A number beyond 32 bits has its own error.
    if ((ambient < 0 || ambient > BRIGHTEST) && ambient === (ambient | 0))
      badLights.push({ value: ambient, path: [...path, ...ambientPath] });
    for (const [at, value] of lights.entries()) {
      if (Math.abs(value) > BRIGHTEST) badLights.push({ value, path: [...path, paths.walls, at, lightKey] });
    }
  }
  const [first] = badLights;
  if (!first) return;
  const others = badLights.length > 1 ? ` The level has ${badLights.length} such values.` : '';
  const message = `The light value ${first.value} is outside the game's range of light levels, 0 to ${BRIGHTEST}, so it may not look as intended.${others}`;
  report.info('map/light-range', first.path, message, {
    hint: `Use 0 to ${BRIGHTEST} for a sector, and -${BRIGHTEST} to ${BRIGHTEST} for a wall.`,
  });
}
