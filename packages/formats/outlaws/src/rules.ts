import type { Document, Frozen, Path } from '@fl/core';
import { type Subject, show } from '@fl/core/format';
import {
  checkHinge,
  checkIndex,
  checkPhysicsValue,
  checkPlan,
  checkSteps,
  completeValueOf,
  hasSectorFlag,
  type LineReading,
  type MapCode,
  type Report as ReportOf,
} from '@fl/tfem/internal';
import type { Code } from './code';
import { foldId, isId } from './ids';
import { hasFlag, isDamaged, PATHS, planOf, SLOPES } from './plan';
import type { Level, LevelObjects, LevelSector } from './schema';

type Report = ReportOf<Code | MapCode>;

const FLAT_TEXTURES = ['floorTexture', 'ceilingTexture', 'floorOverlay', 'ceilingOverlay'] as const;
const WALL_TEXTURES = ['mid', 'top', 'bot', 'overlay'] as const;

function checkIds(items: readonly { readonly id: string }[], list: Path, what: string, report: Report): void {
  const seen = new Map<string, number>();
  for (const [index, { id }] of items.entries()) {
    // Its line could not be read, and has its own diagnostic.
    if (id === '') continue;
    const folded = foldId(id);
    const first = seen.get(folded);
    if (!isId(id)) {
      const message = `The id ${show(id)} is not a 32-bit hexadecimal number, so the game cannot read it as written.`;
      report.error('outlaws/bad-id', [...list, index, 'id'], message, {
        hint: 'Use up to 8 characters from 0 to 9 and A to F.',
      });
    } else if (first === undefined) seen.set(folded, index);
    else {
      const message = `The id ${show(id)} is already used by ${what} ${first}, so a reference to it finds only one of the two.`;
      report.warning('outlaws/duplicate-id', [...list, index, 'id'], message, {
        hint: 'Give one of them an unused id.',
        related: [{ where: [...list, first, 'id'], message: 'First used here.' }],
      });
    }
  }
}

function checkIndices(level: Document<Level>, report: Report): void {
  const file = completeValueOf(level);
  const sizeOf = (key: 'textures' | 'palettes' | 'colormaps' | 'sectors'): number =>
    isDamaged(level, key) ? Infinity : file[key].length;
  const textures = sizeOf('textures');
  const palettes = sizeOf('palettes');
  const colormaps = sizeOf('colormaps');
  const sectors = sizeOf('sectors');
  for (const [index, sector] of file.sectors.entries()) {
    // The authored value does not have the lines that could not be read, which `sector` fills with zeros.
    const written = level.value.sectors?.[index] as Partial<Frozen<LevelSector>>;
    const check = (value: number | undefined, size: number, what: string, ...steps: Path) =>
      checkIndex(report, value, size, what, () => ['sectors', index, ...steps]);
    check(written.palette, palettes, 'palette', 'palette');
    check(written.colormap, colormaps, 'colour map', 'colormap');
    check(written.verticalAdjoin, sectors, 'sector', 'verticalAdjoin');
    for (const key of FLAT_TEXTURES) check(written[key]?.index, textures, 'texture', key, 'index');
    for (const [at, { texture }] of sector.floorOffsets.entries()) {
      check(texture.index, textures, 'texture', 'floorOffsets', at, 'texture', 'index');
    }
    for (const [at, wall] of sector.walls.entries()) {
      for (const key of WALL_TEXTURES) check(wall[key].index, textures, 'texture', 'walls', at, key, 'index');
    }
  }
}

function checkSlopes(level: Document<Level>, sector: Frozen<LevelSector>, index: number, report: Report): void {
  for (const { key, side, keyword, bit } of SLOPES) {
    const slope = sector[key];
    const path = ['sectors', index, key];
    if (slope)
      checkHinge(planOf(level), [slope.sector, slope.wall], report, [
        [...path, 'sector'],
        [...path, 'wall'],
      ]);
    if (isDamaged(level, 'sectors', index)) continue;
    if (hasFlag(sector, bit) && !slope) {
      const message = `The flag for a sloped ${side} (bit ${bit}) is set, but the sector has no ${keyword} line, so the ${side} stays flat.`;
      const hint = `Add a ${keyword} line, or subtract ${2 ** bit} from the first number of FLAGS.`;
      report.warning('outlaws/slope-flag', ['sectors', index, 'flags', 0], message, { hint });
    } else if (!hasFlag(sector, bit) && slope && slope.sector >= 0) {
      const message = `The sector has a ${keyword} line, but bit ${bit} of its flags is not set, so the ${side} stays flat.`;
      report.warning('outlaws/slope-flag', path, message, { hint: `Add ${2 ** bit} to the first number of FLAGS.` });
    }
  }
}

export function checkLevel({ document }: Subject<Level, LineReading>, report: Report): void {
  const { sectors } = completeValueOf(document);
  checkPlan(planOf(document), PATHS, report, { isDarkForces: false });
  checkIndices(document, report);
  checkSteps(planOf(document), PATHS, report, {
    keys: { top: 'top', bot: 'bot' },
    lacksTexture: (sector, wall, part) => sectors[sector]?.walls[wall]?.[part].index === -1,
    hasFlag: (sector, name) => hasSectorFlag('Outlaws', sectors[sector]?.flags ?? [], name),
  });
  checkIds(sectors, ['sectors'], 'sector', report);
  for (const [index, sector] of sectors.entries()) {
    checkIds(sector.walls, ['sectors', index, 'walls'], 'wall', report);
    checkSlopes(document, sector, index, report);
    for (const key of ['friction', 'elasticity'] as const) {
      checkPhysicsValue(report, 'outlaws/physics-range', key, sector[key], ['sectors', index, key]);
    }
  }
}

export function checkObjects({ document }: Subject<LevelObjects, LineReading>, report: Report): void {
  checkIds(completeValueOf(document).objects, ['objects'], 'object', report);
}
