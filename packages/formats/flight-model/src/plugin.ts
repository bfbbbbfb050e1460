import { definePlugin, displayNameAt } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'flight-model',
  formats: [
    { id: 'flight-expectations', extensions: ['.toml'], load: async () => (await code()).flightExpectations },
    { id: 'flight-model', extensions: ['.toml'], load: async () => (await code()).flightModel },
  ],
  columns: [displayNameAt('flight-model', ['aircraft', 'name'])],
  codes: async () => (await import('./codes')).codes,
});
