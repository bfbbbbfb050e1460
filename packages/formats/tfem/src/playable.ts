// What a sound map still needs to be played as it was meant.
import type { Path } from '@fl/core';
import type { Sound } from '@fl/core/format';
import type { Code } from './codes';
import { featureSetOf } from './features';
import type { PlanSector } from './plan/plan';
import { checkDarkForcesRanges, checkSteps } from './plan/rendering';
import { PATHS } from './plan-of';
import type { Report } from './report';
import type { MapObject, Sector, TfemMap } from './schema';

const STEP_KEYS = { top: 'TextureTop', bot: 'TextureBot' } as const;

/** The most that Outlaws' editor LawMaker accepts. The least is 0. */
const PHYSICS_LIMITS = [
  ['Friction', 1],
  ['Elasticity', 4],
] as const;
const HARDEST = 3;

/** Outlaws knows the player by its class, and Dark Forces by its logic. */
export function isPlayer({ Class, Logic = [] }: Sound<MapObject> = {}): boolean {
  return [Class, ...Logic.map((logic) => logic?.Name)].some((name) => /^player\b/i.test(name ?? ''));
}

function checkPlayer({ Sectors = [] }: Sound<TfemMap>, report: Report<Code>): void {
  if (Sectors.length === 0 || Sectors.some((sector) => sector?.Objects?.some((object) => isPlayer(object)))) return;
  report.warning('tfem/no-player', ['Sectors'], 'No object is the player, so the level cannot start.', {
    hint: 'Add Object { Class: SPIRIT; Logic { Name: PLAYER } } to a sector, with a Position inside it.',
  });
}

function checkPhysics({ Physics }: Sound<Sector>, path: Path, report: Report<Code>): void {
  for (const [key, most] of PHYSICS_LIMITS) {
    const value = Physics?.[key] ?? 0;
    if (value >= 0 && value <= most) continue;
    const message = `${key} is ${value}, which the Outlaws editor LawMaker rejects. Objects in the sector may move incorrectly.`;
    report.warning('tfem/engine-limit', [...path, 'Physics', key], message, {
      hint: `Use a number from 0 to ${most}.`,
    });
  }
}

function checkDifficulties({ Objects = [] }: Sound<Sector>, path: Path, report: Report<Code>): void {
  for (const [at, { Difficulty = 0 } = {}] of Objects.entries()) {
    if (Difficulty <= HARDEST) continue;
    const message = `The hardest difficulty is ${HARDEST}, so an object of difficulty ${Difficulty} never appears.`;
    report.warning('tfem/engine-limit', [...path, 'Objects', at, 'Difficulty'], message, {
      hint: `Use a number from -${HARDEST} to ${HARDEST}.`,
    });
  }
}

/** Checks the player, steps, and the ranges of the game that the map is for. */
export function checkPlayable(map: Sound<TfemMap>, plan: readonly PlanSector[], report: Report<Code>): void {
  const { Sectors = [], Textures = [] } = map;
  const featureSet = featureSetOf(map);
  // How a multiplayer level of Outlaws places its players is not known.
  if (featureSet !== 'Outlaws' && !plan.some(({ isDamaged }) => isDamaged)) checkPlayer(map, report);
  // A map with no textures at all is a sketch.
  if (Textures.length > 0) {
    checkSteps(plan, PATHS, report, {
      keys: STEP_KEYS,
      lacksTexture(sector, wall, part) {
        const index = Sectors[sector]?.Walls?.[wall]?.[STEP_KEYS[part]]?.Index ?? -1;
        return index === -1 || Textures[index]?.toLowerCase() === '<notexture>';
      },
      hasFlag: (sector, name) => Sectors[sector]?.Flags?.[name] === true,
    });
  }
  for (const [index, sector = {}] of Sectors.entries()) {
    if (featureSet === 'Outlaws') checkPhysics(sector, ['Sectors', index], report);
    else checkDifficulties(sector, ['Sectors', index], report);
  }
  if (featureSet !== 'Dark Forces') return;
  checkDarkForcesRanges(plan, PATHS, report, {
    code: 'tfem/engine-limit',
    lightKey: 'Light',
    numbersOf(index) {
      const { Floor, Ceiling, Lighting, Walls = [] } = Sectors[index] ?? {};
      return {
        heights: [
          [Floor?.Height ?? 0, ['Floor', 'Height']],
          [Ceiling?.Height ?? 0, ['Ceiling', 'Height']],
          [Floor?.HeightOffset ?? 0, ['Floor', 'HeightOffset']],
        ],
        ambient: [Lighting?.Ambient ?? 0, ['Lighting', 'Ambient']],
        lights: Walls.map((wall) => wall?.Light ?? 0),
      };
    },
  });
}
