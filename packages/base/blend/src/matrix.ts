import type { Frozen } from '@fl/core';
import type { Matrix, Transform } from './types';

type Numbers = ArrayLike<number>;
type Rows = Frozen<Matrix>;

function matrix(cell: (row: number, column: number) => number): Matrix {
  return [0, 1, 2, 3].map((row) => [cell(row, 0), cell(row, 1), cell(row, 2), cell(row, 3)]);
}

function at(rows: Rows, row: number, column: number): number {
  return rows[row]?.[column] ?? Number(row === column);
}

/** The matrix that changes nothing. */
export const IDENTITY: Rows = matrix((row, column) => Number(row === column));

/** From sixteen numbers, column by column. */
export function fromColumns(numbers: Numbers): Matrix {
  return matrix((row, column) => numbers[4 * column + row] ?? 0);
}

/** The product, so that the last matrix applies first. */
export function multiply(first: Rows, ...rest: Rows[]): Matrix {
  return rest.reduce<Matrix>(
    (a, b) =>
      matrix((row, column) => {
        let sum = 0;
        for (let step = 0; step < 4; step++) sum += at(a, row, step) * at(b, step, column);
        return sum;
      }),
    first as Matrix,
  );
}

/** Where a matrix takes a point. */
export function transformPoint(rows: Rows, [x = 0, y = 0, z = 0]: Iterable<number>): [number, number, number] {
  const along = (row: number): number =>
    at(rows, row, 0) * x + at(rows, row, 1) * y + at(rows, row, 2) * z + at(rows, row, 3);
  return [along(0), along(1), along(2)];
}

/** The matrix of a shift. */
export function translation(offset: Numbers): Matrix {
  return matrix((row, column) => (column === 3 && row < 3 ? (offset[row] ?? 0) : Number(row === column)));
}

function scaling(scale: Numbers): Matrix {
  return matrix((row, column) => (row === column ? (scale[row] ?? 1) : 0));
}

function cofactor(rows: Rows, row: number, column: number): number {
  const cell = (down: number, across: number): number => at(rows, (row + down) % 3, (column + across) % 3);
  return cell(1, 1) * cell(2, 2) - cell(1, 2) * cell(2, 1);
}

/** Negative for a transform that mirrors, and 0 for one that flattens. */
export function determinant(rows: Rows): number {
  return [0, 1, 2].reduce((sum, column) => sum + at(rows, 0, column) * cofactor(rows, 0, column), 0);
}

/** The inverse of an affine transform. */
export function invert(rows: Rows): Matrix {
  const volume = determinant(rows);
  const linear = matrix((row, column) =>
    row < 3 && column < 3 ? cofactor(rows, column, row) / volume : Number(row === column),
  );
  return multiply(linear, translation([0, 1, 2].map((row) => -at(rows, row, 3))));
}

function fromQuaternion([w = 1, x = 0, y = 0, z = 0]: Iterable<number>): Matrix {
  const twice = 2 / (w * w + x * x + y * y + z * z);
  // Blender makes half a turn about X of a quaternion that is all zeros.
  if (twice === Number.POSITIVE_INFINITY) return scaling([1, -1, -1]);
  return [
    [1 - twice * (y * y + z * z), twice * (x * y - w * z), twice * (x * z + w * y), 0],
    [twice * (x * y + w * z), 1 - twice * (x * x + z * z), twice * (y * z - w * x), 0],
    [twice * (x * z - w * y), twice * (y * z + w * x), 1 - twice * (x * x + y * y), 0],
    [0, 0, 0, 1],
  ];
}

function aboutAxis([angle = 0, ...axis]: Iterable<number>): Rows {
  const length = Math.hypot(...axis);
  if (length === 0 || angle === 0) return IDENTITY;
  return fromQuaternion([Math.cos(angle / 2), ...axis.map((part) => (part / length) * Math.sin(angle / 2))]);
}

function rotationOf(transform: Frozen<Transform>): Rows {
  if (transform.rotationMode === 'QUATERNION') return fromQuaternion(transform.rotationQuaternion);
  if (transform.rotationMode === 'AXIS_ANGLE') return aboutAxis(transform.rotationAxisAngle);
  return [...transform.rotationMode].reduce((earlier: Rows, letter) => {
    const axis = 'XYZ'.indexOf(letter);
    const angle = transform.rotationEuler[axis] ?? 0;
    return angle === 0 ? earlier : multiply(aboutAxis([angle, ...(IDENTITY[axis] ?? [])]), earlier);
  }, IDENTITY);
}

/** The matrix of a transform, with an object's delta transform folded in as Blender does it. */
export function basisMatrix(transform: Frozen<Transform>, delta?: Frozen<Transform>): Matrix {
  const rotation = delta ? multiply(rotationOf(delta), rotationOf(transform)) : rotationOf(transform);
  return matrix((row, column) => {
    if (row === 3) return Number(column === 3);
    if (column === 3) return (transform.location[row] ?? 0) + (delta?.location[row] ?? 0);
    return at(rotation, row, column) * (transform.scale[column] ?? 1) * (delta?.scale[column] ?? 1);
  });
}

/** A transform as game engines hold it. `rotation` is a unit quaternion as x, y, z, w. */
export interface Decomposed {
  position: [number, number, number];
  rotation: [number, number, number, number];
  scale: [number, number, number];
}

/** The inverse of `decompose`. */
export function compose({ position, rotation: [x, y, z, w], scale }: Decomposed): Matrix {
  return multiply(translation(position), fromQuaternion([w, x, y, z]), scaling(scale));
}

function toQuaternion(rotation: Rows): Decomposed['rotation'] {
  const cell = (row: number, column: number): number => at(rotation, row, column);
  const xx = cell(0, 0);
  const yy = cell(1, 1);
  const zz = cell(2, 2);
  const xy = cell(0, 1) + cell(1, 0);
  const xz = cell(0, 2) + cell(2, 0);
  const yz = cell(1, 2) + cell(2, 1);
  const wx = cell(2, 1) - cell(1, 2);
  const wy = cell(0, 2) - cell(2, 0);
  const wz = cell(1, 0) - cell(0, 1);
  // Each row is a multiple of the quaternion; the longest is the most precise.
  const multiples: Decomposed['rotation'][] = [
    [wx, wy, wz, 1 + xx + yy + zz],
    [1 + xx - yy - zz, xy, xz, wx],
    [xy, 1 - xx + yy - zz, yz, wy],
    [xz, yz, 1 - xx - yy + zz, wz],
  ];
  const lengths = multiples.map((multiple) => Math.hypot(...multiple));
  const [x, y, z, w] = multiples[lengths.indexOf(Math.max(...lengths))] ?? [0, 0, 0, 1];
  const length = Math.hypot(x, y, z, w) * (w < 0 ? -1 : 1);
  return [x / length, y / length, z / length, w / length];
}

/** Splits a matrix into position, rotation and scale. A mirror goes into the scale along X, and shear is lost. */
export function decompose(rows: Rows): Decomposed {
  const length = (column: number): number => Math.hypot(at(rows, 0, column), at(rows, 1, column), at(rows, 2, column));
  const scale: Decomposed['scale'] = [length(0) * (determinant(rows) < 0 ? -1 : 1), length(1), length(2)];
  const axes = matrix((row, column) => at(rows, row, column) / (scale[column] || 1));
  // An axis that is scaled to nothing has no direction of its own, so it takes the one that the other two leave.
  const rotation = matrix((row, column) => (scale[column] ? at(axes, row, column) : cofactor(axes, row, column)));
  return { position: transformPoint(rows, []), rotation: toQuaternion(rotation), scale };
}
