import type { Geometry } from '@fl/blend';
import { transformPoint } from '@fl/blend/internal';
import {
  axes,
  type Box,
  boundsOf,
  type Child,
  colors,
  element,
  fitBounds,
  legend,
  type Point,
  pathData,
  picture,
  shorten,
  sourceAttributes,
  text,
} from '@fl/svg';
import type { EntityGraph, ObjectPart } from './entity-graph';
import { type Geometries, nodesOf } from './entity-nodes';
import { convexHull, facePolygons, fittedPoints, type Vector, verticesOf } from './render/outline';
import { isShown, select } from './selection';

const STYLES = {
  visual: { label: 'LOD 0', color: '#c3cad2', mark: 'box' },
  collision: { label: 'collider', color: colors.green, mark: 'line' },
  socket: { label: 'hardpoint', color: colors.blue, mark: 'dot' },
  port: { label: 'port', color: colors.vermilion, mark: 'dot' },
} as const;

const FRAME = { x: 64, width: 620, padding: 36, tallest: 420, gap: 76 };
const LIST = { x: FRAME.x + FRAME.width + 24, width: 290, row: 18 };
const TOP = 84;
const ARROW = 20;
const LABEL = { width: 20, height: 13 };

/** An object as it is drawn, in world space. */
interface Figure {
  object: ObjectPart;
  role: keyof typeof STYLES;
  points: Vector[];
  /** Without faces, the convex hull of the points is drawn. */
  faces: Geometry | undefined;
  /** Its origin, and the point one unit along its -Y. */
  mount: [origin: Vector, ahead: Vector] | undefined;
  note: string | undefined;
}

function figureOf(graph: EntityGraph, object: ObjectPart, role: Figure['role'], geometries: Geometries): Figure {
  const place = (point: Vector): Vector => transformPoint(object.data.matrixWorld, point);
  const geometry = geometries.get(graph.meshOf(object)?.name ?? '');
  const collider = nodesOf(graph, object, geometries)[0]?.collider;
  const points = (collider && fittedPoints(collider)) ?? (geometry ? verticesOf(geometry) : []);
  return {
    object,
    role,
    points: points.map(place),
    faces: collider && collider.shape !== 'mesh' ? undefined : geometry,
    mount: role === 'socket' || role === 'port' ? [place([0, 0, 0]), place([0, -1, 0])] : undefined,
    note: object.get('socket.accepts') ?? object.get('port.kind') ?? collider?.shape,
  };
}

function drawFigure({ object, role, points, faces, mount }: Figure, project: (point: Vector) => Point): Child {
  const { color } = STYLES[role];
  const flat = points.map(project);
  const d = (faces ? facePolygons(faces, flat) : [convexHull(flat)])
    .map((polygon) => pathData(polygon, { closed: true }))
    .join('');
  const paint =
    role === 'visual'
      ? { stroke: colors.muted, 'stroke-width': 0.4, 'fill-opacity': 0.6 }
      : { stroke: color, 'stroke-width': 1.5, 'fill-opacity': 0.08 };
  const parts = [d && element('path', { d, fill: color, 'stroke-linejoin': 'round', ...paint })];
  if (mount) {
    const [x, y] = project(mount[0]);
    const [aheadX, aheadY] = project(mount[1]);
    const length = Math.hypot(aheadX - x, aheadY - y);
    const tip: Point = [x + ((aheadX - x) / length) * ARROW, y + ((aheadY - y) / length) * ARROW];
    if (length > 0.01) parts.push(element('path', { d: pathData([[x, y], tip]), stroke: color, 'stroke-width': 2 }));
    parts.push(element('circle', { cx: x, cy: y, r: 4, fill: color, stroke: colors.paper }));
  }
  return element(
    'g',
    { class: role, ...sourceAttributes({ path: object.path }) },
    element('title', {}, object.name),
    parts,
  );
}

