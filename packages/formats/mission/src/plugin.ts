import { definePlugin, displayNameAt } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'mission',
  formats: [{ id: 'mission', extensions: ['.yaml', '.yml'], load: async () => (await code()).mission }],
  columns: [displayNameAt('mission', ['name'])],
  codes: async () => (await import('./codes')).codes,
});
