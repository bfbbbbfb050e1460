import { campaign } from './campaign/format';

export { campaign } from './campaign/format';
export type { FilledCampaign, ResolvedCampaign } from './campaign/resolve';
export type { Campaign } from './campaign/schema';
export { type Simulation, type SimulationOptions, simulate } from './engine/simulate';
export { type FillOptions, missionFor, type PreparedMission } from './engine/sortie';
export {
  type Assignment,
  CampaignError,
  nextMission,
  type Outcome,
  recordOutcome,
  startCampaign,
} from './engine/transitions';
export { campaignSave } from './save/format';
export type { CampaignState } from './save/schema';
export { template } from './template/format';
export type { Template } from './template/schema';

/** Reads a campaign file. Never throws on content. */
export const parse: typeof campaign.parse = campaign.parse;
/** Writes a fresh campaign file. */
export const stringify: typeof campaign.stringify = campaign.stringify;
/** The campaign as the game sees it, which is what the engine runs. */
export const resolve: typeof campaign.resolve = campaign.resolve;
