import type { Reporter, Subject } from '@fl/core/format';
import { defineSchema, type Filled, type Infer, integer, list, optional, record, text } from '@fl/core/schema';
import { detectByTable } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';
import { checkUniqueIds } from './shared-rules';

const rank = record('One rank.', {
  id: text('Its id, unique in this table.', { minLength: 1 }),
  title: text('What the pilot is called.', { minLength: 1 }),
  min_score: integer('The score that earns it.', { min: 0 }),
  icon: optional(text('Its picture: a path in the pack, with the extension.', { uses: 'file' })),
});

const root = record('The ranks that a pilot rises through in a campaign.', {
  ranks: list('One [[ranks]] table for each rank, lowest first.', rank, { minLength: 1 }),
});

/** The value of a file in `ranks/`. */
export type RankTable = Infer<typeof root>;
/** What `resolve` gives for a file without errors: each key that is required or has a default is there. */
export type FilledRankTable = Filled<typeof root>;

function check({ value: { ranks = [] } }: Subject<RankTable>, report: Reporter<Code, RankTable>): void {
  checkUniqueIds(ranks, ['ranks'], 'rank', report);
  for (const [index, entry] of ranks.entries()) {
    const [before, score] = [ranks[index - 1]?.min_score, entry?.min_score];
    if (before === undefined || score === undefined || score > before) continue;
    report.warning(
      'ranks/score-order',
      ['ranks', index, 'min_score'],
      `This rank needs ${score} points and the one before it ${before}, so a pilot skips one of them.`,
      {
        hint: 'List the ranks by rising min_score.',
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

/** Reads a rank table. Never throws on content. */
export const parse: typeof rankTable.parse = rankTable.parse;
/** Writes a fresh file. */
export const stringify: typeof rankTable.stringify = rankTable.stringify;
/** What the game sees: defaults filled in, bad fields left out. */
export const resolve: typeof rankTable.resolve = rankTable.resolve;
