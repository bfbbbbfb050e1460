import type { Sound } from '@fl/core/format';
import type { MapObject, Sector, TfemMap, Wall } from '@fl/tfem';
import { ASSETS_OF_CLASS, asWord, featureSetOf, listObjects, packFlags, pointOf, positionOf } from '@fl/tfem/internal';
import { foldId, freshIds, isId, positionsById } from '../ids';
import type { Level, LevelObject, LevelObjects, LevelSector, LevelWall } from '../schema';
import { NONE } from './fit';
import { USUAL } from './to-tfem';

/** Returns the id if it is valid, and otherwise a new one. */
type IdFor = (written: string | undefined) => string;
type Flat = Sound<NonNullable<Sector['Ceiling']>>;

const flagWords = ([first = 0, second = 0]: readonly number[] = []): number[] => [first >>> 0, second >>> 0];
const versionOf = (written: string | undefined, usual: string): string =>
  /^\d/.test(written ?? '') ? asWord(written) : usual;

function surfaceOf({ Index = -1, Offset = [0, 0] }: Sound<Wall['TextureOverlay']> = {}): LevelWall['mid'] {
  return { index: Index, offset: [...Offset] };
}

function turnedOf(texture: Flat['Overlay']): LevelSector['floorTexture'] {
  return { ...surfaceOf(texture), angle: texture?.Angle ?? 0 };
}

function slopeOf({ Slope }: Flat): LevelSector['floorSlope'] {
  return Slope && { sector: Slope.Sector ?? -1, wall: Slope.Wall ?? -1, angle: Slope.Angle ?? 0 };
}

function wallOf(wall: Sound<Wall>, idFor: IdFor): LevelWall {
  const [v1 = 0, v2 = 0] = wall.Indices ?? [];
  return {
    id: idFor(wall.Id),
    v1,
    v2,
    mid: surfaceOf(wall.TextureMid),
    top: surfaceOf(wall.TextureTop),
    bot: surfaceOf(wall.TextureBot),
    overlay: surfaceOf(wall.TextureOverlay),
    adjoin: wall.Adjoin ?? -1,
    mirror: wall.Mirror ?? -1,
    dualAdjoin: wall.DAdjoin ?? -1,
    dualMirror: wall.DMirror ?? -1,
    flags: flagWords(packFlags('Outlaws', 'wall', wall.Flags)),
    light: wall.Light ?? 0,
  };
}

function sectorOf(sector: Sound<Sector>, idFor: IdFor): LevelSector {
  const { Floor = {}, Ceiling = {}, Lighting = {}, Physics = {}, Vertices = [], Walls = [] } = sector;
  return {
    id: idFor(sector.Id),
    name: asWord(sector.Name),
    ambient: Lighting.Ambient ?? 0,
    palette: Lighting.Palette ?? 0,
    colormap: Lighting.Colormap ?? 0,
    friction: Physics.Friction ?? 1,
    gravity: Physics.Gravity ?? -60,
    elasticity: Physics.Elasticity ?? 0.3,
    velocity: typeof Physics.Velocity === 'object' ? [...Physics.Velocity] : [0, 0, 0],
    verticalAdjoin: sector.VerticalAdjoin ?? -1,
    floorSound: asWord(Physics.SoundFloor) || NONE,
    floorY: Floor.Height ?? 0,
    floorTexture: turnedOf(Floor.Texture),
    ceilingY: Ceiling.Height ?? 0,
    ceilingTexture: turnedOf(Ceiling.Texture),
    floorOverlay: turnedOf(Floor.Overlay),
    ceilingOverlay: turnedOf(Ceiling.Overlay),
    floorOffsets: (Floor.Offsets ?? []).map(({ Height = 0, Texture, OutlawsBits } = {}) => ({
      height: Height,
      texture: surfaceOf(Texture),
      flags: flagWords(OutlawsBits),
    })),
    flags: packFlags('Outlaws', 'sector', sector.Flags),
    floorSlope: slopeOf(Floor),
    ceilingSlope: slopeOf(Ceiling),
    layer: sector.Layer ?? 0,
    vertices: Vertices.map((vertex) => [...pointOf(vertex)]),
    walls: Walls.map((wall = {}) => wallOf(wall, idFor)),
  };
}

