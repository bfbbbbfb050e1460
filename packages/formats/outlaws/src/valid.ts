import type { Draw } from '@fl/testing';
import { floorPlan, type Room } from '@fl/tfem/arbitraries';
import { SLOPES } from './plan';
import type { Level, LevelObjects, LevelSector } from './schema';

const stem = (draw: Draw): string => draw.name().toUpperCase();

/** Every number is a multiple of a quarter, which an LVB stores exactly. */
const quarters = (draw: Draw, least: number, most: number): number => draw.integer(4 * least, 4 * most) / 4;

/** Gives hexadecimal ids that all differ. */
function idSource(draw: Draw): () => string {
  let last = 0;
  return () => {
    last += draw.integer(1, 0xffff);
    return last.toString(16).toUpperCase();
  };
}

type Assets = Pick<Level, 'palettes' | 'colormaps' | 'textures'>;

function sectorOf(draw: Draw, room: Room, index: number, assets: Assets, nextId: () => string): LevelSector {
  const indexIn = (list: readonly unknown[]): number => draw.integer(0, list.length - 1);
  const surface = () => ({ index: indexIn(assets.textures), offset: [quarters(draw, -8, 8), quarters(draw, -8, 8)] });
  const flat = () => ({ ...surface(), angle: draw.pick([0, 90, 45]) });
  const slopes = draw.some(SLOPES);
  const slope = () => ({ sector: index, wall: indexIn(room.walls), angle: draw.integer(-400, 400) });
  return {
    id: nextId(),
    name: draw.chance() ? stem(draw) : '',
    ambient: draw.integer(0, 31),
    palette: indexIn(assets.palettes),
    colormap: indexIn(assets.colormaps),
    friction: draw.pick([1, 0.5]),
    gravity: draw.integer(-80, -10),
    elasticity: quarters(draw, 0, 4),
    velocity: [quarters(draw, -2, 2), 0, quarters(draw, -2, 2)],
    verticalAdjoin: -1,
    floorSound: draw.pick(['NULL', 'WOOD', 'DIRT']),
    floorY: room.floor,
    floorTexture: flat(),
    ceilingY: room.ceiling,
    ceilingTexture: flat(),
    floorOverlay: flat(),
    ceilingOverlay: flat(),
    floorOffsets: draw.list(0, 1, () => ({ height: quarters(draw, 0, 4), texture: surface(), flags: [0, 0] })),
    flags: [slopes.reduce((word, { bit }) => word + 2 ** bit, draw.integer(0, 3)), 0],
    ...Object.fromEntries(slopes.map(({ key }) => [key, slope()])),
    layer: draw.integer(0, 2),
    vertices: room.vertices,
    walls: room.walls.map(({ from, to, adjoin, mirror }) => ({
      id: nextId(),
      v1: from,
      v2: to,
      mid: surface(),
      top: surface(),
      bot: surface(),
      overlay: draw.chance(0.2) ? surface() : { index: -1, offset: [0, 0] },
      adjoin,
      mirror,
      dualAdjoin: -1,
      dualMirror: -1,
      flags: [draw.integer(0, 255), 0],
      light: draw.integer(-8, 8),
    })),
  };
}

/** A level of joined rooms, some with slopes. */
export function validLevel(draw: Draw): Level {
  const nextId = idSource(draw);
  const assets = {
    palettes: draw.list(1, 2, () => stem(draw)),
    colormaps: draw.list(1, 2, () => stem(draw)),
    textures: draw.list(1, 4, () => `${stem(draw)}.PCX`),
  };
  return {
    version: '1.1',
    levelName: stem(draw),
    revision: draw.pick(['1535.022197', '1902.030397']),
    ...assets,
    music: `${stem(draw)}.MSC`,
    parallax: [1024, draw.pick([1024, 512])],
    lightSource: [0, quarters(draw, 0, 1), 0, 0],
    shades: draw.list(0, 3, (index) => ({
      number: index + 1,
      color: [draw.integer(0, 255), draw.integer(0, 255), draw.integer(0, 255)],
      amount: draw.integer(0, 100),
      kind: draw.pick(['L', 'G', 'T']),
    })),
    sectors: floorPlan(draw).map((room, index) => sectorOf(draw, room, index, assets, nextId)),
  };
}

/** The player and other objects, in a few sectors. */
export function validObjects(draw: Draw): LevelObjects {
  const nextId = idSource(draw);
  const sectors = draw.list(1, 3, nextId);
  return {
    version: draw.pick(['1.0', '1.1']),
    levelName: stem(draw),
    objects: draw.list(1, 8, (index) => ({
      name: index === 0 ? 'PLAYER' : stem(draw),
      id: nextId(),
      sector: draw.pick(sectors),
      position: [draw.number(-200, 200), draw.number(-20, 20), draw.number(-200, 200)],
      pitch: 0,
      yaw: draw.number(0, 359),
      roll: 0,
      flags: [0, draw.integer(0, 127) * 2 ** 21],
    })),
  };
}
