import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'tfem',
  formats: [{ id: 'tfem', extensions: ['.tfem'], load: async () => (await code()).tfem }],
  codes: async () => (await import('./codes')).codes,
});
