import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'dark-forces',
  formats: [
    { id: 'inf', extensions: ['.inf'], load: async () => (await code()).inf },
    { id: 'lev', extensions: ['.lev'], load: async () => (await code()).lev },
    { id: 'o', extensions: ['.o'], load: async () => (await code()).o },
  ],
  game: { id: 'dark-forces', marker: /\.lev$/i, load: async () => (await code()).game },
  conversions: async () => (await code()).conversions,
  codes: async () => (await import('./codes')).codes,
});
