import { type Frozen, type Unchecked, valueAt } from '@fl/core';
import type { PositionRule, Positions, PositionUse } from '@fl/core/format';
import { ASSETS_OF_CLASS, foldSectorName } from '@fl/tfem/internal';
import { referencesOf } from './references';
import type { Level, LevelObjects, LevelScripts } from './schema';
import { itemsInValue } from './scripts/items';
import { integerIn } from './scripts/words';
import { stopUses } from './stops';

const WALL = 'sectors[*].walls[*]';
const SURFACES = [
  'sectors[*].floorTexture',
  'sectors[*].ceilingTexture',
  ...['mid', 'top', 'bot', 'sign'].map((part) => `${WALL}.${part}`),
];

/** The walls that an INF names. Of the sectors with one name, the first counts. */
function wallUses(scripts: Frozen<LevelScripts>, level: Unchecked<Level>): PositionUse[] {
  const sectors = Array.isArray(level.sectors) ? level.sectors : [];
  const names = sectors.map((sector) => foldSectorName(String(valueAt(sector, ['name']))));
  return referencesOf(itemsInValue(scripts)).flatMap(({ name, wall }) => {
    if (!wall?.path) return [];
    const number = integerIn(wall);
    const target = ['sectors', names.indexOf(foldSectorName(name.text)), 'walls', number];
    return { path: wall.path, within: wall.within, number, target };
  });
}

export const levelPositions: Positions<Level> = {
  rules: [
    ...SURFACES.map((surface) => ({ at: `${surface}.index`, into: 'textures', none: -1 })),
    { at: `${WALL}.left`, into: 'sectors[*].vertices' },
    { at: `${WALL}.right`, into: 'sectors[*].vertices' },
    { at: `${WALL}.adjoin`, into: 'sectors', none: -1, clears: ['mirror'] },
    { at: `${WALL}.mirror`, into: 'sectors[adjoin].walls', none: -1, clears: ['adjoin', 'walk'] },
    { at: `${WALL}.walk`, into: 'sectors', none: -1, isIgnored: true },
  ],
  companions: [{ format: 'inf', find: wallUses }],
};

export const objectPositions: Positions<LevelObjects> = {
  rules: [...ASSETS_OF_CLASS].flatMap(([name, table]): PositionRule[] =>
    table ? [{ at: 'objects[*].data', into: table.toLowerCase(), when: { key: 'class', is: name } }] : [],
  ),
};

export const scriptPositions: Positions<LevelScripts> = { find: stopUses };
