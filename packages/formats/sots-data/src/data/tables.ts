// The files under Data that are rows. Most of the others are brace files.
import { integer, number, record } from '@fl/core/schema';
import { HASH_COMMENTS } from '../cells/dialects';
import { cellSyntax } from '../cells/syntax';
import { rowSyntax } from '../rows/syntax';
import { defineTable, filled, UNTRIED } from '../tables/define-table';
import { COMMENTS } from '../tokens';

const channel = (description: string) => integer(description, { min: 0, max: 255, outOfRange: UNTRIED });

/** `Data/Combat/damfx.txt`. */
export const damageEffects = defineTable({
  id: 'sots-damage-effects',
  title: 'damage effects',
  names: ['damfx.txt'],
  row: record('What a damaged ship shows.', {
    ship_class: filled('The ship class: destroyer, cruiser or dreadnought.'),
    health: number("The fraction of the ship's health at which the effect starts."),
    max_effects: integer('The maximum number of effects at the same time.'),
    max_level: integer('The highest level of the effect.'),
    name: filled('The kind of effect, such as spark.'),
  }),
  syntax: (row) => rowSyntax({ row, example: ['cruiser', '0.500', '4', '2', 'spark'], comments: COMMENTS }),
  identity: ['ship_class', 'name'],
  mayRepeat: true,
});

/** `Data/Strategy/playercolors.txt`. */
export const playerColors = defineTable({
  id: 'sots-player-colors',
  title: 'player colours',
  names: ['playercolors.txt'],
  row: record('A colour that a player can choose.', {
    id: integer('The number of the colour.'),
    red: channel('The amount of red, from 0 to 255.'),
    green: channel('The amount of green, from 0 to 255.'),
    blue: channel('The amount of blue, from 0 to 255.'),
  }),
  syntax: (row) => rowSyntax({ row, example: ['1', '200', '40', '40'], comments: COMMENTS }),
  identity: ['id'],
});

/** `Data/Strategy/RealSpace.csv`. */
export const realSpace = defineTable({
  id: 'sots-real-space',
  title: 'map of real stars',
  names: ['realspace.csv'],
  row: record('One star.', {
    kind: filled('The word system.'),
    x: number("The star's first coordinate."),
    y: number("The star's second coordinate."),
    z: number("The star's third coordinate."),
    name: filled('The name of the star.'),
  }),
  syntax: (row) => cellSyntax(row, 'system,1.5,-2,0.4,Vega', HASH_COMMENTS),
  identity: ['name'],
  mayRepeat: true,
});
