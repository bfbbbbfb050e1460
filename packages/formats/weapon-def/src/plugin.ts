import { definePlugin, displayNameAt } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'weapon-def',
  formats: [{ id: 'weapon-def', extensions: ['.toml'], load: async () => (await code()).weaponDef }],
  columns: [displayNameAt('weapon-def', ['weapon', 'name'])],
  codes: async () => (await import('./codes')).codes,
});
