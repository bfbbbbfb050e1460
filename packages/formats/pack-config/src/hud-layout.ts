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
  pos: vector('Its x and y, as fractions of the screen.', 2, { min: 0, max: 1, outOfRange: offScreen }),
  scale: optional(number('Its size, as a multiple of the usual.', { above: 0 }), 1),
  opacity: optional(number('From 0 for invisible to 1 for solid.', { min: 0, max: 1 }), 1),
  visible: optional(flag('Whether it is shown.'), true),
});

const root = record('Where the instruments of the head-up display go.', {
  layout: record('The layout.', {
    name: text('Its display name.', { minLength: 1 }),
    preset: optional(flag('Whether it is a ready-made layout.'), false),
  }),
  elements: optional(list('One [[elements]] table for each instrument.', element), []),
});

/** The value of a `config/hud_layout.toml`. */
export type HudLayout = Infer<typeof root>;
/** What `resolve` gives for a file without errors: each key that is required or has a default is there. */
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

/** Reads a HUD layout. Never throws on content. */
export const parse: typeof hudLayout.parse = hudLayout.parse;
/** Writes a fresh file. */
export const stringify: typeof hudLayout.stringify = hudLayout.stringify;
/** What the game sees: defaults filled in, bad fields left out. */
export const resolve: typeof hudLayout.resolve = hudLayout.resolve;