/** A Dark Forces class does not identify an item, so such an object is named after its sprite or model. */
function itemOf(map: Sound<TfemMap>, { Class = NONE, Data = 0, Logic = [] }: Sound<MapObject>): string {
  if (featureSetOf(map) === 'Outlaws' || !ASSETS_OF_CLASS.has(Class.toUpperCase())) return Class;
  if (Logic.some((logic) => logic?.Name?.toUpperCase() === 'PLAYER')) return 'PLAYER';
  const assets = ASSETS_OF_CLASS.get(Class.toUpperCase());
  return (assets && map[assets]?.[Data]?.replace(/\.\w*$/, '')) || Class;
}

function objectsOf(map: Sound<TfemMap>, sectors: readonly LevelSector[], idFor: IdFor): LevelObject[] {
  const positions = positionsById(sectors);
  return listObjects(map).map(({ object, sector }) => {
    const { Id, SectorId, OutlawsBits, Physics: { Pitch = 0, Yaw = 0, Roll = 0 } = {} } = object;
    // The sector that lists an object wins over a note that names another.
    const isNoteKept = isId(SectorId) && (positions.get(foldId(SectorId)) ?? sector) === sector;
    return {
      name: asWord(itemOf(map, object)) || NONE,
      id: idFor(Id),
      sector: isNoteKept ? SectorId : (sectors[sector] as LevelSector).id,
      position: [...positionOf(object)],
      pitch: Pitch,
      yaw: Yaw,
      roll: Roll,
      flags: flagWords(OutlawsBits),
    };
  });
}

function idsOf({ Sectors = [] }: Sound<TfemMap>): IdFor {
  const fresh = freshIds(
    Sectors.flatMap(({ Id, Walls = [], Objects = [] } = {}) => [
      Id,
      ...Walls.map((wall) => wall?.Id),
      ...Objects.flatMap((object) => [object?.Id, object?.SectorId]),
    ]),
  );
  return (written) => (isId(written) ? written : fresh());
}

/** A map as an LVT and an OBT. `stem` names a map that has no `SlotName`. */
export function levelFromTfem(map: Sound<TfemMap>, stem: string): { level: Level; objects: LevelObjects } {
  const { SlotName, Palettes = [], Colormaps = [], Music, Parallax = [1024, 1024] } = map.Header ?? {};
  const { LevelFile = {}, ObjectFile = {} } = featureSetOf(map) === 'Dark Forces' ? {} : (map.Header ?? {});
  const levelName = asWord(SlotName || stem.toUpperCase()) || NONE;
  const palettes = Palettes.length > 0 ? Palettes.map((name) => asWord(name)) : [levelName];
  const idFor = idsOf(map);
  const sectors = (map.Sectors ?? []).map((sector = {}) => sectorOf(sector, idFor));
  return {
    level: {
      version: versionOf(LevelFile.Version, USUAL.levelVersion),
      levelName,
      revision: versionOf(LevelFile.Revision, USUAL.revision),
      palettes,
      colormaps:
        Colormaps.length > 0
          ? Colormaps.map((name) => asWord(name))
          : palettes.map((name) => name.replace(/\.pal$/i, '')),
      music: asWord(Music) || NONE,
      parallax: [...Parallax],
      lightSource: [...(LevelFile.LightSource ?? [0, 0, 0, 0])],
      shades: (LevelFile.Shades ?? []).map((shade = {}) => ({
        number: shade.Number ?? 0,
        color: [...(shade.Color ?? [0, 0, 0])],
        amount: shade.Amount ?? 0,
        kind: asWord(shade.Kind) || 'L',
      })),
      textures: (map.Textures ?? []).map((name) => asWord(name)),
      sectors,
    },
    objects: {
      version: versionOf(ObjectFile.Version, USUAL.objectsVersion),
      levelName: asWord(ObjectFile.LevelName ?? levelName) || undefined,
      objects: objectsOf(map, sectors, idFor),
    },
  };
}
