const LONGEST_NAME = 120;

/** Edits from `a` to `b`, a swap of neighbours counting as one; anything above `most` is given as infinite. */
function distance(a: string, b: string, most: number): number {
  let older: number[] = [];
  let previous: number[] = [];
  for (let column = 0; column <= b.length; column++) previous.push(column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    let best = row;
    for (let column = 1; column <= b.length; column++) {
      const kept = (previous[column - 1] ?? 0) + (a[row - 1] === b[column - 1] ? 0 : 1);
      let cost = Math.min(kept, (previous[column] ?? 0) + 1, (current[column - 1] ?? 0) + 1);
      if (row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1]) {
        cost = Math.min(cost, (older[column - 2] ?? 0) + 1);
      }
      current.push(cost);
      best = Math.min(best, cost);
    }
    if (best > most) return Number.POSITIVE_INFINITY;
    older = previous;
    previous = current;
  }
  return previous[b.length] ?? 0;
}

/** The candidate that `name` is most likely a slip for, ignoring case, or `undefined` when none is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const folded = name.toLowerCase();
  let most = Math.min(3, Math.max(1, Math.floor(name.length / 3)));
  let best: string | undefined;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > most) continue;
    const edits = distance(folded, candidate.toLowerCase(), most);
    if (edits <= most && edits < name.length) [best, most] = [candidate, edits - 1];
  }
  return best;
}
