import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'outlaws',
  formats: [
    { id: 'lvb', extensions: ['.lvb'], load: async () => (await code()).lvb },
    { id: 'lvt', extensions: ['.lvt'], load: async () => (await code()).lvt },
    { id: 'obt', extensions: ['.obt'], load: async () => (await code()).obt },
  ],
  game: { id: 'outlaws', marker: /\.lv[tb]$/i, load: async () => (await code()).game },
  conversions: async () => (await code()).conversions,
  release: async () => (await import('./release')).release,
  codes: async () => (await import('./codes')).codes,
});
