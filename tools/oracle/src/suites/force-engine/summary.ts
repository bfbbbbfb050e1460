import type { Diagnostic, Document } from '@fl/core';
import type { Conversion } from '@fl/core/format';
import { conversions, type Level, type LevelObjects, lev, o } from '@fl/dark-forces';
import { type TfemMap, tfem } from '@fl/tfem';

export interface LevelFiles {
  level: Document<Level>;
  objects: Document<LevelObjects> | undefined;
}

const sum = (numbers: readonly (number | undefined)[]): number =>
  numbers.reduce<number>((total, next = 0) => total + next, 0);
const columnSums = (rows: readonly (readonly number[])[]): number[] =>
  [0, 1, 2].map((at) => sum(rows.map((row) => row[at])));
const count = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number => items.filter(test).length;

function range(numbers: readonly (number | undefined)[]): number[] {
  return [Math.min, Math.max].map((pick) =>
    numbers.reduce<number>((best, next = best) => pick(best, next), numbers[0] ?? 0),
  );
}

function tally(keys: readonly (string | number)[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const key of keys) totals[key] = (totals[key] ?? 0) + 1;
  return totals;
}

/** The problems that the reference counts, taken from our diagnostics wherever we have one for them. */
function checksOf({ diagnostics }: Document<Level>, { sectors }: Level) {
  const reported = (code: string, key = /./): number =>
    count(diagnostics, (found) => found.code === `map/${code}` && key.test(String(found.path.at(-1))));
  const walls = sectors.flatMap((sector) => sector.walls);
  // We report a wall that opens into its own sector as that alone, and the reference counts its other problems too.
  const loops = sectors.flatMap((sector, index) =>
    sector.walls.flatMap((wall, at) => {
      const back = wall.adjoin === index ? sector.walls[wall.mirror] : undefined;
      const isAt = (a: number, b = -1): boolean => String(sector.vertices[a]) === String(sector.vertices[b]);
      const isMutual = back?.adjoin === index && back.mirror === at;
      const isFlush = isAt(wall.left, back?.right) && isAt(wall.right, back?.left);
      return back ? [{ isMutual, isFlush, isGrating: isMutual && isFlush && wall.mirror !== at }] : [];
    }),
  );
  // We report a sector with too few walls as a whole.
  const pointsInStubs = sectors
    .filter((sector) => sector.walls.length < 3)
    .flatMap(({ walls, vertices }) =>
      walls.filter(({ left, right }) => String(vertices[left]) === String(vertices[right])),
    );
  // A repeated name is a problem only where a script uses it, which a level alone cannot tell.
  const names = sectors.flatMap(({ name }) => name?.toLowerCase() || []);
  return {
    vertexIndexOutOfRange: reported('index-out-of-range', /left|right/),
    textureIndexOutOfRange: reported('index-out-of-range', /index/),
    adjoinOutOfRange: reported('index-out-of-range', /adjoin/),
    mirrorOutOfRange: reported('index-out-of-range', /mirror/),
    adjoinNotMutual: reported('one-way-adjoin') + count(loops, ({ isMutual }) => !isMutual),
    // One diagnostic covers both walls of a pair.
    adjoinEndpointsDiffer: 2 * reported('adjoin-gap') + count(loops, ({ isMutual, isFlush }) => isMutual && !isFlush),
    selfAdjoin: reported('self-adjoin') + count(loops, ({ isGrating }) => isGrating),
    mirrorWithoutAdjoin: reported('stray-mirror'),
    walkDiffersFromAdjoin: count(walls, ({ walk, adjoin }) => walk !== adjoin),
    zeroLengthWalls: reported('zero-length-wall') + pointsInStubs.length,
    openSectors: reported('open-loop'),
    sectorsUnderThreeWalls: reported('too-few-walls'),
    vertexWallCountDiffers: count(sectors, (sector) => sector.vertices.length !== sector.walls.length),
    floorAboveCeiling: reported('floor-above-ceiling'),
    sectorIdNotIndex: count(sectors, ({ id }, index) => id !== index),
    duplicateSectorNames: names.length - new Set(names).size,
  };
}

