import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Blend, blend } from '@fl/blend';
import { exampleBlend } from '@fl/blend/example';
import { equal, type Format, type Value, type ValueRecord } from '@fl/core';
import { concatBytes, isList, isRecord } from '@fl/core/format';
import { lvt } from '@fl/outlaws';
import { encodePng, type Pixels } from '@fl/png';
import { samplesOf } from '@fl/toolkit/internal';

const SAMPLES = join(import.meta.dirname, '../../../test-corpus');
const PACK = 'fighters-legacy';

/** Makes a file of a format whose size is in proportion to `times`. */
type Maker = (times: number, format: Format) => Uint8Array | string;

const sample = (path: string): Uint8Array => readFileSync(join(SAMPLES, path));
const each = <T>(times: number, make: (nth: number) => T): T[] => Array.from({ length: times }, (_, nth) => make(nth));

function printed(format: Format, value: unknown): Uint8Array | string {
  if (!format.stringify) throw new Error(`${format.id} has no writer, so its input needs a maker of its own.`);
  return format.stringify(value as Value);
}

/** A list item under another name, so that the copies are not all reported as duplicates. */
function renamed(item: Value, nth: number, idKeys: readonly string[]): Value {
  if (!isRecord(item) || nth === 0) return item;
  const key = idKeys.find((name) => item[name] !== undefined) ?? '';
  const id = item[key];
  if (typeof id === 'number') return { ...item, [key]: id + 100 * nth };
  if (typeof id !== 'string' || !id) return item;
  const isHex = /^[\dA-F]{8}$/.test(id);
  return { ...item, [key]: isHex ? (Number(`0x${id}`) + 4096 * nth).toString(16).toUpperCase() : `${nth}${id}` };
}

/** The value with each outermost list of records repeated. */
function withLongerLists(value: Value | undefined, times: number, idKeys: readonly string[]): Value | undefined {
  if (isList(value) && value.some(isRecord))
    return each(times, (nth) => value.map((item) => renamed(item, nth, idKeys))).flat();
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withLongerLists(child, times, idKeys)]));
}

/** The value with each of its keys also under other names. */
function withCopies(value: ValueRecord, times: number): ValueRecord {
  const copied = each(times, (nth) => Object.entries(value).map(([key, child]) => [`${key}${nth || ''}`, child]));
  return Object.fromEntries(copied.flat());
}

const lists =
  (path: string): Maker =>
  (times, format) =>
    printed(format, withLongerLists(format.parse(sample(path)).value as Value, times, format.idKeys));

/** For a format without a list: copies of the whole value, under keys that it does not know. */
const copies =
  (path: string): Maker =>
  (times, format) => {
    const value = format.parse(sample(path)).value as ValueRecord;
    return printed(format, { ...value, ...Object.fromEntries(each(times, (nth) => [`copy_${nth}`, value])) });
  };

const repeated =
  (path: string): Maker =>
  (times) =>
    concatBytes(Array(times).fill(sample(path)));

/** For a format of which only the header is read. */
const padded =
  (path: string): Maker =>
  (times) =>
    concatBytes([sample(path), new Uint8Array(1000 * times)]);

const taller =
  (path: string): Maker =>
  (times, format) => {
    const { width, height, bitDepth, colorType, samples } = format.parse(sample(path)).value as Pixels;
    const more = bitDepth === 16 ? new Uint16Array(samples.length * times) : new Uint8Array(samples.length * times);
    // Noise, because a repeated picture would deflate to nothing.
    for (let at = 0, seed = 1; at < more.length; at++) {
      seed = (seed * 48_271) % 0x7fff_ffff;
      more[at] = (samples[at % samples.length] ?? 0) + (seed & 15);
    }
    return encodePng({ width, height: height * times, bitDepth, colorType, samples: more });
  };

const archive: Maker = (times, format) =>
  printed(format, { entries: each(times, (nth) => ({ name: `${nth}.O`, data: sample('outlaws/RANCH.OBT') })) });

function meshJson(times: number): ValueRecord {
  const json = JSON.parse(new TextDecoder().decode(sample(`${PACK}/aircraft/truck.gltf`)));
  const nodes = each(times, (nth) => ({ name: `part${nth}`, mesh: 0, translation: [nth / 4, 1.5, -2] }));
  return { ...json, nodes, scenes: [{ nodes: each(times, (nth) => nth) }] };
}

const glb: Maker = (times) => {
  const text = JSON.stringify(meshJson(times));
  const json = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
  const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
  return concatBytes([Buffer.from('glTF'), words(2, 20 + json.length, json.length), Buffer.from('JSON'), json]);
};

/** The sample ship's collections and objects, with their custom properties but no meshes. */
const ship: Maker = (times) => {
  const { collections = [], objects = [] } = blend.parse(sample('aetheria/skiff.blend')).value as Blend;
  const parts = each(times, (nth) => {
    const { name = '', properties } = objects[nth % objects.length] ?? {};
    return { name: `${name} ${nth}`, properties: { ...properties, 'aetheria.id': `part-${nth}` } };
  });
  return exampleBlend({
    collections: collections.map(({ name, children, properties }, nth) => ({
      name,
      children,
      properties,
      objects: parts.filter((_, part) => part % collections.length === nth).map((part) => part.name),
    })),
    objects: parts,
  });
};

