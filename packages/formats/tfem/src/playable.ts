// What a valid map still needs in order to be playable.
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

/** The maximum that the Outlaws editor LawMaker accepts. The minimum is 0. */
const PHYSICS_LIMITS = { friction: 1, elasticity: 4 };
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

/** Reports a friction or elasticity that is out of range for Outlaws. */
export function checkPhysicsValue<C extends string>(
  report: Report<C>,
  code: C,
  name: keyof typeof PHYSICS_LIMITS,
  value: number,
  path: Path,
): void {
  const most = PHYSICS_LIMITS[name];
  if (value >= 0 && value <= most) return;
  const message = `The ${name} is ${value}, which the LawMaker editor rejects. Objects in the sector may move incorrectly.`;
  report.warning(code, path, message, { hint: `Use a number from 0 to ${most}.` });
}

function checkPhysics({ Physics }: Sound<Sector>, path: Path, report: Report<Code>): void {
  const { Friction = 0, Elasticity = 0 } = Physics ?? {};
  checkPhysicsValue(report, 'tfem/engine-limit', 'friction', Friction, [...path, 'Physics', 'Friction']);
  checkPhysicsValue(report, 'tfem/engine-limit', 'elasticity', Elasticity, [...path, 'Physics', 'Elasticity']);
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
