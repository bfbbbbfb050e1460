import { mission } from './format';

export { mission } from './format';
export { type FilledMission, type ResolvedMission, relationship } from './resolve';
export type { Mission } from './schema';

/**
 * Reads a mission. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/mission';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/missions/first_patrol.yaml'));
 * console.log(document.ok, document.value.name);
 * // → true First Patrol
 * ```
 */
export const parse: typeof mission.parse = mission.parse;
/**
 * Writes a mission as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, stringify } from '@fl/mission';
 *
 * const { value } = parse(readFileSync('test-corpus/fighters-legacy/missions/first_patrol.yaml'));
 * console.log(stringify(value).split('\n')[0]);
 * // → name: First Patrol
 * ```
 */
export const stringify: typeof mission.stringify = mission.stringify;
/**
 * Returns the mission as the game sees it: defaults are filled in, alliances work both ways, each object has its start
 * position, and invalid fields are left out.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/mission';
 *
 * const resolved = resolve(parse(readFileSync('test-corpus/fighters-legacy/missions/first_patrol.yaml')));
 * console.log(resolved.sides[0].id, resolved.sides[0].alert);
 * // → blue peacetime
 * ```
 */
export const resolve: typeof mission.resolve = mission.resolve;
