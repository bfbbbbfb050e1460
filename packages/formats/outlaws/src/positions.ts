import type { PositionRule, Positions } from '@fl/core/format';
import type { Level } from './schema';

const SECTOR = 'sectors[*]';
const WALL = `${SECTOR}.walls[*]`;
const SURFACES = [
  ...['floorTexture', 'ceilingTexture', 'floorOverlay', 'ceilingOverlay'].map((part) => `${SECTOR}.${part}`),
  `${SECTOR}.floorOffsets[*].texture`,
  ...['mid', 'top', 'bot', 'overlay'].map((part) => `${WALL}.${part}`),
];

/** Objects and scripts refer to sectors and walls by id, so no other file depends on these positions. */
export const levelPositions: Positions<Level> = {
  rules: [
    ...SURFACES.map((surface) => ({ at: `${surface}.index`, into: 'textures', none: -1 })),
    { at: `${SECTOR}.palette`, into: 'palettes' },
    { at: `${SECTOR}.colormap`, into: 'colormaps' },
    { at: `${SECTOR}.verticalAdjoin`, into: 'sectors', none: -1 },
    { at: `${WALL}.v1`, into: `${SECTOR}.vertices` },
    { at: `${WALL}.v2`, into: `${SECTOR}.vertices` },
    ...wallRules(WALL, 'adjoin', 'mirror'),
    ...wallRules(WALL, 'dualAdjoin', 'dualMirror'),
    ...wallRules(`${SECTOR}.floorSlope`, 'sector', 'wall'),
    ...wallRules(`${SECTOR}.ceilingSlope`, 'sector', 'wall'),
  ],
};

/** Two keys that name a wall together. Neither means anything without the other. */
function wallRules(at: string, sector: string, wall: string): PositionRule[] {
  return [
    { at: `${at}.${sector}`, into: 'sectors', none: -1, clears: [wall] },
    { at: `${at}.${wall}`, into: `sectors[${sector}].walls`, none: -1, clears: [sector] },
  ];
}
