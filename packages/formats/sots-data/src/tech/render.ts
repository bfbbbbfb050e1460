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
  text,
  textWidth,
} from '@fl/svg';
import { dagre } from '../dependencies/dagre';
import type { StringTable } from '../strings/format';
import { DERIVED_KEYS } from '../strings/keys';
import type { AllowsEdge, TechNode, TechTree } from './resolve';

const BOX = { height: 34, padding: 8, widest: 190 };
const MARGIN = 20;
const HEADER = 44;
/** Layout takes more than linear time. A branch past this size is set out as a plain grid. */
const LARGEST_LAYOUT = 1500;

/** A tech to draw. One that is allowed but never defined has no `tech`. */
interface Box {
  name: string;
  title: string;
  detail: string;
  width: number;
  tech: TechNode | undefined;
}

interface Branch {
  boxes: Box[];
  edges: AllowsEdge[];
}

interface Layout {
  width: number;
  height: number;
  centres: Point[];
  routes: Point[][];
}

function boxOf(name: string, tech: TechNode | undefined, tree: TechTree, strings: StringTable | undefined): Box {
  const shown = strings?.text(DERIVED_KEYS.tech.name + name)?.trim();
  const costs = [...new Set(tree.edgesTo(name).flatMap(({ rp }) => rp ?? []))].sort((a, b) => a - b);
  const cost = costs.length > 1 ? `${costs[0]}–${costs.at(-1)} RP` : costs.length > 0 ? `${costs[0]} RP` : '';
  const title = shorten(shown || name, BOX.widest);
  const detail = shorten(tech ? [shown && name, cost].filter(Boolean).join(' · ') : 'not defined', BOX.widest, 10);
  return { name, title, detail, tech, width: Math.max(textWidth(title), textWidth(detail, 10)) + 2 * BOX.padding };
}

/** The parts of the tree that no edge joins, in the order of their first techs. */
function branchesOf(tree: TechTree, strings: StringTable | undefined): Branch[] {
  const seen = new Set<string>();
  return tree.techs.flatMap(({ name: first }) => {
    const names: string[] = [];
    const reach = (name: string) => !seen.has(foldCase(name)) && seen.add(foldCase(name)) && names.push(name);
    reach(first);
    for (const name of names) {
      for (const { to } of tree.edgesFrom(name)) reach(tree.tech(to)?.name ?? to);
      for (const { from } of tree.edgesTo(name)) reach(from);
    }
    const boxes = names.map((name) => boxOf(name, tree.tech(name), tree, strings));
    return names.length > 0 ? { boxes, edges: names.flatMap((name) => tree.edgesFrom(name)) } : [];
  });
}

function gridOf({ boxes }: Branch): Layout {
  const [columns, across, down] = [10, BOX.widest + 40, BOX.height + 10];
  const centres = boxes.map(
    (_, at): Point => [((at % columns) + 0.5) * across, (Math.floor(at / columns) + 0.5) * down],
  );
  return { width: columns * across, height: Math.ceil(boxes.length / columns) * down, centres, routes: [] };
}

function layOut(branch: Branch): Layout {
  const { boxes, edges } = branch;
  if (boxes.length + edges.length > LARGEST_LAYOUT) return gridOf(branch);
  // Nodes go by number, since the library keeps them in plain objects and a tech may have any name.
  const ids = new Map(boxes.map(({ name }, at) => [foldCase(name), String(at)]));
  const ends = edges.map(({ from, to }) => ({ v: ids.get(foldCase(from)) ?? '', w: ids.get(foldCase(to)) ?? '' }));
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR', nodesep: 8, edgesep: 6, ranksep: 70 });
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

function drawEdge({ text: written, pct }: AllowsEdge, route: readonly Point[]): Child {
  const isCertain = Object.values(pct).every((chance) => chance >= 100);
  const style = { fill: 'none', stroke: colors.muted, 'stroke-dasharray': !isCertain && '5 3' };
  return element('path', { d: pathData(route), ...style }, element('title', {}, written.replace(/\s+/g, ' ')));
}

function drawBox({ name, title, detail, width, tech }: Box, [x, y]: Point, color: string): Child {
  const [left, top] = [x - width / 2, y - BOX.height / 2];
  const style = tech
    ? { fill: mixColors(color, colors.paper, 0.8), stroke: color }
    : { fill: colors.paper, stroke: colors.vermilion, 'stroke-dasharray': '3 2' };
  return element(
    'g',
    {},
    element('title', {}, tech?.requires.length ? `${name} requires ${tech.requires.join(', ')}` : name),
    rect({ x: left, y: top, width, height: BOX.height }, { rx: 4, ...style }),
    text(left + BOX.padding, top + (detail ? 14 : 21), title),
    detail && text(left + BOX.padding, top + 28, detail, { 'font-size': 10, fill: colors.muted }),
  );
}

function familyOf(tech: TechNode | undefined): string {
  return tech?.family?.toUpperCase() ?? tech?.family_inferred ?? '';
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
export function render(tree: TechTree, strings: StringTable | undefined): string {
  const families = new Map(
    [...new Set(tree.techs.map((tech) => familyOf(tech)))].map((family, at) => [family, colorAt(at)]),
  );
  const branches = branchesOf(tree, strings).map((branch) => ({ ...branch, ...layOut(branch) }));
  const width = branches.reduce((widest, branch) => Math.max(widest, branch.width), 480);
  const key: LegendEntry[] = [
    ...[...families]
      .slice(0, 40)
      .map(([label, color]) => ({ label: shorten(label, 120), color: mixColors(color, colors.paper, 0.5) })),
    { label: 'always available', color: colors.muted, mark: 'line' },
    { label: 'by chance or species', color: colors.muted, mark: 'dashed' },
  ];
  let top = HEADER + legendSize(key, width).height + MARGIN;
  const drawn = branches.map(({ boxes, edges, centres, routes, height }) => {
    const transform = `translate(${MARGIN} ${top})`;
    top += Math.ceil(height) + MARGIN;
    return element(
      'g',
      { transform },
      routes.map((route, at) => drawEdge(edges[at] as AllowsEdge, route)),
      boxes.map((box, at) => drawBox(box, centres[at] as Point, families.get(familyOf(box.tech)) ?? colors.muted)),
    );
  });
  const title = `Tech tree: ${tree.techs.length} techs, ${tree.edges.length} edges`;
  return picture(
    { title, width: width + 2 * MARGIN, height: top },
    text(MARGIN, 30, title, { 'font-size': 16, 'font-weight': 'bold' }),
    legend(key, { x: MARGIN, y: HEADER, width }),
    drawn,
  );
}
