import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'mission',
  formats: [{ id: 'mission', extensions: ['.yaml', '.yml'], load: async () => (await code()).mission }],
  codes: async () => (await import('./codes')).codes,
});
