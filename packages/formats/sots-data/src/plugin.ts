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
    { id: 'sots-ai-messages', extensions: ['.csv'], load: async () => (await code()).aiMessages },
    { id: 'sots-ai-names', extensions: ['.csv'], load: async () => (await code()).aiNames },
    { id: 'sots-ai-raider-sections', extensions: ['.csv'], load: async () => (await code()).aiRaiderSections },
    { id: 'sots-ai-section-affinities', extensions: ['.csv'], load: async () => (await code()).aiSectionAffinities },
    { id: 'sots-ai-tech-groups', extensions: ['.csv'], load: async () => (await code()).aiTechGroups },
    { id: 'sots-ai-tech-modes', extensions: ['.csv'], load: async () => (await code()).aiTechModes },
    { id: 'sots-ai-tech-priorities', extensions: ['.csv'], load: async () => (await code()).aiTechPriorities },
    { id: 'sots-ai-weapon-affinities', extensions: ['.csv'], load: async () => (await code()).aiWeaponAffinities },
    { id: 'sots-ai-weapon-replacements', extensions: ['.csv'], load: async () => (await code()).aiWeaponReplacements },
    { id: 'sots-damage-effects', extensions: ['.txt'], load: async () => (await code()).damageEffects },
    { id: 'sots-effect', extensions: ['.effect'], load: async () => (await code()).effect },
    { id: 'sots-icon-placements', extensions: ['.txt'], load: async () => (await code()).iconPlacements },
    { id: 'sots-player-colors', extensions: ['.txt'], load: async () => (await code()).playerColors },
    { id: 'sots-real-space', extensions: ['.csv'], load: async () => (await code()).realSpace },
    { id: 'sots-sprites', extensions: ['.csv'], load: async () => (await code()).spriteTable },
    { id: 'sots-tree-model', extensions: ['.x'], load: async () => (await code()).treeModel },
  ],
  game: {
    id: 'sots',
    marker:
      /\.(weapon|shipsection|tech)$|(^|\/)(_\w+\.txt|strings\.csv|spritetable\.csv|weaponiconplacements\.txt|ai\/\w+\.csv)$/i,
    load: async () => (await code()).game,
  },
  samples: async () => [(await import('./new-project')).sample],
  release: async () => (await import('./release')).release,
  codes: async () => (await import('./codes')).codes,
  columns: async () => (await import('./columns')).columns,
});
