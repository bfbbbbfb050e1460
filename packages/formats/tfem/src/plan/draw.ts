import type { Diagnostic, Path } from '@fl/core';
import { addToGroup, counted } from '@fl/core/internal';
import * as svg from '@fl/svg';
import type { PlanPaths } from './check';
import { endsOf, type PlanSector, type Point, type Position } from './plan';

/** An object as the picture shows it. */
export interface DrawnObject {
  position: Position;
  /** `undefined` when it is in none. */
  sector: number | undefined;
  label: string;
  isPlayer: boolean;
  source?: svg.Source | undefined;
  /** Its problems, where they are in another file than the map's. */
  problems?: readonly Diagnostic[] | undefined;
}

/** What to draw. */
export interface Drawing {
  title: string;
  /** The map's path in its project. */
  file?: string | undefined;
  sectors: readonly PlanSector[];
  objects: readonly DrawnObject[];
  /** Errors and warnings are marked where their paths point. */
  diagnostics: readonly Diagnostic[];
  paths: PlanPaths;
  /** Where an object of the map's own file is, given a path into it. */
  objectAt?(path: Path): Position | undefined;
  /** All layers by default. */
  layer: number | undefined;
}

const { colors, element, sourceAttributes } = svg;
const WIDTH = 1200;
const MARGIN = { left: 70, top: 56, right: 20, bottom: 80 };
const FLOORS = { low: '#c9dcec', high: '#f7f1dc' };
const PROBLEM_COLORS = { error: colors.vermilion, warning: colors.orange };

const KEY: svg.LegendEntry[] = [
  { label: 'solid wall', color: colors.ink, mark: 'line' },
  { label: 'adjoined wall', color: colors.sky, mark: 'line' },
  { label: 'lowest floor', color: FLOORS.low },
  { label: 'highest floor', color: FLOORS.high },
  { label: 'object', color: colors.purple, mark: 'dot' },
  { label: 'player', color: colors.green, mark: 'dot' },
  { label: 'warning', color: PROBLEM_COLORS.warning, mark: 'dot' },
  { label: 'error', color: PROBLEM_COLORS.error, mark: 'dot' },
];

const flat = ([x, , z]: Position): Point => [x, z];

/** A sector's outlines: its walls joined end to start, in whatever order they are listed. */
function loopsOf({ vertices, walls }: PlanSector): Point[][] {
  const onward = new Map<number, number[]>();
  for (const { from, to } of walls) addToGroup(onward, from, to);
  return walls.flatMap(({ from }) => {
    const loop: Point[] = [];
    for (let at: number | undefined = from; at !== undefined; at = onward.get(at)?.pop()) {
      const vertex = vertices[at];
      if (vertex) loop.push(vertex);
    }
    return loop.length > 2 ? [loop] : [];
  });
}

function middleOf(points: readonly Point[]): Point | undefined {
  const { minX, maxX, minY, maxY } = svg.boundsOf(points);
  return points.length === 0 ? undefined : [(minX + maxX) / 2, (minY + maxY) / 2];
}

function placeOf({ paths, objectAt }: Drawing, sector: PlanSector, path: Path): Point | undefined {
  const [, , list, index] = path;
  const wall = list === paths.walls ? sector.walls[index as number] : undefined;
  const object = objectAt?.(path);
  if (object) return flat(object);
  if (list === paths.vertices && typeof index === 'number') return sector.vertices[index];
  return middleOf((wall && endsOf(sector, wall)) ?? sector.vertices);
}

function problemsOf(drawing: Drawing, objects: readonly DrawnObject[], isShown: (sector: PlanSector) => boolean) {
  const inMap = drawing.diagnostics.map((diagnostic) => {
    const [list, index] = diagnostic.path;
    const sector = list === drawing.paths.sectors ? drawing.sectors[index as number] : undefined;
    const at = sector && isShown(sector) ? placeOf(drawing, sector, diagnostic.path) : undefined;
    return { diagnostic, at, source: { path: diagnostic.path } };
  });
  const ofObjects = objects.flatMap(({ position, source, problems = [] }) =>
    problems.map((diagnostic) => ({ diagnostic, at: flat(position), source })),
  );
  return [...inMap, ...ofObjects].flatMap(({ diagnostic: { severity, message }, at, source }) =>
    at && severity !== 'info' ? [{ at, severity, message, source }] : [],
  );
}

function layersOf(sectors: Drawing['sectors']): number[] {
  return [...new Set(sectors.map((sector) => sector.layer))].sort((a, b) => a - b);
}

function caption({ sectors, layer }: Drawing, shown: number, objects: number, problems: number): string {
  const layers = layersOf(sectors).join(', ') || 'none';
  const which = layer === undefined ? `All layers (${layers})` : `Layer ${layer} (of ${layers})`;
  return `${which}: ${counted(shown, 'sector')}, ${counted(objects, 'object')}, ${counted(problems, 'problem')} marked`;
}

