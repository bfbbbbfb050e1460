import { entityDef } from './format';

export { entityDef } from './format';
export type { ResolvedEntity } from './resolve';
export type { Entity, FilledEntity } from './schema';

/**
 * Reads an entity. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/entity-def';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/entities/hawk.toml'));
 * console.log(document.ok, document.value.entity?.id);
 * // → true demo:hawk
 * ```
 */
export const parse: typeof entityDef.parse = entityDef.parse;
/**
 * Writes an entity as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, stringify } from '@fl/entity-def';
 *
 * const { value } = parse(readFileSync('test-corpus/fighters-legacy/entities/hawk.toml'));
 * console.log(stringify(value).split('\n')[0]);
 * // → [entity]
 * ```
 */
export const stringify: typeof entityDef.stringify = entityDef.stringify;
/**
 * Returns the values that the game uses: defaults are filled in, and invalid fields are left out.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve } from '@fl/entity-def';
 *
 * const resolved = resolve(parse(readFileSync('test-corpus/fighters-legacy/entities/hawk.toml')));
 * console.log(resolved.entity.collision_radius_m);
 * // → 8
 * ```
 */
export const resolve: typeof entityDef.resolve = entityDef.resolve;
