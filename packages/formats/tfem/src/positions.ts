import type { PositionRule, Positions } from '@fl/core/format';
import { ASSETS_OF_CLASS, WALL_TEXTURES } from './rules';
import type { TfemMap } from './schema';

const SECTOR = 'Sectors[*]';
const WALL = `${SECTOR}.Walls[*]`;
const OBJECT = `${SECTOR}.Objects[*]`;
const FLATS = [`${SECTOR}.Floor`, `${SECTOR}.Ceiling`];
const SURFACES = [
  ...FLATS.flatMap((flat) => [`${flat}.Texture`, `${flat}.Overlay`]),
  `${SECTOR}.Floor.Offsets[*].Texture`,
  ...WALL_TEXTURES.map((part) => `${WALL}.${part}`),
];

/** Two keys that name a wall together. Neither means anything without the other. */
function wallRules(at: string, sector: string, wall: string, others: string[] = []): PositionRule[] {
  return [
    { at: `${at}.${sector}`, into: 'Sectors', none: -1, clears: [wall] },
    { at: `${at}.${wall}`, into: `Sectors[${sector}].Walls`, none: -1, clears: [sector, ...others] },
  ];
}

export const positions: Positions<TfemMap> = {
  rules: [
    ...SURFACES.map((surface) => ({ at: `${surface}.Index`, into: 'Textures', none: -1 })),
    { at: `${SECTOR}.Lighting.Palette`, into: 'Header.Palettes', fallback: 0 },
    { at: `${SECTOR}.Lighting.Colormap`, into: 'Header.Colormaps', fallback: 0 },
    { at: `${SECTOR}.VerticalAdjoin`, into: 'Sectors', none: -1 },
    { at: `${WALL}.Indices[*]`, into: `${SECTOR}.Vertices` },
    ...wallRules(WALL, 'Adjoin', 'Mirror', ['Walk']),
    ...wallRules(WALL, 'DAdjoin', 'DMirror'),
    ...FLATS.flatMap((flat) => wallRules(`${flat}.Slope`, 'Sector', 'Wall')),
    { at: `${WALL}.Walk`, into: 'Sectors', none: -1, isIgnored: true },
    { at: `${OBJECT}.SectorHint`, into: 'Sectors', none: -1, isIgnored: true },
    ...[...ASSETS_OF_CLASS].flatMap(([name, list]): PositionRule[] =>
      list ? [{ at: `${OBJECT}.Data`, into: list, when: { key: 'Class', is: name }, fallback: 0 }] : [],
    ),
  ],
};