/** A larger map gets thinner lines and smaller dots. */
function markSize(sectors: number): number {
  if (sectors > 500) return 0.6;
  return sectors > 50 ? 1 : 1.6;
}

/** Draws a map from above, with north (+Z) up. */
export function drawPlan(drawing: Drawing): string {
  const { title, file, layer } = drawing;
  const isShown = (sector: PlanSector | undefined): boolean => !sector || layer === undefined || sector.layer === layer;
  const sectors = drawing.sectors.filter(isShown).sort((a, b) => a.floor - b.floor);
  const objects = drawing.objects.filter(({ sector }) => isShown(drawing.sectors[sector ?? -1]));
  const problems = problemsOf(drawing, objects, isShown);

  const bounds = svg.boundsOf(sectors.flatMap(({ vertices }) => vertices));
  const width = WIDTH - MARGIN.left - MARGIN.right;
  const aspect = (bounds.maxY - bounds.minY) / (bounds.maxX - bounds.minX) || 0;
  const box = { x: MARGIN.left, y: MARGIN.top, width, height: width * Math.min(1, Math.max(0.4, aspect)) };
  const { x, y, point } = svg.fitBounds(bounds, box, { padding: 24 });
  const isInFrame = ([cx, cy]: Point) => cx >= box.x && cx <= box.x + width && cy >= box.y && cy <= box.y + box.height;
  const dot = (at: Point, label: string, source: svg.Source | undefined, attributes: svg.Attributes) => {
    const [cx, cy] = point(at);
    if (!isInFrame([cx, cy])) return undefined;
    return element('circle', { cx, cy, ...attributes, ...sourceAttributes(source) }, element('title', {}, label));
  };

  // By rank, so that one bottomless pit does not leave every other floor the same shade.
  const ranks = new Map([...new Set(sectors.map(({ floor }) => floor))].map((floor, rank) => [floor, rank]));
  const indexes = new Map(drawing.sectors.map((sector, index) => [sector, index]));
  const floors = sectors.map((sector) => {
    const d = loopsOf(sector).map((loop) => svg.pathData(loop.map(point), { closed: true }));
    const fill = svg.mixColors(FLOORS.low, FLOORS.high, (ranks.get(sector.floor) ?? 0) / Math.max(1, ranks.size - 1));
    const source = sourceAttributes({ path: [drawing.paths.sectors, indexes.get(sector) ?? 0] });
    return element('path', { d: d.join(''), fill, ...source }, sector.name !== '' && element('title', {}, sector.name));
  });
  const walls = (isAdjoined: boolean, attributes: svg.Attributes) => {
    const d = sectors.flatMap((sector) =>
      sector.walls.map((wall) =>
        wall.adjoin >= 0 === isAdjoined ? svg.pathData(endsOf(sector, wall)?.map(point) ?? []) : '',
      ),
    );
    return element('path', { d: d.join(''), fill: 'none', 'stroke-linecap': 'round', ...attributes });
  };
  const size = markSize(sectors.length);
  const height = MARGIN.top + box.height + MARGIN.bottom;
  const layers = layersOf(drawing.sectors).map((number) => ({ label: `Layer ${number}`, layer: number }));
  return svg.picture(
    { width: WIDTH, height, title, file, views: layers.length > 1 ? [{ label: 'All layers' }, ...layers] : [] },
    svg.text(box.x, 26, svg.shorten(title, width, 16), { 'font-size': 16, 'font-weight': 'bold' }),
    svg.text(box.x, 45, svg.shorten(caption(drawing, sectors.length, objects.length, problems.length), width), {
      fill: colors.muted,
    }),
    svg.axes(x, y, { xLabel: 'X', yLabel: 'Z' }),
    element('g', { class: 'floors', 'fill-rule': 'evenodd', 'fill-opacity': 0.85 }, floors),
    walls(true, { class: 'adjoined', stroke: colors.sky, 'stroke-width': 0.8 * size }),
    walls(false, { class: 'solid', stroke: colors.ink, 'stroke-width': 1.2 * size }),
    element(
      'g',
      { class: 'objects' },
      objects
        .toSorted((a, b) => Number(a.isPlayer) - Number(b.isPlayer))
        .map(({ position, label, isPlayer, source }) =>
          dot(
            flat(position),
            label,
            source,
            isPlayer ? { r: 6, fill: colors.green, stroke: colors.paper } : { r: 2.6 * size, fill: colors.purple },
          ),
        ),
    ),
    element(
      'g',
      { class: 'problems', 'fill-opacity': 0.2, 'stroke-width': 1.6 },
      problems.map(({ at, severity, message, source }) =>
        dot(at, message, source, { r: 7, fill: PROBLEM_COLORS[severity], stroke: PROBLEM_COLORS[severity] }),
      ),
    ),
    svg.legend(KEY, { x: box.x, y: height - 30, width }),
  );
}
