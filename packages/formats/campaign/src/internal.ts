// For fl's own packages only. These exports may change in any release.

export { checkFilledTemplate } from './engine/check-in-pack';
export { isAuthorsFile, isCheckedForPlay, isMeantAsCampaign, packTopFrom } from './engine/in-pack';
export { waitingStories } from './engine/transitions';
