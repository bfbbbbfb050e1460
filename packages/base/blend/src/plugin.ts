import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'blend',
  formats: [{ id: 'blend', extensions: ['.blend'], load: async () => (await code()).blend }],
  codes: async () => (await import('./codes')).codes,
});
