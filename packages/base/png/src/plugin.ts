import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'png',
  formats: [{ id: 'png', extensions: ['.png'], load: async () => (await code()).png }],
  codes: async () => (await import('./codes')).codes,
});
