import { defineFormat, type FormatWith } from '@fl/core/format';
import { defineSchema, type Filled, flag, type Infer, list, number, optional, record, text } from '@fl/core/schema';
import { detectByTable, type SiKeys, units } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';

const weapon = record('One weapon.', {
  weapon_id: text('The def id of the weapon.', { uses: 'weapon', minLength: 1 }),
  max_range_nm: optional(number('How far out the unit fires it.', { above: 0, unit: units.nauticalMiles })),
  max_alt_ft: optional(number('How high a target it fires at.', { above: 0, unit: units.feet })),
  targets: optional(list('What it fires at.', text('A kind of target, such as air.', { minLength: 1 }))),
});

const root = record('A ground or naval unit.', {
  unit: record('The unit.', {
    id: text('Its id.', { defines: 'unit', minLength: 1 }),
    name: text('Its display name.', { minLength: 1 }),
    type: text('What kind of unit it is, such as sam.', { minLength: 1 }),
    mesh: optional(text('A mesh asset name: sa10 is aircraft/sa10.glb.', { uses: 'mesh' })),
    mobile: optional(flag('Whether it can move.')),
  }),
  armor: optional(
    record('What it survives.', {
      rating: optional(number('How well it is armoured.', { min: 0 })),
      health: optional(number('Its hit points.', { above: 0 })),
    }),
  ),
  radar: optional(
    record('Its radar.', {
      emitter_id: optional(text('The def id of the sensor.', { uses: 'sensor' })),
      track_range_nm: optional(number('How far out it holds a track.', { above: 0, unit: units.nauticalMiles })),
      can_shutdown: optional(flag('Whether it can stop emitting to hide.')),
    }),
  ),
  weapons: optional(list('One [[weapons]] table for each weapon.', weapon), []),
  ai: optional(
    record('What controls it.', {
      script: optional(text('Its Lua script: a path in the pack, such as ai/units/sam.lua.', { uses: 'file' })),
    }),
  ),
});

/** The value of a file in `units/`. */
export type Unit = Infer<typeof root>;
/** What `resolve` gives for a file without errors: each key that is required or has a default is there. */
export type FilledUnit = SiKeys<Filled<typeof root>>;

const schema = defineSchema(root);

/** A ground or naval unit in `units/`. */
export const unit: FormatWith<'stringify' | 'resolve' | 'counts', Unit, FilledUnit, string> = defineFormat({
  id: 'unit',
  title: 'Fighters Legacy ground or naval unit',
  extensions: ['.toml'],
  syntax: tomlSyntax(schema),
  schema,
  resolve: (subject) => schema.resolve(subject) as FilledUnit,
  detect: detectByTable('units', 'unit'),
  counts: ({ value }) => ({ weapons: value.weapons?.length ?? 0 }),
});

/** Reads a unit. Never throws on content. */
export const parse: typeof unit.parse = unit.parse;
/** Writes a fresh file. */
export const stringify: typeof unit.stringify = unit.stringify;
/** What the game sees: SI units, and bad fields left out. */
export const resolve: typeof unit.resolve = unit.resolve;
