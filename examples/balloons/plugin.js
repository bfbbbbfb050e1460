import { definePlugin } from '@fl/core/plugin';
import { codes } from './codes.js';
import { balloon, burner } from './formats.js';
import { game } from './game.js';
import { release } from './release.js';
import { sample } from './sample.js';

export default definePlugin({
  name: 'balloons',
  formats: [balloon, burner],
  game,
  codes,
  samples: [sample],
  release,
  generators: () => import('./arbitraries.js'),
});
