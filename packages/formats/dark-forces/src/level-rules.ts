import type { Frozen } from '@fl/core';
import { type Subject, show } from '@fl/core/format';
import {
  checkDarkForcesRanges,
  checkIndex,
  checkPlan,
  checkSteps,
  hasSectorFlag,
  type LineReading,
  type MapCode,
  type Report,
  wholeValue,
} from '@fl/tfem/internal';
import type { Code } from './codes';
import { PATHS, planOf, signed16 } from './plan';
import type { Level, LevelSector } from './schema';

type LevelReport = Report<Code | MapCode>;

const WALL_TEXTURES = ['mid', 'top', 'bot', 'sign'] as const;
/** The game reads two integers, so 2.10 is another version. */
const LOADED_VERSION = /^0*2\.0*1(?!\d)/;

function checkHeader({ version, music }: Subject<Level, LineReading>['value'], report: LevelReport): void {
  if (version !== undefined && !LOADED_VERSION.test(version)) {
    const message = `The version is ${show(version)}, but the game loads only LEV 2.1.`;
    report.error('dark-forces/wrong-version', ['version'], message, { suggestion: '2.1' });
  }
  if (music === '') {
    const message = 'MUSIC has no file name, so the game reads this line as PARALLAX and fails to load the level.';
    report.error('level/bad-line', ['music'], message, { hint: 'Delete the line, or write any name after MUSIC.' });
  }
}

function checkTextureIndices(subject: Subject<Level, LineReading>, report: LevelReport): void {
  const { textures, sectors } = wholeValue(subject);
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
  }
}

export function checkLevel(subject: Subject<Level, LineReading>, report: LevelReport): void {
  const { textures, sectors } = wholeValue(subject);
  const sectorAt = (index: number) => sectors[index] as Frozen<LevelSector>;
  const plan = planOf(subject.document);
  checkHeader(subject.value, report);
  checkPlan(plan, PATHS, report, { isDarkForces: true, checksNames: false });
  checkTextureIndices(subject, report);
  checkSteps(plan, PATHS, report, {
    keys: { top: 'top', bot: 'bot' },
    lacksTexture(sector, wall, part) {
      const index = sectorAt(sector).walls[wall]?.[part].index ?? -1;
      return index === -1 || textures[index]?.toLowerCase() === '<notexture>';
    },
    hasFlag: (sector, name) => hasSectorFlag('Dark Forces', sectorAt(sector).flags, name),
  });
  checkDarkForcesRanges(plan, PATHS, report, {
    code: 'dark-forces/engine-limit',
    lightKey: 'light',
    numbersOf(index) {
      const sector = sectorAt(index);
      return {
        heights: (['floorAltitude', 'ceilingAltitude', 'secondAltitude'] as const).map((key) => [sector[key], [key]]),
        ambient: [sector.ambient, ['ambient']],
        lights: sector.walls.map(({ light }) => signed16(light)),
      };
    },
  });
}
