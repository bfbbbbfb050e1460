import type { Draw } from '@fl/testing';

/** A wall of a generated room. `adjoin` and `mirror` are -1 for a solid one. */
export interface RoomWall {
  from: number;
  to: number;
  adjoin: number;
  mirror: number;
}

/** A generated room. Y points up, and its walls run clockwise. */
export interface Room {
  vertices: [x: number, z: number][];
  walls: RoomWall[];
  floor: number;
  ceiling: number;
  /** X and Z of a place that is at least 4 units from every wall. */
  centre: [x: number, z: number];
}

type Cell = readonly [column: number, row: number];

const CELL_SIZE = 24;
const MOST_ROOMS = 5;
/** The corner that each side starts at, and the way to the cell beyond it: west, north, east and south. */
const SIDES = [
  { corner: [0, 0], beyond: [-1, 0] },
  { corner: [0, 1], beyond: [0, 1] },
  { corner: [1, 1], beyond: [1, 0] },
  { corner: [1, 0], beyond: [0, -1] },
] as const;

const moved = ([column, row]: Cell, [across, up]: Cell): Cell => [column + across, row + up];

function indexIn(cells: readonly Cell[], [column, row]: Cell): number {
  return cells.findIndex((cell) => cell[0] === column && cell[1] === row);
}

/** Cells of a grid, each beside an earlier one. */
function growCells(draw: Draw): Cell[] {
  const cells: Cell[] = [[0, 0]];
  draw.list(0, MOST_ROOMS - 1, () => {
    const around = cells.flatMap((cell) => SIDES.map(({ beyond }) => moved(cell, beyond)));
    cells.push(draw.pick(around.filter((cell) => indexIn(cells, cell) < 0)));
  });
  return cells;
}

/** Puts a corner into the room's last wall, unless that is an opening. No other wall changes its position. */
function bendLastWall({ vertices, walls, centre }: Room): void {
  const last = walls.at(-1);
  if (last?.adjoin !== -1) return;
  vertices.push([centre[0], centre[1] - CELL_SIZE / 4]);
  walls.push({ ...last, from: vertices.length - 1 });
  last.to = vertices.length - 1;
}

/** One to five rooms of four or five walls. They do not overlap, and each opens into all its neighbours. */
export function floorPlan(draw: Draw): Room[] {
  const cells = growCells(draw);
  const corners = new Map<string, [number, number]>();
  const cornerAt = (cell: Cell): [number, number] => {
    const askew = (line: number): number => line * CELL_SIZE + draw.integer(-12, 12) / 4;
    const corner = corners.get(cell.join()) ?? [askew(cell[0]), askew(cell[1])];
    corners.set(cell.join(), corner);
    return [...corner];
  };
  return cells.map((cell) => {
    const room: Room = {
      vertices: SIDES.map(({ corner }) => cornerAt(moved(cell, corner))),
      walls: SIDES.map(({ beyond }, side) => {
        const adjoin = indexIn(cells, moved(cell, beyond));
        return { from: side, to: (side + 1) % 4, adjoin, mirror: adjoin < 0 ? -1 : (side + 2) % 4 };
      }),
      floor: draw.integer(-6, 6) / 2,
      ceiling: draw.integer(12, 32),
      centre: [(cell[0] + 0.5) * CELL_SIZE, (cell[1] + 0.5) * CELL_SIZE],
    };
    if (draw.chance()) bendLastWall(room);
    return room;
  });
}
