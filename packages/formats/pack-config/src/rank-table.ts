import type { Reporter, Subject } from '@fl/core/format';
import { defineSchema, type Filled, type Infer, integer, list, optional, record, text } from '@fl/core/schema';
import { detectByTable } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';
import { checkUniqueIds } from './shared-rules';

const rank = record('One rank.', {
  id: text("The rank's id. It must be unique in this table.", { minLength: 1 }),
  title: text('The title that the pilot gets.', { minLength: 1 }),
  min_score: integer('The score needed for this rank.', { min: 0 }),
  icon: optional(text("The rank's icon, as a path in the pack, including the extension.", { uses: 'file' })),
});

const root = record('The ranks that a pilot rises through in a campaign.', {
  ranks: list('One [[ranks]] table for each rank, lowest first.', rank, { minLength: 1 }),
});

/** The value of a file in `ranks/`. */
export type RankTable = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
export type FilledRankTable = Filled<typeof root>;

function check({ value: { ranks = [] } }: Subject<RankTable>, report: Reporter<Code, RankTable>): void {
  checkUniqueIds(ranks, ['ranks'], 'rank', report);
  for (const [index, entry] of ranks.entries()) {
    const before = ranks[index - 1]?.min_score;
    const score = entry?.min_score;
    if (before === undefined || score === undefined || score > before) continue;
    report.warning(
      'ranks/score-order',
      ['ranks', index, 'min_score'],
      `This rank needs ${score} points, but the rank before it needs ${before}, so a pilot skips one of them.`,
      {
        hint: 'List the ranks in order of increasing min_score.',
      },
    );
  }
}

/** A campaign's rank table. */
export const rankTable: ConfigFormat<RankTable, FilledRankTable> = configFormat({
  id: 'rank-table',
  title: 'Fighters Legacy rank table',
  schema: defineSchema(root),
  detect: detectByTable('ranks', 'ranks'),
  check,
  counts: ({ value }) => ({ ranks: value.ranks?.length ?? 0 }),
});

/**
 * Reads a rank table. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/rank-table';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/ranks/ranks.toml'));
 * console.log(document.ok, document.value.ranks?.[0]?.title);
 * // → true Cadet
 * ```
 */
export const parse: typeof rankTable.parse = rankTable.parse;
/**
 * Writes a rank table as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof rankTable.stringify = rankTable.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof rankTable.resolve = rankTable.resolve;
