import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'terrain-tile',
  formats: [
    { id: 'terrain-land-cover', extensions: ['.png'], load: async () => (await code()).landCoverTile },
    { id: 'terrain-satellite', extensions: ['.ktx2'], load: async () => (await code()).satelliteTile },
    { id: 'terrain-tile', extensions: ['.png'], load: async () => (await code()).terrainTile },
  ],
  codes: async () => (await import('./codes')).codes,
});