const save: Maker = (times) =>
  `sorties=3\nrng=7\ndynamic_counter=3\n${each(
    times,
    (nth) =>
      `story=raid${nth};1;0;2;after_sorties:3\ntheater=coast${nth};frontlines/coast.png;1;red/armor=4,blue/sam=2\n`,
  ).join('')}`;

const MAKERS: Readonly<Record<string, Maker>> = {
  toml: copies(`${PACK}/aircraft/hawk/hawk.toml`),
  yaml: lists(`${PACK}/missions/border_watch.yaml`),
  png: taller(`${PACK}/icons/cadet.png`),
  gob: archive,
  lab: archive,
  zip: archive,
  blend: ship,
  'fl-config': (times, format) => printed(format, { version: 1, ignore: each(times, (nth) => `drafts/${nth}/**`) }),
  'weapon-def': copies(`${PACK}/weapons/dart.toml`),
  'sensor-def': copies(`${PACK}/sensors/radar.toml`),
  'entity-def': lists(`${PACK}/entities/hawk.toml`),
  'flight-expectations': lists(`${PACK}/aircraft/hawk/hawk.expect.toml`),
  'flight-model': copies(`${PACK}/aircraft/hawk/hawk.toml`),
  airport: lists(`${PACK}/airports/mesa.toml`),
  'game-mode': lists(`${PACK}/modes/duel.toml`),
  'hud-layout': lists(`${PACK}/config/hud_layout.toml`),
  livery: copies(`${PACK}/liveries/hawk_desert.toml`),
  manifest: copies(`${PACK}/manifest.toml`),
  playlist: lists(`${PACK}/data/playlist.toml`),
  'rank-table': lists(`${PACK}/ranks/ranks.toml`),
  theater: copies(`${PACK}/theaters/coast.toml`),
  unit: lists(`${PACK}/units/battery.toml`),
  'zone-policy': copies(`${PACK}/zones/intercept.toml`),
  mission: lists(`${PACK}/missions/border_watch.yaml`),
  campaign: lists(`${PACK}/missions/coast_war.yaml`),
  'campaign-save': save,
  template: lists(`${PACK}/templates/sead.yaml`),
  'frontline-png': taller(`${PACK}/frontlines/coast_start.png`),
  'terrain-tile': taller(`${PACK}/terrain/world/f1/l6/tile_13_60.png`),
  'terrain-land-cover': taller(`${PACK}/terrain/world/f1/l6/tile_13_60_lc.png`),
  'terrain-satellite': padded(`${PACK}/textures/hawk_desert.ktx2`),
  glb,
  gltf: (times) => JSON.stringify(meshJson(times), undefined, 2),
  ktx2: padded(`${PACK}/textures/hawk_desert.ktx2`),
  lua: repeated(`${PACK}/ai/patrol.lua`),
  ogg: repeated(`${PACK}/audio/music/patrol.ogg`),
  tfem: lists('force-engine/quarry.tfem'),
  inf: lists('force-engine/depot/DEPOT.INF'),
  lev: lists('force-engine/depot/DEPOT.LEV'),
  o: lists('force-engine/depot/DEPOT.O'),
  lvt: lists('outlaws/RANCH.LVT'),
  lvb: (times, format) =>
    printed(format, withLongerLists(lvt.parse(sample('outlaws/RANCH.LVT')).value as Value, times, lvt.idKeys)),
  obt: lists('outlaws/RANCH.OBT'),
  'sots-braces': repeated('sots/Weapons/bal_slug.weapon'),
  'sots-default-weapons': lists('sots/Weapons/_defaultweapons.txt'),
  'sots-manifest': lists('sots/Weapons/_weapons.txt'),
  'sots-section': lists('sots/Species/Human/sections/DEPicket.shipsection'),
  'sots-strings': lists('sots/Locale/EN/Strings.csv'),
  'sots-tech-tree': lists('sots/TechTree/MasterTechList.tech'),
  'sots-turrets': lists('sots/Weapons/_turrets.txt'),
  'sots-weapon': copies('sots/Weapons/bal_slug.weapon'),
  'enigma-mission': lists('enigma/missions/north-atlantic/slow-convoy.ems'),
  'enigma-index': lists('enigma/missions/index.pkg'),
  'aetheria-entity': ship,
};

/** For a format that has no maker above: the longest good example of its codes, grown as its value allows. */
async function fromExamples(format: Format): Promise<Maker> {
  const [example] = await samplesOf(format);
  if (!example) throw new Error(`The benchmark has no input for ${format.id}. Give one of its codes an example of it.`);
  if (!format.stringify) return (times) => concatBytes(Array(times).fill(example.bytes));
  const value = format.parse(example.bytes).value as ValueRecord;
  const hasLists = !equal(withLongerLists(value, 2, format.idKeys), value);
  return (times) => printed(format, hasLists ? withLongerLists(value, times, format.idKeys) : withCopies(value, times));
}

/** A file of about this many bytes, grown from a sample of the format. */
export async function inputOf(format: Format, size: number): Promise<Uint8Array> {
  const maker = MAKERS[format.id] ?? (await fromExamples(format));
  const make = (times: number): Uint8Array => format.parse(maker(Math.max(1, Math.round(times)), format)).bytes();
  // The size grows linearly with the count, so two trials give the count for any size.
  const few = make(20).length;
  const more = make(120).length;
  return make(20 + (100 * (size - few)) / (more - few));
}
