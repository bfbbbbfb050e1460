// For fl's own packages. No promise covers these names.

export { checkFilledTemplate } from './engine/check-in-pack';
export { isAuthorsFile, isCheckedForPlay, isMeantAsCampaign, packTopFrom } from './engine/in-pack';
export { waitingStories } from './engine/transitions';
