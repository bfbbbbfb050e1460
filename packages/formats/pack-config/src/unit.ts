import { defineFormat, type FormatWith } from '@fl/core/format';
import { defineSchema, type Filled, flag, type Infer, list, number, optional, record, text } from '@fl/core/schema';
import { detectByTable, type SiKeys, units } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';

const weapon = record('One weapon.', {
  weapon_id: text('The def id of the weapon.', { uses: 'weapon', minLength: 1 }),
  max_range_nm: optional(
    number('The maximum range at which the unit fires this weapon.', { above: 0, unit: units.nauticalMiles }),
  ),
  max_alt_ft: optional(number('The maximum altitude of a target.', { above: 0, unit: units.feet })),
  targets: optional(
    list('The kinds of target that this weapon fires at.', text('A kind of target, such as air.', { minLength: 1 })),
  ),
});

const root = record('A ground or naval unit.', {
  unit: record('The unit.', {
    id: text('The id.', { defines: 'unit', minLength: 1 }),
    name: text('The display name.', { minLength: 1 }),
    type: text('The kind of unit, such as sam.', { minLength: 1 }),
    mesh: optional(text('A mesh asset name: sa10 is aircraft/sa10.glb.', { uses: 'mesh' })),
    mobile: optional(flag('Whether the unit can move.')),
  }),
  armor: optional(
    record('How much damage the unit can take.', {
      rating: optional(number('The armour rating.', { min: 0 })),
      health: optional(number('The hit points.', { above: 0 })),
    }),
  ),
  radar: optional(
    record('The radar.', {
      emitter_id: optional(text('The def id of the sensor.', { uses: 'sensor' })),
      track_range_nm: optional(
        number('The maximum range at which the radar can track a target.', { above: 0, unit: units.nauticalMiles }),
      ),
      can_shutdown: optional(flag('Whether the radar can stop emitting to hide.')),
    }),
  ),
  weapons: optional(list('One [[weapons]] table for each weapon.', weapon), []),
  ai: optional(
    record('The AI that controls the unit.', {
      script: optional(text('The Lua script: a path in the pack, such as ai/units/sam.lua.', { uses: 'file' })),
    }),
  ),
});

/** The value of a file in `units/`. */
export type Unit = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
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

/**
 * Reads a unit. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/unit';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/units/battery.toml'));
 * console.log(document.ok, document.value.unit?.name);
 * // → true Coastal battery
 * ```
 */
export const parse: typeof unit.parse = unit.parse;
/**
 * Writes a unit as a new file. To change an existing file and keep its comments and layout, use `edit` on its document.
 */
export const stringify: typeof unit.stringify = unit.stringify;
/**
 * Returns the values that the game uses: defaults are filled in, units are converted to SI, and invalid fields are left
 * out.
 */
export const resolve: typeof unit.resolve = unit.resolve;
