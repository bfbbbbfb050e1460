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
    ship_class: filled('destroyer, cruiser or dreadnought.'),
    health: number('The fraction of its health at which this starts.'),
    max_effects: integer('The most effects at once.'),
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
    id: integer('Its number.'),
    red: channel('How much red it has.'),
    green: channel('How much green it has.'),
    blue: channel('How much blue it has.'),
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
    x: number('Its first coordinate.'),
    y: number('Its second coordinate.'),
    z: number('Its third coordinate.'),
    name: filled('Its name.'),
  }),
  syntax: (row) => cellSyntax(row, 'system,1.5,-2,0.4,Vega', HASH_COMMENTS),
  identity: ['name'],
  mayRepeat: true,
});
