import {
  defineSchema,
  type Filled,
  flag,
  type Infer,
  list,
  number,
  optional,
  record,
  text,
  vector,
} from '@fl/core/schema';
import { detectByTable } from '@fl/fighters-common/internal';
import { type ConfigFormat, configFormat } from './config-format';
import { checkUniqueIds } from './shared-rules';

const offScreen = { severity: 'warning', outcome: 'The element is off the screen.' } as const;

const element = record('One instrument.', {
  id: text('Which instrument it is, such as airspeed.', { minLength: 1 }),
  pos: vector('The x and y position, as fractions of the screen size.', 2, { min: 0, max: 1, outOfRange: offScreen }),
  scale: optional(number('The size, as a multiple of the normal size.', { above: 0 }), 1),
  opacity: optional(number('From 0 for invisible to 1 for solid.', { min: 0, max: 1 }), 1),
  visible: optional(flag('Whether the instrument is shown.'), true),
});

const root = record('Where the instruments of the head-up display go.', {
  layout: record('The layout.', {
    name: text('The display name.', { minLength: 1 }),
    preset: optional(flag('Whether this is a ready-made layout.'), false),
  }),
  elements: optional(list('One [[elements]] table for each instrument.', element), []),
});

/** The value of a `config/hud_layout.toml`. */
export type HudLayout = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
export type FilledHudLayout = Filled<typeof root>;

/** A layout of the head-up display. */
export const hudLayout: ConfigFormat<HudLayout, FilledHudLayout> = configFormat({
  id: 'hud-layout',
  title: 'Fighters Legacy HUD layout',
  schema: defineSchema(root),
  detect: detectByTable('hud_layout.toml', 'elements'),
  check: ({ value }, report) => checkUniqueIds(value.elements, ['elements'], 'HUD element', report),
  counts: ({ value }) => ({ elements: value.elements?.length ?? 0 }),
});

/**
 * Reads a HUD layout. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/hud-layout';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/config/hud_layout.toml'));
 * console.log(document.ok, document.value.layout?.name);
 * // → true Sparse
 * ```
 */
export const parse: typeof hudLayout.parse = hudLayout.parse;
/**
 * Writes a HUD layout as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof hudLayout.stringify = hudLayout.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof hudLayout.resolve = hudLayout.resolve;
