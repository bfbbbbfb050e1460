import { definePlugin } from '@fl/core/plugin';

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'fighters-common',
  codes: async () => (await import('./codes')).codes,
});