/** A level in the terms of the corpus's reference files. */
export function summariseLevel(document: Document<Level>): object {
  const level = document.value as Level;
  const { levelName, palette, music = null, parallax, textures, sectors } = level;
  const walls = sectors.flatMap((sector) => sector.walls);
  const vertices = sectors.flatMap((sector) => sector.vertices);
  const xs = vertices.map(([x]) => x);
  const zs = vertices.map(([, z]) => z);
  const total = (key: 'ambient' | `${'floor' | 'ceiling' | 'second'}Altitude`) => ({
    [key]: sum(sectors.map((sector) => sector[key])),
  });
  const heights = sectors.flatMap((sector) => [sector.floorAltitude, sector.ceilingAltitude]);
  return {
    levelName,
    palette,
    music,
    parallax,
    ...lev.counts(document),
    blankTextures: count(textures, (name) => name === ''),
    namedSectors: count(sectors, ({ name }) => name),
    adjoins: count(walls, ({ adjoin }) => adjoin !== -1),
    signs: count(walls, ({ sign }) => sign.index !== -1),
    bounds: sectors.length > 0 ? { x: range(xs), y: range(heights), z: range(zs) } : null,
    layers: sectors.length > 0 ? range(sectors.map(({ layer }) => layer)) : null,
    sums: {
      sectorFlags: columnSums(sectors.map(({ flags }) => flags)),
      wallFlags: columnSums(walls.map(({ flags }) => flags)),
      wallLight: sum(walls.map(({ light }) => light)),
      ...total('ambient'),
      ...total('floorAltitude'),
      ...total('ceilingAltitude'),
      ...total('secondAltitude'),
      vertexX: sum(xs),
      vertexZ: sum(zs),
      wallTextureOffsets: sum(
        walls.flatMap(({ mid, top, bot, sign }) => [mid, top, bot, sign].flatMap(({ offset }) => offset)),
      ),
    },
    checks: checksOf(document, level),
  };
}

/** Each object's sector in the converted map, in the O file's order; -1 where the map's check finds it outside. */
function sectorsOfObjects({ value, diagnostics }: Document<TfemMap>): number[] {
  const outside = new Set(
    diagnostics.flatMap(({ code, path }) => (code === 'map/object-outside' ? `${path[1]} ${path[3]}` : [])),
  );
  return ((value as TfemMap).Sectors ?? [])
    .flatMap(({ Objects = [] }, sector) =>
      Objects.map(({ Order = 0 }, index) => ({ Order, sector: outside.has(`${sector} ${index}`) ? -1 : sector })),
    )
    .sort((a, b) => a.Order - b.Order)
    .map(({ sector }) => sector);
}

/** An object file in the terms of the corpus's reference files. */
export function summariseObjects(document: Document<LevelObjects>, map: Document<TfemMap>): object {
  const { levelName = null, objects } = document.value as LevelObjects;
  const logics = objects.map(({ sequence = [] }) => sequence.filter(({ key }) => key === 'LOGIC' || key === 'TYPE'));
  const named = (word: RegExp): number => count(logics.flat(), ({ value }) => word.test(String(value)));
  const objectSectors = sectorsOfObjects(map);
  return {
    levelName,
    ...o.counts(document),
    declaredObjects: Number(/\d+/.exec(document.text.slice(document.node(['objects'])?.start))?.[0]),
    classes: tally(objects.map((object) => object.class.toUpperCase())),
    difficulty: tally(objects.map(({ difficulty = 0 }) => difficulty)),
    sequences: count(objects, ({ sequence }) => sequence),
    logics: logics.flat().length,
    multiLogicObjects: count(logics, ({ length }) => length > 1),
    generators: named(/^generator\b/i),
    players: named(/^player\b/i),
    withSecField: count(objects, ({ sector }) => sector !== undefined),
    dataIndexOutOfRange: count(document.diagnostics, ({ code }) => code === 'map/index-out-of-range'),
    positionSum: columnSums(objects.map(({ position }) => position)),
    objectSectors,
    objectsInNoSector: count(objectSectors, (sector) => sector === -1),
  };
}

/** A level as a TFEM file, and that file as a level again. */
export async function convertBothWays({
  level,
  objects,
}: LevelFiles): Promise<LevelFiles & { map: Document<TfemMap>; losses: Diagnostic[] }> {
  const context = { stem: 'level', companion: async () => objects && { path: objects.path, bytes: objects.bytes() } };
  const from = (id: string) => conversions.find((conversion) => conversion.from === id) as Conversion;
  const there = await from('lev').convert(level as Document, context);
  const map = tfem.parse(there.files[0]?.bytes ?? '');
  const { files, losses } = await from('tfem').convert(map as Document, context);
  return {
    map,
    level: lev.parse(files[0]?.bytes ?? ''),
    objects: o.parse(files[1]?.bytes ?? ''),
    losses: [...there.losses, ...losses],
  };
}
