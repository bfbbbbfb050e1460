import { skipBlanks } from '../text/lines';
import type { Span } from '../text/span';

/** An entry or a row of entries, up to where the next could start. */
export interface Commented extends Span {
  /** The comment lines directly above it; empty when there are none. */
  above: Span;
}

/** A comment, and the entries that are still under it. */
interface Group<Member> {
  comment: Span;
  members: Set<Member>;
}

const WORD = /[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*/gu;
const LONGEST_NAME = 100;

/** Whether a comment has the first word of the first entry in it, and that of no other. */
function namesOnlyFirst(text: string, comment: Span, entries: readonly Span[]): boolean {
  const words = new Set(text.slice(comment.start, comment.end).toLowerCase().match(WORD));
  const isNamed = ({ start, end }: Span): boolean => {
    const [name = ''] = text.slice(start, Math.min(end, start + LONGEST_NAME)).match(WORD) ?? [];
    return words.has(name.toLowerCase());
  };
  return entries.findLastIndex(isNamed) === 0;
}

/**
 * Decides which entries each comment is about. In a paragraph that opens with a comment, each comment heads the entries
 * down to the next, unless it names only the first of them. Any other comment is about the one entry below it.
 */
export class Headings<Member> {
  readonly #groups = new Map<Member, Group<Member>>();

  /** `members` are in file order. */
  constructor(text: string, members: readonly Member[], describe: (member: Member) => Commented) {
    const entries = members.map(describe);
    const hasComment = ({ above }: Commented): boolean => above.end > above.start;
    const opensParagraph = (index: number): boolean => {
      const previous = entries[index - 1];
      return !previous || skipBlanks(text, previous.end) < (entries[index] as Commented).above.start;
    };
    let hasHeadings = false;
    for (const [index, entry] of entries.entries()) {
      if (opensParagraph(index)) hasHeadings = hasComment(entry);
      if (!hasComment(entry)) continue;
      let end = index + 1;
      while (hasHeadings && end < entries.length && !opensParagraph(end) && !hasComment(entries[end] as Commented))
        end++;
      if (end > index + 1 && namesOnlyFirst(text, entry.above, entries.slice(index, end))) end = index + 1;
      const group = { comment: entry.above, members: new Set(members.slice(index, end)) };
      for (const member of group.members) this.#groups.set(member, group);
    }
  }

  /** The comment that a member is now the first under. */
  above(member: Member): Span | undefined {
    const group = this.#groups.get(member);
    const [first] = group?.members ?? [];
    return first === member ? group?.comment : undefined;
  }

  /** Whether others are under a member's comment too. */
  isShared(member: Member): boolean {
    return (this.#groups.get(member)?.members.size ?? 0) > 1;
  }

  /** Whether two members were under one comment. */
  areTogether(one: Member, other: Member): boolean {
    return this.#groups.has(one) && this.#groups.get(one) === this.#groups.get(other);
  }

  /** Takes a member from under its comment. The last to leave gets the comment. */
  leave(member: Member): Span | undefined {
    const group = this.#groups.get(member);
    return group?.members.delete(member) && group.members.size === 0 ? group.comment : undefined;
  }
}
