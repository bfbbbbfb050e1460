import type { Path } from '@fl/core';
import { LEVEL_PARTS } from '../layouts';
import { Kind } from '../lvt.generated';
import { FIELD_TYPES, type FieldType } from './fields';

/** The first bytes of an LVB: a zero word, then `.LVT`. */
export const MAGIC = Uint8Array.of(0, 0, 0, 0, 0x2e, 0x4c, 0x56, 0x54);

/** A record's tag, as four bytes, and its number of fields, as one. */
export const RECORD_HEAD = 5;

type Letter = keyof typeof FIELD_TYPES;

/** For each LVT line that has a record, in order of tag: the types of its fields, as letters of `FIELD_TYPES`. */
const RECORDS: Partial<Record<keyof typeof Kind, string>> = {
  version: 'V',
  levelName: 'S',
  revision: 'R',
  paletteCount: 'I',
  palette: 'S',
  colormapCount: 'I',
  colormap: 'S',
  music: 'S',
  parallax: 'FF',
  lightSource: 'FFFF',
  shadeCount: 'I',
  shade: 'IIIIIS',
  textureCount: 'I',
  texture: 'S',
  sectorCount: 'I',
  sector: 'H',
  name: 'N',
  ambient: 'I',
  sectorPalette: 'I',
  sectorColormap: 'I',
  friction: 'F',
  gravity: 'F',
  elasticity: 'F',
  velocity: '???',
  verticalAdjoin: 'I',
  floorSound: 'S',
  floorY: 'FIFFF',
  ceilingY: 'FIFFF',
  floorOverlay: 'IFF?',
  ceilingOverlay: 'IFF?',
  offsetCount: 'I',
  offset: 'FIFFUU',
  flags: 'UU',
  floorSlope: 'IIF',
  ceilingSlope: 'IIF',
  layer: 'F',
  vertexCount: 'I',
  vertex: 'FF',
  wallCount: 'I',
  wall: 'HIIIFFIFFIFFIFFIIIIUUI',
};

/** The keys whose record a file may not have. */
const OPTIONAL_KEYS = new Set<unknown>(['music', 'lightSource', 'shades', 'floorSlope', 'ceilingSlope']);

/** One kind of record. */
export interface RecordLayout {
  tag: number;
  /** How its LVT line starts. */
  keyword: string;
  /** Each with its path below the level, sector or list item that the record belongs to. */
  fields: readonly { path: Path; type: FieldType }[];
}

/** One record of a level or sector; or, with `item`, a count and the items that follow it. */
export interface Part extends RecordLayout {
  keys: readonly string[];
  optional: boolean;
  /** The parts of an item. The first opens it. */
  item?: readonly Part[];
}

type Plan = (typeof LEVEL_PARTS)[number];

const TAGS = Object.entries(RECORDS).map(([name, letters]) => ({ kind: Kind[name as keyof typeof Kind], letters }));

function partsOf(plan: Plan): Part[] {
  const { kind, template } = 'header' in plan ? plan.header : plan;
  const tag = TAGS.findIndex((record) => record.kind === kind);
  const letters = TAGS[tag]?.letters;
  if (letters === undefined) return [];
  const paths = [...template.matchAll(/\{([^:}]*)/g)].map(([, name]) =>
    name ? name.split('.').map((step) => (/^\d/.test(step) ? Number(step) : step)) : [],
  );
  const fields = [...letters].map((letter, index) => ({
    path: paths[index] ?? [],
    type: FIELD_TYPES[letter as Letter],
  }));
  const keyword = template.replace(/\{.*/, '').trim();
  const keys = 'header' in plan ? [plan.key] : [...new Set(fields.map(({ path }) => String(path[0])))];
  const part = { tag, keyword, fields, keys, optional: OPTIONAL_KEYS.has(keys[0]) };
  return ['header' in plan ? { ...part, item: [plan.item].flat().flatMap(partsOf) } : part];
}

/** The records of a level. Which value each field contains comes from the layout of the LVT. */
export const LEVEL: readonly Part[] = LEVEL_PARTS.flatMap(partsOf);

const everyPart = (parts: readonly Part[]): Part[] => parts.flatMap((part) => [part, ...everyPart(part.item ?? [])]);

export const BY_TAG: ReadonlyMap<number, RecordLayout> = new Map(everyPart(LEVEL).map((part) => [part.tag, part]));
