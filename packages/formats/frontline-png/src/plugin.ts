import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'frontline-png',
  formats: [{ id: 'frontline-png', extensions: ['.png'], load: async () => (await code()).frontlinePng }],
  codes: async () => (await import('./codes')).codes,
});
