import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'aetheria-entity',
  formats: [
    { id: 'aetheria-entity', extensions: ['.blend'], load: async () => (await code()).aetheriaEntity },
    { id: 'aetheria-prefab', extensions: ['.prefab.json'], load: async () => (await code()).aetheriaPrefab },
  ],
  game: { id: 'aetheria', marker: /\.prefab\.json$/i, load: async () => (await code()).game },
  conversions: async () => (await import('./conversions')).conversions,
  codes: async () => (await import('./codes')).codes,
});
