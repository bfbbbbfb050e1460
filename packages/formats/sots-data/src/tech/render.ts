import type { Path } from '@fl/core';
import { foldCase } from '@fl/core/format';
import {
  type Child,
  colors,
  element,
  type LegendEntry,
  legend,
  legendSize,
  mixColors,
  type Point,
  palette,
  pathData,
  picture,
  rect,
  shorten,
  sourceAttributes,
  text,
  textWidth,
} from '@fl/svg';
import { dagre } from '../dependencies/dagre';
import type { Diagram, DiagramBox, Link } from './diagram';

const BOX = { height: 34, padding: 8, widest: 190 };
const MARGIN = 20;
const HEADER = 44;
/** Layout takes more than linear time. A branch past this size is set out as a plain grid. */
const LARGEST_LAYOUT = 1500;

const LINES: Record<Link['kind'], LegendEntry & { dashes?: string }> = {
  certain: { label: 'always available', color: colors.muted, mark: 'line' },
  uncertain: { label: 'by chance or species', color: colors.muted, mark: 'dashed', dashes: '5 3' },
  required: { label: 'also required', color: colors.blue, mark: 'dashed', dashes: '2 3' },
};

interface Box extends DiagramBox {
  width: number;
}

interface Branch {
  boxes: Box[];
  links: Link[];
}

interface Layout {
  width: number;
  height: number;
  centres: Point[];
  routes: Point[][];
}

function sized(box: DiagramBox): Box {
  const title = shorten(box.title, BOX.widest);
  const detail = shorten(box.detail, BOX.widest, 10);
  return { ...box, title, detail, width: Math.max(textWidth(title), textWidth(detail, 10)) + 2 * BOX.padding };
}

/** The parts of the diagram that no link joins, in the order of their first boxes. */
function branchesOf({ boxes, links }: Diagram): Branch[] {
  const nodes = new Map(boxes.map((box) => [foldCase(box.name), { box, out: [] as Link[], in: [] as Link[] }]));
  for (const link of links) {
    nodes.get(foldCase(link.from))?.out.push(link);
    nodes.get(foldCase(link.to))?.in.push(link);
  }
  const branches: Branch[] = [];
  for (const first of nodes.keys()) {
    const branch: Branch = { boxes: [], links: [] };
    const joined = new Set([first]);
    for (const name of joined) {
      const node = nodes.get(name);
      if (!node) continue;
      nodes.delete(name);
      branch.boxes.push(sized(node.box));
      for (const link of node.out) {
        branch.links.push(link);
        joined.add(foldCase(link.to));
      }
      for (const link of node.in) joined.add(foldCase(link.from));
    }
    branches.push(branch);
  }
  return branches;
}

function gridOf({ boxes }: Branch): Layout {
  const columns = 10;
  const across = BOX.widest + 40;
  const down = BOX.height + 10;
  const centres = boxes.map(
    (_, at): Point => [((at % columns) + 0.5) * across, (Math.floor(at / columns) + 0.5) * down],
  );
  return { width: columns * across, height: Math.ceil(boxes.length / columns) * down, centres, routes: [] };
}

function layOut(branch: Branch): Layout {
  const { boxes, links } = branch;
  if (boxes.length + links.length > LARGEST_LAYOUT) return gridOf(branch);
  // Nodes go by number, since the library keeps them in plain objects and a tech may have any name.
  const ids = new Map(boxes.map(({ name }, at) => [foldCase(name), String(at)]));
  const ends = links.map(({ from, to }) => ({ v: ids.get(foldCase(from)) ?? '', w: ids.get(foldCase(to)) ?? '' }));
  const edgesep = links.some(({ label }) => label) ? 13 : 6;
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR', nodesep: 8, edgesep, ranksep: 70 });
  for (const [at, { width }] of boxes.entries()) graph.setNode(String(at), { width, height: BOX.height });
  for (const { v, w } of ends) graph.setEdge(v, w, {});
  dagre.layout(graph);
  const side = (id: string, direction: number): Point => {
    const { x, y, width } = graph.node(id);
    return [x + (direction * width) / 2, y];
  };
  return {
    width: graph.graph().width ?? 0,
    height: graph.graph().height ?? 0,
    centres: boxes.map((_, at) => side(String(at), 0)),
    routes: ends.map((end) => {
      const bends = graph.edge(end).points.slice(1, -1);
      return [side(end.v, 1), ...bends.map(({ x, y }): Point => [x, y]), side(end.w, -1)];
    }),
  };
}

