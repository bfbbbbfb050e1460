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

/**
 * Reads a campaign. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/campaign';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/missions/coast_war.yaml'));
 * console.log(document.ok, document.value.name);
 * // → true Coast War
 * ```
 */
export const parse: typeof campaign.parse = campaign.parse;
/**
 * Writes a campaign as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, stringify } from '@fl/campaign';
 *
 * const { value } = parse(readFileSync('test-corpus/fighters-legacy/missions/coast_war.yaml'));
 * console.log(stringify(value).split('\n')[0]);
 * // → name: Coast War
 * ```
 */
export const stringify: typeof campaign.stringify = campaign.stringify;
/**
 * Returns the campaign as the game sees it. `startCampaign`, `nextMission` and `simulate` take this form.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/campaign';
 *
 * const resolved = resolve(parse(readFileSync('test-corpus/fighters-legacy/missions/coast_war.yaml')));
 * console.log(resolved.pilot.side, resolved.story[0].trigger);
 * // → blue campaign_start
 * ```
 */
export const resolve: typeof campaign.resolve = campaign.resolve;