/** Mounts whose labels would overlap share one. */
function drawNumbers(mounts: readonly Figure[], project: (point: Vector) => Point): Child {
  const labels: { at: Point; numbers: number[] }[] = [];
  for (const [index, { mount }] of mounts.entries()) {
    const [x, y] = project(mount?.[0] ?? [0, 0, 0]);
    const near = labels.find(({ at }) => !(Math.abs(at[0] - x) > LABEL.width || Math.abs(at[1] - y) > LABEL.height));
    if (near) near.numbers.push(index + 1);
    else labels.push({ at: [x, y], numbers: [index + 1] });
  }
  return labels.map(({ at: [x, y], numbers }) => text(x + 6, y - 6, numbers.join(', '), { 'font-weight': 'bold' }));
}

/** A top and a side view of one variant, the first by default, with its nose to the left. */
export function renderEntity(graph: EntityGraph, geometries: Geometries, variant: string | undefined): string {
  const selection = select(graph, variant);
  const figures = (Object.keys(STYLES) as Figure['role'][]).flatMap((role) =>
    graph
      .withRole(role)
      .filter((object) => selection.includes(object) && (role !== 'visual' || isShown(graph, object)))
      .map((object) => figureOf(graph, object, role, geometries)),
  );
  const mounts = figures.filter(({ mount }) => mount);
  const points = figures.flatMap((figure) => [...figure.points, ...(figure.mount?.slice(0, 1) ?? [])]);
  // Seen from above with +Y to the right, +X points down the page.
  const views = [
    { name: 'Top', axis: 0, label: 'X (m)', yDown: true },
    { name: 'Side', axis: 2, label: 'Z (m)', yDown: false },
  ].map((view) => ({ ...view, bounds: boundsOf(points.map((point) => [point[1], point[view.axis] ?? 0])) }));
  const { padding } = FRAME;
  const scale = Math.min(
    ...views.flatMap(({ bounds: { minX, maxX, minY, maxY } }) => [
      (FRAME.width - 2 * padding) / (maxX - minX || 1),
      (FRAME.tallest - 2 * padding) / (maxY - minY || 1),
    ]),
  );

  let y = TOP;
  const drawn = views.map(({ name, axis, label, yDown, bounds }) => {
    const box: Box = {
      x: FRAME.x,
      y,
      width: FRAME.width,
      height: (bounds.maxY - bounds.minY || 1) * scale + 2 * padding,
    };
    const projection = fitBounds(bounds, box, { padding, yDown });
    const project = (point: Vector): Point => projection.point([point[1], point[axis] ?? 0]);
    y += box.height + FRAME.gap;
    return [
      text(box.x, box.y - 8, name, { 'font-weight': 'bold' }),
      axes(projection.x, projection.y, { xLabel: 'Y (m), forward to the left', yLabel: label }),
      figures.map((figure) => drawFigure(figure, project)),
      drawNumbers(mounts, project),
    ];
  });
  const list = mounts.map(({ object, role, note }, index) => {
    const line = `${index + 1}  ${object.name}${note ? ` (${note})` : ''}`;
    const attributes = { fill: STYLES[role].color, ...sourceAttributes({ path: object.path }) };
    return text(LIST.x, TOP + 12 + index * LIST.row, shorten(line, LIST.width), attributes);
  });
  const title = [graph.root?.get('asset_id') ?? 'No entity', selection.variant?.get('variant.display_name')]
    .filter(Boolean)
    .join(': ');
  const width = LIST.x + LIST.width + 12;
  const variants = graph.selections
    .flatMap((one) => one.variant?.get('variant.variant_id') ?? [])
    .map((id) => ({ label: `Variant ${id}`, variant: id }));
  return picture(
    { width, height: Math.max(y - 20, TOP + 24 + mounts.length * LIST.row), title, views: variants },
    text(FRAME.x, 26, shorten(title, width - 2 * FRAME.x, 16), { 'font-size': 16, 'font-weight': 'bold' }),
    legend(Object.values(STYLES), { x: FRAME.x, y: 36, width: FRAME.width }),
    drawn,
    list,
  );
}
