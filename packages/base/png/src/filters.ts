// Every index in this file is in bounds by construction; the assertions keep checks out of the hottest loops.

export const Filter = { none: 0, sub: 1, up: 2, average: 3, paeth: 4 } as const;

/** Whichever neighbour is nearest to `left + above - corner`. Without branches, which noisy terrain would mispredict. */
export function paeth(left: number, above: number, corner: number): number {
  const swap = (left ^ above) & ((above - left) >> 31);
  const low = left ^ swap;
  const high = above ^ swap;
  const threshold = (3 * corner - left - above) | 0;
  const lowOrCorner = low ^ ((low ^ corner) & ((threshold - high) >> 31));
  return high ^ ((high ^ lowOrCorner) & ((low - threshold) >> 31));
}

function undoSub(data: Uint8Array, start: number, end: number, step: number): void {
  for (let at = start + step; at < end; at++) data[at] = (data[at] as number) + (data[at - step] as number);
}

function undoUp(data: Uint8Array, start: number, end: number, stride: number): void {
  for (let at = start; at < end; at++) data[at] = (data[at] as number) + (data[at - stride] as number);
}

function undoAverage(data: Uint8Array, start: number, end: number, step: number, stride: number): void {
  for (let lane = start; lane < start + step; lane++) {
    let left = 0;
    for (let at = lane; at < end; at += step) {
      left = ((data[at] as number) + ((left + (stride && (data[at - stride] as number))) >> 1)) & 0xff;
      data[at] = left;
    }
  }
}

function undoPaeth(data: Uint8Array, start: number, end: number, step: number, stride: number): void {
  for (let lane = start; lane < start + step; lane++) {
    let left = 0;
    let corner = 0;
    for (let at = lane; at < end; at += step) {
      const above = data[at - stride] as number;
      left = ((data[at] as number) + paeth(left, above, corner)) & 0xff;
      data[at] = left;
      corner = above;
    }
  }
}

/**
 * Undoes in place the filter of the row from `start` to `end`, or gives false for one that does not exist.
 * `step` is the distance to the pixel on the left, and `stride` to the row above: 0 for a first row.
 */
export function unfilterRow(data: Uint8Array, start: number, end: number, step: number, stride: number): boolean {
  const filter = data[start - 1] as number;
  if (filter === Filter.average) undoAverage(data, start, end, step, stride);
  else if (filter === Filter.sub || (filter === Filter.paeth && stride === 0)) undoSub(data, start, end, step);
  else if (filter === Filter.paeth) undoPaeth(data, start, end, step, stride);
  else if (filter === Filter.up && stride > 0) undoUp(data, start, end, stride);
  return filter <= Filter.paeth;
}

function predict(filter: number, left: number, above: number, corner: number): number {
  if (filter === Filter.sub) return left;
  if (filter === Filter.up) return above;
  if (filter === Filter.average) return (left + above) >> 1;
  return filter === Filter.paeth ? paeth(left, above, corner) : 0;
}

/** Writes a filter byte and the filtered row to `output`. Gives the sum of the residues: the less, the better it packs. */
export function filterRow(
  filter: number,
  row: Uint8Array,
  previous: Uint8Array,
  step: number,
  output: Uint8Array,
): number {
  output[0] = filter;
  let cost = 0;
  for (let at = 0; at < row.length; at++) {
    const left = at < step ? 0 : (row[at - step] as number);
    const corner = at < step ? 0 : (previous[at - step] as number);
    const residue = (((row[at] as number) - predict(filter, left, previous[at] as number, corner)) << 24) >> 24;
    output[at + 1] = residue;
    cost += Math.abs(residue);
  }
  return cost;
}
