/** Narrows a range around the point where `isTooLow` stops holding, and gives its lower end. */
export function bisect(from: number, to: number, halvings: number, isTooLow: (x: number) => boolean): number {
  let low = from;
  let high = to;
  for (let step = 0; step < halvings; step++) {
    const middle = (low + high) / 2;
    if (isTooLow(middle)) low = middle;
    else high = middle;
  }
  return low;
}
