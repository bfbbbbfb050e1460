import type { Sound } from '@fl/core/format';
import {
  type Child,
  colors,
  element,
  legend,
  legendSize,
  palette,
  picture,
  shorten,
  sourceAttributes,
  text,
} from '@fl/svg';
import type { Mission } from '../schema';
import { layoutOf, type PlacedObject } from './layout';
import { type ColorOf, drawMap } from './map';

const WIDTH = 720;
const LEFT = 68;
const ROOM = WIDTH - LEFT - 24;
const MAP_HEIGHT = 480;
const LINE = 17;
const NAME_WIDTH = 150;
const MOST_LISTED = 100;
const BOLD = { 'font-weight': 'bold' };
const KEY = 'Arrow: in the air. Square: on the ground. Ring: a player. Line: a route. Dashes: the range of a SAM.';

/** A side that is named after a colour gets that colour, regardless of its position in the list. */
const NAMED_COLORS: ReadonlyMap<string, string> = new Map([
  ['blue', colors.blue],
  ['red', colors.vermilion],
  ['green', colors.green],
]);

/** One line of a list below the map. */
interface Entry {
  path: (string | number)[];
  name: string;
  detail: string;
  color: string;
}

function sideColors({ sides = [] }: Sound<Mission>): Map<string, string> {
  const ids = [...new Set(sides.flatMap((side) => (typeof side === 'object' ? side.id : side) ?? []))];
  const named = new Set(ids.map((id) => NAMED_COLORS.get(id)));
  const free = palette.filter((color) => !named.has(color));
  return new Map(ids.map((id) => [id, NAMED_COLORS.get(id) ?? free.shift() ?? colors.muted]));
}

function describeSetting({ map, time, wind, weather }: Sound<Mission>): string {
  const { hour, minute = 0 } = time ?? {};
  const facts = [
    map && `map ${map}`,
    hour !== undefined && [hour, minute].map((part) => String(part).padStart(2, '0')).join(':'),
    weather?.preset?.replaceAll('_', ' '),
    wind?.speed && `wind ${wind.speed} m/s from ${wind.heading ?? '?'}°`,
  ];
  return facts.filter(Boolean).join(' · ');
}

function describeObject({ object, at, altitude = 0, route }: PlacedObject): string {
  const facts = [
    object.type,
    !at && 'not on the map',
    at && (object.start === 'ground' ? 'on the ground' : `${Math.round(altitude).toLocaleString('en')} m`),
    object.heading !== undefined && `heading ${object.heading}°`,
    object.player && 'player',
    route.length > 0 ? `a route of ${route.length}` : !object.player && object.ai,
  ];
  return facts.filter(Boolean).join(' · ');
}

function drawList(title: string, entries: readonly Entry[], top: number): { drawing: Child; bottom: number } {
  if (entries.length === 0) return { drawing: undefined, bottom: top };
  const lineAt = (index: number): number => top + 44 + index * LINE;
  const listed = entries.slice(0, MOST_LISTED);
  const rest = entries.length - listed.length;
  const drawing = [
    text(LEFT, top + 24, title, { ...BOLD, 'font-size': 14 }),
    listed.map(({ path, name, detail, color }, index) =>
      element(
        'g',
        sourceAttributes({ path }),
        text(LEFT, lineAt(index), shorten(name, NAME_WIDTH - 14), { ...BOLD, fill: color }),
        text(LEFT + NAME_WIDTH, lineAt(index), shorten(detail, ROOM - NAME_WIDTH)),
      ),
    ),
    rest > 0 && text(LEFT, lineAt(listed.length), `and ${rest} more`, { fill: colors.muted }),
  ];
  return { drawing, bottom: lineAt(listed.length - (rest > 0 ? 0 : 1)) + 6 };
}

/** A map of where everything starts, and below it the objects and the triggers. */
export function renderMission(mission: Sound<Mission>): string {
  const title = mission.name || 'Mission';
  const layout = layoutOf(mission);
  const bySide = sideColors(mission);
  const colorOf: ColorOf = (side = '') => bySide.get(side) ?? colors.muted;
  const sides = [...bySide].slice(0, palette.length).map(([id, color]) => ({ label: shorten(id, NAME_WIDTH), color }));
  const box = { x: LEFT, y: 70 + legendSize(sides, ROOM).height, width: ROOM, height: MAP_HEIGHT };
  const keyLine = box.y + box.height + 56;

  const objectEntries = layout.objects.map((placed) => ({
    path: ['objects', placed.index],
    name: placed.object.id ?? '?',
    detail: describeObject(placed),
    color: colorOf(placed.object.side),
  }));
  const triggerEntries = (mission.triggers ?? []).map((trigger, index) => ({
    path: ['triggers', index],
    name: trigger?.on ?? '?',
    detail: trigger?.do ?? '?',
    color: colors.ink,
  }));
  const objects = drawList('Objects', objectEntries, keyLine + 6);
  const triggers = drawList('Triggers', triggerEntries, objects.bottom);
  return picture(
    { title, width: WIDTH, height: triggers.bottom + 14 },
    text(LEFT, 34, shorten(title, ROOM / 1.1, 20), { ...BOLD, 'font-size': 20 }),
    text(LEFT, 54, shorten(describeSetting(mission), ROOM), { fill: colors.muted }),
    legend(sides, { x: LEFT - 2, y: 64, width: ROOM }),
    drawMap(layout, box, colorOf),
    text(LEFT, keyLine, KEY, { 'font-size': 11, fill: colors.muted }),
    objects.drawing,
    triggers.drawing,
  );
}
