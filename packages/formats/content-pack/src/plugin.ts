import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'content-pack',
  formats: [
    { id: 'glb', extensions: ['.glb'], load: async () => (await code()).glb },
    { id: 'gltf', extensions: ['.gltf'], load: async () => (await code()).gltf },
    { id: 'ktx2', extensions: ['.ktx2'], load: async () => (await code()).ktx2 },
    { id: 'lua', extensions: ['.lua'], load: async () => (await code()).lua },
    { id: 'ogg', extensions: ['.ogg'], load: async () => (await code()).ogg },
  ],
  game: {
    id: 'fighters-legacy',
    marker: /(^|\/)(manifest\.toml$|(entities|missions|terrain)\/)/i,
    load: async () => (await code()).game,
  },
  samples: async () => [(await import('./new-project')).sample],
  release: async () => (await import('./release')).release,
  codes: async () => (await import('./codes')).codes,
});
