import { enigmaMission } from './format';

export type { ResolvedMission } from './format';
export { type MissionIndex, type MissionIndexInput, missionIndex } from './mission-index';
export type { Mission, MissionDraft, MissionInput, Ship, TaskGroup } from './schema';
export { enigmaMission };

/**
 * Reads and checks a mission. A bad file gives `diagnostics`, not an exception.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/enigma-mission';
 *
 * const doc = parse(readFileSync('test-corpus/enigma/missions/north-atlantic/slow-convoy.ems'));
 * const stormy = doc.edit(({ mission }) => {
 *   mission.weather = 'stormy';
 * });
 * console.log(stormy.ok, stormy.value.mission.weather); // → true stormy
 * ```
 */
export const parse: typeof enigmaMission.parse = enigmaMission.parse;

/**
 * Writes a new mission, with correct counts. Save the text as Windows-1252: `parse(text).bytes()` does that encoding.
 *
 * @example
 * ```js
 * import { stringify } from '@fl/enigma-mission';
 *
 * const text = stringify({ taskGroups: [{ id: 1, description: 'Escort', side: 'friend', ships: [{ type: 'corvette' }] }] });
 * console.log(text.split('\r\n')[0].replaceAll('\t', ' ')); // → T 1 Escort 0 0 0 1 0
 * ```
 */
export const stringify: typeof enigmaMission.stringify = enigmaMission.stringify;

/**
 * Returns the mission without the values that have errors.
 *
 * @example
 * ```js
 * import { parse, resolve } from '@fl/enigma-mission';
 *
 * const doc = parse('T\t1\tEscort\t7\t1\t0\t0\t0\n'); // 7 is not a valid side
 * const [group] = resolve(doc).taskGroups;
 * console.log(group.faction, group.side); // → american undefined
 * ```
 */
export const resolve: typeof enigmaMission.resolve = enigmaMission.resolve;
