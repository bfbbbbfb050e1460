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

/** How far a residue is from zero, as a signed byte. */
function sizeOf(residue: number): number {
  return Math.abs((residue << 24) >> 24);
}

/**
 * For each filter, the sum of the residues that it leaves: the less, the better the row packs. Both rows start with
 * `step` zeros, for the pixel that the filters imagine left of the first.
 */
export function filterCosts(row: Uint8Array, previous: Uint8Array, step: number): number[] {
  let none = 0;
  let sub = 0;
  let up = 0;
  let average = 0;
  let nearest = 0;
  for (let at = step; at < row.length; at++) {
    const byte = row[at] as number;
    const left = row[at - step] as number;
    const above = previous[at] as number;
    const corner = previous[at - step] as number;
    none += sizeOf(byte);
    // Where all is level, as in most of a map, every prediction is right.
    if (((byte ^ left) | (byte ^ above) | (byte ^ corner)) === 0) continue;
    sub += sizeOf(byte - left);
    up += sizeOf(byte - above);
    average += sizeOf(byte - ((left + above) >> 1));
    nearest += sizeOf(byte - paeth(left, above, corner));
  }
  return [none, sub, up, average, nearest];
}

/** Writes a filter byte and the filtered row to `output`. The rows are as for `filterCosts`. */
export function filterRow(
  filter: number,
  row: Uint8Array,
  previous: Uint8Array,
  step: number,
  output: Uint8Array,
): void {
  output[0] = filter;
  for (let at = step; at < row.length; at++) {
    const prediction = predict(filter, row[at - step] as number, previous[at] as number, previous[at - step] as number);
    output[at - step + 1] = (row[at] as number) - prediction;
  }
}
