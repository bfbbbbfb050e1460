import { definePlugin, displayNameAt } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is only loaded when a file needs it. */
export default definePlugin({
  name: 'campaign',
  formats: [
    { id: 'campaign', extensions: ['.yaml', '.yml'], load: async () => (await code()).campaign },
    { id: 'campaign-save', extensions: ['.flsave'], load: async () => (await code()).campaignSave },
    { id: 'template', extensions: ['.yaml', '.yml'], load: async () => (await code()).template },
  ],
  columns: [displayNameAt('campaign', ['name'])],
  codes: async () => (await import('./codes')).codes,
});