function drawLink({ kind, tooltip, label, isOnPath }: Link, route: readonly Point[], path: Path | undefined): Child {
  const { color, dashes } = LINES[kind];
  const style = { fill: 'none', stroke: isOnPath ? colors.ink : color, 'stroke-width': isOnPath && 2.5 };
  const [x = 0, y = 0] = route.at(-2) ?? [];
  const labelStyle = { 'font-size': 9, 'text-anchor': 'middle', fill: colors.ink };
  const line = { d: pathData(route), ...style, 'stroke-dasharray': dashes, ...sourceAttributes(path && { path }) };
  return [element('path', line, element('title', {}, tooltip)), label && text(x, y - 3, label, labelStyle)];
}

function boxStyle({ kind, isOnPath }: Box, color: string) {
  if (kind === 'undefined') return { fill: colors.paper, stroke: colors.vermilion, 'stroke-dasharray': '3 2' };
  if (kind === 'group') return { fill: colors.paper, stroke: colors.blue };
  const fill = mixColors(color, colors.paper, 0.8);
  return isOnPath ? { fill, stroke: colors.ink, 'stroke-width': 2.5 } : { fill, stroke: color };
}

function drawBox(box: Box, [x, y]: Point, color: string, path: Path | undefined): Child {
  const { title, detail, width } = box;
  const left = x - width / 2;
  const top = y - BOX.height / 2;
  return element(
    'g',
    sourceAttributes(path && { path }),
    element('title', {}, box.tooltip),
    rect({ x: left, y: top, width, height: BOX.height }, { rx: 4, ...boxStyle(box, color) }),
    text(left + BOX.padding, top + (detail ? 14 : 21), title),
    detail && text(left + BOX.padding, top + 28, detail, { 'font-size': 10, fill: colors.muted }),
  );
}

/** Past the palette, each colour is used again, darker. */
function colorAt(index: number): string {
  return mixColors(
    palette[index % palette.length] ?? colors.ink,
    colors.ink,
    Math.min(0.8, 0.45 * Math.floor(index / palette.length)),
  );
}

/** Draws each branch from left to right, one below the other, with techs coloured by family. */
export function render(diagram: Diagram): string {
  const { title, file, race, pathOf } = diagram;
  const pathOfLink = ({ kind, from, to }: Link) => (kind === 'required' ? pathOf(to) : pathOf(from, to));
  // A tech that is not defined leads to the line that names it.
  const pathOfBox = ({ name }: Box, links: readonly Link[]) => {
    const naming = links.find(({ to }) => to === name);
    return pathOf(name) ?? (naming && pathOfLink(naming));
  };
  const families = new Map(diagram.families.map((family, at) => [family, colorAt(at)]));
  const shown = new Set(diagram.boxes.map(({ family }) => family));
  const branches = branchesOf(diagram).map((branch) => ({ ...branch, ...layOut(branch) }));
  const width = branches.reduce(
    (widest, branch) => Math.max(widest, branch.width),
    Math.max(480, textWidth(title, 18)),
  );
  const key: LegendEntry[] = [
    ...[...families]
      .filter(([family]) => shown.has(family))
      .slice(0, 40)
      .map(([label, color]) => ({ label: shorten(label, 120), color: mixColors(color, colors.paper, 0.5) })),
    LINES.certain,
    race ? { ...LINES.uncertain, label: 'by chance' } : LINES.uncertain,
  ];
  if (diagram.links.some(({ kind }) => kind === 'required')) key.push(LINES.required);
  if (diagram.links.some(({ isOnPath }) => isOnPath))
    key.push({ label: 'cheapest (bold)', color: colors.ink, mark: 'line' });
  let top = HEADER + legendSize(key, width).height + MARGIN;
  const drawn = branches.map(({ boxes, links, centres, routes, height }) => {
    const transform = `translate(${MARGIN} ${top})`;
    top += Math.ceil(height) + MARGIN;
    return element(
      'g',
      { transform },
      routes.map((route, at) => drawLink(links[at] as Link, route, pathOfLink(links[at] as Link))),
      boxes.map((box, at) =>
        drawBox(box, centres[at] as Point, families.get(box.family ?? '') ?? colors.muted, pathOfBox(box, links)),
      ),
    );
  });
  return picture(
    { title, file, width: width + 2 * MARGIN, height: top },
    text(MARGIN, 30, title, { 'font-size': 16, 'font-weight': 'bold' }),
    legend(key, { x: MARGIN, y: HEADER, width }),
    drawn,
  );
}
