import { definePlugin, displayNameAt } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'entity-def',
  formats: [{ id: 'entity-def', extensions: ['.toml'], load: async () => (await code()).entityDef }],
  columns: [displayNameAt('entity-def', ['entity', 'name'])],
  codes: async () => (await import('./codes')).codes,
});
