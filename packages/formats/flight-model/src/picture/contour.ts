import type { Point } from '@fl/svg';

const GAP: Point = [Number.NaN, Number.NaN];

/**
 * The line along which a field is 0, by marching squares: short pieces, with a point that is not finite after each.
 * `field` has a row for each of `ys`, with a value for each of `xs`.
 */
export function zeroContour(
  xs: readonly number[],
  ys: readonly number[],
  field: readonly (readonly number[])[],
): Point[] {
  const corner = (column: number, row: number) => ({
    x: xs[column] ?? 0,
    y: ys[row] ?? 0,
    value: field[row]?.[column] ?? 0,
  });
  const pieces: Point[] = [];
  for (let row = 1; row < ys.length; row++) {
    for (let column = 1; column < xs.length; column++) {
      const around = [
        corner(column - 1, row - 1),
        corner(column, row - 1),
        corner(column, row),
        corner(column - 1, row),
      ];
      const crossings = around.flatMap((from, side): Point[] => {
        const to = around[(side + 1) % around.length] ?? from;
        if (from.value >= 0 === to.value >= 0) return [];
        const share = from.value / (from.value - to.value);
        return [[from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share]];
      });
      for (let at = 0; at < crossings.length; at += 2) pieces.push(...crossings.slice(at, at + 2), GAP);
    }
  }
  return pieces;
}
