import { definePlugin, displayNameAt } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'enigma-mission',
  formats: [
    { id: 'enigma-mission', extensions: ['.ems'], load: async () => (await code()).enigmaMission },
    { id: 'enigma-index', extensions: ['.pkg'], load: async () => (await code()).missionIndex },
  ],
  columns: [displayNameAt('enigma-mission', ['mission', 'name'])],
  samples: async () => [(await import('./new-project')).sample],
  release: async () => (await import('./release')).release,
  codes: async () => (await import('./codes')).codes,
});
