import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'dark-forces',
  formats: [
    { id: 'bm', extensions: ['.bm'], load: async () => (await code()).bm },
    { id: 'gol', extensions: ['.gol'], load: async () => (await code()).gol },
    { id: 'inf', extensions: ['.inf'], load: async () => (await code()).inf },
    { id: 'lev', extensions: ['.lev'], load: async () => (await code()).lev },
    { id: 'lvl', extensions: ['.lvl'], load: async () => (await code()).lvl },
    { id: 'msg', extensions: ['.msg'], load: async () => (await code()).msg },
    { id: 'o', extensions: ['.o'], load: async () => (await code()).o },
  ],
  game: { id: 'dark-forces', marker: /\.lev$/i, load: async () => (await code()).game },
  conversions: async () => (await code()).conversions,
  samples: async () => [(await import('./new-project')).sample],
  release: async () => (await import('./release')).release,
  codes: async () => (await import('./codes')).codes,
});
