import { type Frozen, valueAt } from '@fl/core';
import { isRecord, nearest, type Reporter, type Subject, setKey, show } from '@fl/core/format';
import {
  defineSchema,
  type Filled,
  type Infer,
  map,
  optional,
  type Resolved,
  record,
  text,
  union,
} from '@fl/core/schema';
import { detectByTable } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';

const MAPS = ['diffuse', 'normal', 'orm'] as const;

const slot = union('The textures of one material slot, written slot.map = "name".', [
  map(
    'The textures by map: diffuse, normal or orm.',
    text('A texture asset name: grey is textures/grey.ktx2.', { uses: 'texture' }),
  ),
  text('A name with no map, as a quoted "slot.map" key gives. The game rejects it.'),
]);

const root = record('Another paint scheme for an aircraft.', {
  livery: record('The livery.', {
    name: text('Its display name.'),
    aircraft: text('The def id of the entity that wears it, such as fl-base:f5e.', { uses: 'entity', minLength: 1 }),
  }),
  textures: optional(
    map('What it repaints, by material slot. Every other map stays as the aircraft has it.', slot),
    {},
  ),
});

/** The value of a file in `liveries/`. */
export type Livery = Infer<typeof root>;
/** What `resolve` gives for a file without errors: each key that is required or has a default is there. */
export type FilledLivery = Filled<typeof root>;

function reportFlatKey(key: string, name: string, textures: unknown, report: Reporter<Code, Livery>): void {
  const [, slotName = '', mapName = ''] = /^([^.]+)\.([^.]+)$/.exec(key) ?? [];
  const canMove =
    slotName !== '' &&
    typeof valueAt(textures, [slotName]) !== 'string' &&
    valueAt(textures, [slotName, mapName]) === undefined;
  const recipe = ({ textures: draft = {} }: Livery): void => {
    delete draft[key];
    const maps = Object.hasOwn(draft, slotName) ? draft[slotName] : undefined;
    if (typeof maps === 'object') setKey(maps, mapName, name);
    else setKey(draft, slotName, { [mapName]: name });
  };
  report.error(
    'livery/flat-key',
    { path: ['textures', key], key: true },
    `${show(key)} is one key, not a slot and a map, so the game does not load this livery.`,
    {
      hint: slotName ? `Write ${key} without quotes.` : `Name the map too, as in ${key}.diffuse.`,
      fix: canMove ? { title: 'Make it a slot and a map', safe: true, recipe } : undefined,
    },
  );
}

function check({ value, has, document }: Subject<Livery>, report: Reporter<Code, Livery>): void {
  const { aircraft } = value.livery ?? {};
  if (aircraft !== undefined && !aircraft.includes(':')) {
    report.warning(
      'livery/bare-aircraft',
      ['livery', 'aircraft'],
      `${show(aircraft)} has no namespace, so it looks like an asset name and not the def id of an entity.`,
      {
        hint: 'Write the id as the entity has it, such as "fl-base:f5e".',
      },
    );
  }
  const slots = Object.entries(value.textures ?? {});
  for (const [slotName, maps] of slots) {
    if (typeof maps === 'string') reportFlatKey(slotName, maps, value.textures, report);
    for (const [mapName, name] of isRecord(maps) ? Object.entries(maps) : []) {
      const path = ['textures', slotName, mapName];
      if (!MAPS.some((known) => known === mapName)) {
        report.warning(
          'livery/unknown-map',
          { path, key: true },
          `The game has no map ${show(mapName)}, so this texture is never used.`,
          {
            suggestion: nearest(mapName, MAPS),
            hint: 'The maps are diffuse, normal and orm.',
          },
        );
      } else if (name === '') {
        report.warning(
          'livery/empty',
          path,
          `${slotName}.${mapName} names no texture, so the aircraft's own is used.`,
          { hint: 'Name a texture, or delete the line.' },
        );
      }
    }
  }
  const isEmpty = value.textures
    ? Object.keys(valueAt(document.value, ['textures']) ?? {}).length + document.unread.length === 0
    : !has(['textures']);
  if (isEmpty) {
    report.warning(
      'livery/empty',
      ['textures'],
      'The livery repaints nothing, so it looks like the aircraft without it.',
      {
        hint: 'Add a [textures] table with lines such as skin.diffuse = "name".',
      },
    );
  }
}

/** A paint scheme in `liveries/`. */
export const livery: ConfigFormat<Livery, FilledLivery> = configFormat({
  id: 'livery',
  title: 'Fighters Legacy livery',
  schema: defineSchema(root, { rejection: 'The game does not load this livery.' }),
  detect: detectByTable('liveries', 'livery'),
  check,
  counts: ({ value }) => ({ slots: Object.keys(value.textures ?? {}).length }),
});

/** The texture that one map of one slot shows: the livery's if it has one, or else the aircraft's own `<slot>_<map>`. */
export function liveryTexture(
  value: Frozen<Resolved<Livery>>,
  slotName: string,
  mapName: (typeof MAPS)[number],
): string {
  const name = valueAt(value, ['textures', slotName, mapName]);
  return typeof name === 'string' && name !== '' ? name : `${slotName}_${mapName}`;
}

/** Reads a livery. Never throws on content. */
export const parse: typeof livery.parse = livery.parse;
/** Writes a fresh file. */
export const stringify: typeof livery.stringify = livery.stringify;
/** What the game sees: defaults filled in, bad fields left out. */
export const resolve: typeof livery.resolve = livery.resolve;
