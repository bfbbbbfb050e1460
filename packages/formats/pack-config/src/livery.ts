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
  text('A texture name without a map, which is what a quoted "slot.map" key produces. The game rejects it.'),
]);

const root = record('Another paint scheme for an aircraft.', {
  livery: record('The livery.', {
    name: text('The display name.'),
    aircraft: text('The def id of the entity that this livery is for, such as fl-base:f5e.', {
      uses: 'entity',
      minLength: 1,
    }),
  }),
  textures: optional(
    map("The textures to replace, by material slot. All other maps keep the aircraft's default texture.", slot),
    {},
  ),
});

/** The value of a file in `liveries/`. */
export type Livery = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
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
    `${show(key)} is a single key, not a slot and a map, so the game does not load this livery.`,
    {
      hint: slotName ? `Write ${key} without quotes.` : `Add the name of the map, as in ${key}.diffuse.`,
      fix: canMove ? { title: 'Split the key into a slot and a map', safe: true, recipe } : undefined,
    },
  );
}

function check({ value, has, document }: Subject<Livery>, report: Reporter<Code, Livery>): void {
  const { aircraft } = value.livery ?? {};
  if (aircraft !== undefined && !aircraft.includes(':')) {
    report.warning(
      'livery/bare-aircraft',
      ['livery', 'aircraft'],
      `${show(aircraft)} has no namespace, so it looks like an asset name. A livery needs the def id of an entity.`,
      {
        hint: 'Write the id from the entity\'s file, such as "fl-base:f5e".',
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
            hint: 'Use diffuse, normal or orm.',
          },
        );
      } else if (name === '') {
        report.warning(
          'livery/empty',
          path,
          `${slotName}.${mapName} is empty, so the aircraft keeps its default texture.`,
          { hint: 'Write the name of a texture, or delete the line.' },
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
      'The livery has no textures, so it does not change how the aircraft looks.',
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

/** The texture for one map of one slot: the livery's texture if it has one, or else the default, `<slot>_<map>`. */
export function liveryTexture(
  value: Frozen<Resolved<Livery>>,
  slotName: string,
  mapName: (typeof MAPS)[number],
): string {
  const name = valueAt(value, ['textures', slotName, mapName]);
  return typeof name === 'string' && name !== '' ? name : `${slotName}_${mapName}`;
}

/**
 * Reads a livery. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/livery';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/liveries/hawk_desert.toml'));
 * console.log(document.ok, document.value.livery?.aircraft);
 * // → true demo:hawk
 * ```
 */
export const parse: typeof livery.parse = livery.parse;
/**
 * Writes a livery as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof livery.stringify = livery.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof livery.resolve = livery.resolve;
