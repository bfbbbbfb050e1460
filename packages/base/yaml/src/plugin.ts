import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'yaml',
  formats: [{ id: 'yaml', extensions: ['.yaml', '.yml'], load: async () => (await code()).yaml }],
  codes: async () => (await import('./codes')).codes,
});
