import { definePlugin, displayNameAt } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'sensor-def',
  formats: [{ id: 'sensor-def', extensions: ['.toml'], load: async () => (await code()).sensorDef }],
  columns: [displayNameAt('sensor-def', ['sensor', 'name'])],
  codes: async () => (await import('./codes')).codes,
});
