/** What something offers, as a tree of named parts. A later release may add parts, and never takes one away. */
export interface Outline {
  [part: string]: Outline;
}

/** The parts of something by name. Each is worked out when asked for, since types refer to themselves. */
export type Parts = ReadonlyMap<string, () => Parts>;

export const NO_PARTS: Parts = new Map();

/** Starts the name of a part that lists, with blanks between, what a caller has to supply. The list may only shrink. */
export const NEEDS = 'needs:';

export function partsOf(outline: Outline): Parts {
  return new Map(Object.entries(outline).map(([name, part]) => [name, () => partsOf(part)]));
}

export function outlineOf(parts: Parts): Outline {
  return Object.fromEntries([...parts].map(([name, part]) => [name, outlineOf(part())]));
}

function needsIn(part: string): string[] {
  return part.slice(NEEDS.length).split(' ').filter(Boolean);
}

/** Overloads and unions give several lists, and a caller has to meet only one of them. */
function newNeeds(released: string, today: Parts): string[] {
  const known = needsIn(released);
  const lists = [...today.keys()].filter((part) => part.startsWith(NEEDS)).map(needsIn);
  const unmet = lists.map((needs) => needs.filter((need) => !known.includes(need)));
  return unmet.sort((a, b) => a.length - b.length)[0] ?? [];
}

/** Each thing that a release offered and today's code does not, as a sentence. */
export function findBreaks(released: Outline, today: Parts, path: readonly string[] = []): string[] {
  return Object.entries(released).flatMap(([name, part]) => {
    if (name.startsWith(NEEDS)) return newNeeds(name, today).map((need) => `${path.join(' ')} now needs ${need}`);
    const present = today.get(name);
    if (!present) return [`${[...path, name].join(' ')} is gone`];
    return Object.keys(part).length === 0 ? [] : findBreaks(part, present(), [...path, name]);
  });
}
