import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'pack-config',
  formats: [
    { id: 'airport', extensions: ['.toml'], load: async () => (await code()).airport },
    { id: 'game-mode', extensions: ['.toml'], load: async () => (await code()).gameMode },
    { id: 'hud-layout', extensions: ['.toml'], load: async () => (await code()).hudLayout },
    { id: 'livery', extensions: ['.toml'], load: async () => (await code()).livery },
    { id: 'manifest', extensions: ['.toml'], load: async () => (await code()).manifest },
    { id: 'playlist', extensions: ['.toml'], load: async () => (await code()).playlist },
    { id: 'rank-table', extensions: ['.toml'], load: async () => (await code()).rankTable },
    { id: 'theater', extensions: ['.toml'], load: async () => (await code()).theater },
    { id: 'unit', extensions: ['.toml'], load: async () => (await code()).unit },
    { id: 'zone-policy', extensions: ['.toml'], load: async () => (await code()).zonePolicy },
  ],
  codes: async () => (await import('./codes')).codes,
});
