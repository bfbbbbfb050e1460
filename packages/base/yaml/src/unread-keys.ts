import type { Span } from '@fl/core';
import { isMap, type Node, type Outline } from './nodes';

/** What a line starts with, past any dashes and quote. The colon is optional, since it may be what is missing. */
const KEY = /^[-? \t]*["']?([^\n\r:#"']*)/gm;

/**
 * The keys in unread text, by the mappings that they may belong to once it is fixed. Text that follows an entry may be
 * meant for any mapping that ends there, since its indentation cannot be trusted.
 */
export function unreadKeys(text: string, { root, unread }: Outline): Map<Node, Set<string>> {
  const found = new Map<Node, Set<string>>();
  const keysIn = ({ start, end }: Span): string[] =>
    [...text.slice(start, end).matchAll(KEY)].flatMap(([, key]) => key?.trim() || []);
  let taken = 0;
  const takeBefore = (offset: number): string[] => {
    const first = taken;
    while ((unread[taken]?.start ?? offset) < offset) taken++;
    return unread.slice(first, taken).flatMap(keysIn);
  };
  /** Gives the keys that follow the last entry of the node. */
  const visit = (node: Node, until: number): string[] => {
    const { entries } = node;
    const leading = takeBefore(entries[0]?.start ?? until);
    const following = entries.map((entry, index) => visit(entry.node, entries[index + 1]?.start ?? until));
    if (isMap(node)) found.set(node, new Set([leading, following].flat(2)));
    return following.at(-1) ?? leading;
  };
  if (unread.length > 0) visit(root.node, text.length);
  return found;
}
