import type { Draw } from '@fl/testing';
import { floorPlan } from '@fl/tfem/arbitraries';
import { flipped } from './plan';
import type { Level, LevelObject, LevelObjects, LevelScripts, Setting } from './schema';

const stem = (draw: Draw): string => draw.name().toUpperCase();
const files = (draw: Draw, extension: string): string[] => draw.list(1, 3, () => `${stem(draw)}.${extension}`);

/** Lines of a sequence, from pairs of a key and its value. */
function settings(...lines: (readonly [string, string | number])[]): Setting[] {
  return lines.map(([key, value]) => ({ key, value }));
}

/** A level of joined rooms, with a texture on every step. */
export function validLevel(draw: Draw): Level {
  const textures = files(draw, 'BM');
  const sign = () => ({
    index: draw.integer(0, textures.length - 1),
    offset: [draw.number(-8, 8), draw.number(-8, 8)],
  });
  const surface = () => ({ ...sign(), unused: draw.integer(0, 2) });
  const flagWord = (bits: number): number => (draw.chance() ? 2 ** draw.integer(0, bits - 1) : 0);
  return {
    version: '2.1',
    levelName: stem(draw),
    palette: `${stem(draw)}.PAL`,
    ...draw.optional({ music: `${stem(draw)}.GMD` }),
    parallax: [1024, draw.pick([1024, 512])],
    textures,
    sectors: floorPlan(draw).map((room, id) => ({
      id,
      name: draw.chance() ? draw.name() : '',
      ambient: draw.integer(0, 31),
      floorTexture: surface(),
      floorAltitude: flipped(room.floor),
      ceilingTexture: surface(),
      ceilingAltitude: flipped(room.ceiling),
      secondAltitude: draw.pick([0, 0, 1.5, -4]),
      flags: [flagWord(20), 0, draw.integer(0, 31)],
      layer: draw.integer(-1, 2),
      vertices: room.vertices,
      walls: room.walls.map(({ from, to, adjoin, mirror }) => ({
        left: from,
        right: to,
        mid: surface(),
        top: surface(),
        bot: surface(),
        sign: draw.chance(0.2) ? sign() : { index: -1, offset: [0, 0] },
        adjoin,
        mirror,
        walk: adjoin,
        flags: [flagWord(16), 0, flagWord(4)],
        light: draw.integer(0, 8),
      })),
    })),
  };
}

/** The player, and objects of every class with the logics that suit them. */
export function validObjects(draw: Draw): LevelObjects {
  const assets = {
    pods: files(draw, '3DO'),
    sprites: files(draw, 'WAX'),
    frames: files(draw, 'FME'),
    sounds: files(draw, 'VOC'),
  };
  const object = (kind: string, table: readonly string[], sequence?: Setting[]): LevelObject => ({
    class: kind,
    data: draw.integer(0, Math.max(0, table.length - 1)),
    position: [draw.number(-200, 200), draw.number(-20, 20), draw.number(-200, 200)],
    pitch: 0,
    yaw: draw.number(0, 359),
    roll: 0,
    difficulty: draw.pick([1, 0, 2, 3, -1, -2]),
    ...(draw.chance(0.2) && { sector: draw.integer(0, 4) }),
    ...(sequence && { sequence }),
  });
  const enemy = () => draw.pick(['STORM1', 'COMMANDO', 'I_OFFICER']);
  const others = [
    () => object('SAFE', []),
    () => object('SOUND', assets.sounds),
    () => object('SPRITE', assets.sprites, settings([draw.pick(['LOGIC', 'TYPE']), enemy()])),
    () => object('FRAME', assets.frames, settings(['LOGIC', draw.pick(['BATTERY', 'ITEM RED', 'MEDKIT'])])),
    () => object('3D', assets.pods, settings(['LOGIC', 'UPDATE'], ['FLAGS', 16], ['D_YAW', draw.integer(1, 90)])),
    () => {
      const limits = settings(['DELAY', draw.integer(0, 30)], ['MAX_ALIVE', draw.integer(1, 4)]);
      return object('SPRITE', assets.sprites, [...settings(['LOGIC', `GENERATOR ${enemy()}`]), ...limits]);
    },
  ];
  const player = { ...object('SPIRIT', [], settings(['LOGIC', 'PLAYER'], ['EYE', 'TRUE'])), difficulty: 1 };
  return {
    version: draw.pick(['1.1', '1.0']),
    levelName: stem(draw),
    ...assets,
    objects: [player, ...draw.list(0, 8, () => draw.pick(others)())],
  };
}

/** Lifts with stops, and switches and plates that call them. */
export function validScripts(draw: Draw): LevelScripts {
  const lifts = draw.list(1, 3, () => draw.name());
  const elevators = lifts.map((name) => {
    const kind = draw.pick(['move_floor', 'move_ceiling', 'move_fc', 'change_light']);
    const stops = draw.list(2, 4, (index) => ['STOP', `${4 * index} ${draw.pick(['hold', '2', '0.5'])}`] as const);
    const sequence = settings(['CLASS', `elevator ${kind}`], ['SPEED', draw.integer(1, 30)], ...stops);
    return { kind: 'SECTOR', name, sequence };
  });
  const triggers = draw.list(0, 3, () => {
    const isSwitch = draw.chance();
    const sequence = settings(
      ['CLASS', isSwitch ? 'trigger switch1' : 'trigger standard'],
      ['CLIENT', draw.pick(lifts)],
      ['MESSAGE', draw.pick(['next_stop', 'prev_stop', 'goto_stop 1'])],
    );
    const name = draw.name();
    return isSwitch ? { kind: 'LINE', name, wall: draw.integer(0, 3), sequence } : { kind: 'SECTOR', name, sequence };
  });
  return { version: '1.0', levelName: stem(draw), items: draw.shuffled([...elevators, ...triggers]) };
}
