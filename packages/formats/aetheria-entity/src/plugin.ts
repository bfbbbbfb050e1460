import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'aetheria-entity',
  formats: [{ id: 'aetheria-entity', extensions: ['.blend'], load: async () => (await code()).aetheriaEntity }],
  codes: async () => (await import('./codes')).codes,
});
