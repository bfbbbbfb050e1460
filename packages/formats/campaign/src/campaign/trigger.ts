import { matchTree } from '@fl/core/format';
import { grammar, Kind } from './trigger.generated';

/** What a story waits for once it is armed. With neither, it is due at once. */
export interface Wait {
  after_sorties?: number | undefined;
  frontline_reaches?: string | undefined;
}

/** Reads a trigger from its one-string form; `undefined` for text that is none. */
export function readTrigger(text: string): Wait | undefined {
  const tree = matchTree(grammar, text);
  if (!tree) return undefined;
  const count = tree.child(0, Kind.count);
  const tag = tree.child(0, Kind.tag);
  if (count !== undefined) return { after_sorties: Number(tree.spelling(count)) };
  return tag === undefined ? {} : { frontline_reaches: tree.spelling(tag) };
}

export function formatTrigger({ after_sorties, frontline_reaches }: Wait): string {
  return after_sorties === undefined && frontline_reaches !== undefined
    ? `frontline_reaches:${frontline_reaches}`
    : `after_sorties:${Math.max(0, after_sorties ?? 0)}`;
}
