import { Confidence, defineFormat } from '@fl/core/format';
import { defineSchema, number, optional, record, text } from '@fl/core/schema';
import { iniSyntax } from './syntax.js';

const balloonSchema = defineSchema(
  record('A balloon that a player can fly.', {
    balloon: record('What it is.', {
      name: text('What the game calls it.'),
      burner: text('The id of its burner.', { uses: 'burner' }),
    }),
    load: record('What it carries.', {
      lift_kg: number('What the envelope lifts.', { above: 0 }),
      basket_kg: optional(number('What the basket weighs.', { min: 0 }), 50),
    }),
  }),
);

const burnerSchema = defineSchema(
  record('A burner.', {
    burner: record('What it is.', {
      id: text('What balloons call it.', { defines: 'burner' }),
      power_kw: number('Its heat output.', { above: 0 }),
    }),
  }),
);

/** Many programs have INI files, so the extension alone does not identify one. */
function detector(header, usualFolder) {
  return ({ text, folder }) => {
    if (text.includes(header)) return Confidence.content;
    return folder === usualFolder ? Confidence.place : Confidence.none;
  };
}

export const balloon = defineFormat({
  id: 'balloon',
  title: 'balloon',
  extensions: ['.ini'],
  detect: detector('[balloon]', 'balloons'),
  syntax: iniSyntax(balloonSchema),
  schema: balloonSchema,
  // `value` has only the fields that passed the schema, so one mistake gives one message.
  check({ value: { load } }, report) {
    if (load?.basket_kg >= load?.lift_kg) {
      report.error('balloons/too-heavy', ['load', 'basket_kg'], 'The balloon cannot lift its basket.', {
        hint: `Make the basket lighter than ${load.lift_kg} kg.`,
      });
    }
  },
});

export const burner = defineFormat({
  id: 'burner',
  title: 'burner',
  extensions: ['.ini'],
  detect: detector('[burner]', 'burners'),
  syntax: iniSyntax(burnerSchema),
  schema: burnerSchema,
});
