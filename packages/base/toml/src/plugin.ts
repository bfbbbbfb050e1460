import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'toml',
  formats: [{ id: 'toml', extensions: ['.toml'], load: async () => (await code()).toml }],
  codes: async () => (await import('./codes')).codes,
});
