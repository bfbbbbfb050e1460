import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'sots-data',
  formats: [
    { id: 'sots-braces', extensions: ['.combat', '.script', '.txt'], load: async () => (await code()).braceFile },
    { id: 'sots-default-weapons', extensions: ['.txt'], load: async () => (await code()).defaultWeapons },
    { id: 'sots-manifest', extensions: ['.txt'], load: async () => (await code()).manifest },
    { id: 'sots-section', extensions: ['.shipsection'], load: async () => (await code()).shipSection },
    { id: 'sots-strings', extensions: ['.csv'], load: async () => (await code()).stringTable },
    { id: 'sots-tech-tree', extensions: ['.tech'], load: async () => (await code()).techTree },
    { id: 'sots-turrets', extensions: ['.txt'], load: async () => (await code()).turretTable },
    { id: 'sots-weapon', extensions: ['.weapon'], load: async () => (await code()).weapon },
  ],
  game: {
    id: 'sots',
    marker: /\.(weapon|shipsection|tech)$|(^|\/)(_\w+\.txt|strings\.csv)$/i,
    load: async () => (await code()).game,
  },
  codes: async () => (await import('./codes')).codes,
});
