import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'weapon-def',
  formats: [{ id: 'weapon-def', extensions: ['.toml'], load: async () => (await code()).weaponDef }],
  codes: async () => (await import('./codes')).codes,
});
