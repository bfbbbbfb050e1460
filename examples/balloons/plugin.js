import { definePlugin } from '@fl/core/plugin';
import { codes } from './codes.js';
import { balloon, burner } from './formats.js';
import { game } from './game.js';

export default definePlugin({
  name: 'balloons',
  formats: [balloon, burner],
  game,
  codes,
  generators: () => import('./arbitraries.js'),
});
