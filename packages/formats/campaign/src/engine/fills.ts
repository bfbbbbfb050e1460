import { type Bounds, distance, HOME, type LatLon, toWorld } from '@fl/fighters-common/sphere';
import { type Control, centreOf, controlOf, type ResolvedFrontline } from '@fl/frontline-png';
import type { Fills } from '../template/placeholders';
import type { Fill } from '../template/schema';

/** The inputs from which a sortie's fills are calculated. */
export interface Situation {
  theater: string;
  /** Which sortie of the campaign it is, from 1. */
  number: number;
  /** The player's side, as its index in the campaign's `sides`. */
  side: number;
  forces: { enemy: number; friendly: number };
  /** `undefined` when the theater has no frontline. */
  ground: { frontline: ResolvedFrontline; bounds: Bounds } | undefined;
}

/** What the game does for each name, whatever the header says. */
const GAME: Readonly<Record<string, Fill>> = {
  target_area: { from: 'frontline', side: 'enemy' },
  ingress: { from: 'frontline', side: 'friendly' },
  opfor: { from: 'ground_units', side: 'enemy' },
  player_flight: { size: '2..4' },
};

function placeFills(name: string, place: LatLon): [string, string][] {
  const [x = '', y = '', z = ''] = toWorld(place).map((metres) => metres.toFixed(1));
  const parts = { lat: place.lat.toFixed(5), lon: place.lon.toFixed(5), x, y, z, pos: `[${x}, ${y}, ${z}]` };
  return Object.entries(parts).map(([part, text]) => [`${name}.${part}`, text]);
}

/** A harmless value for everything that the game fills. */
export const SAMPLE_FILLS: Fills = new Map([
  ...placeFills('target_area', HOME),
  ['target_area.name', 'theater sector'],
  ...placeFills('ingress', HOME),
  ['opfor.count', '1'],
  ['player_flight.size', '2'],
  ['theater.id', 'theater'],
]);

export const FILL_NAMES: readonly string[] = [...SAMPLE_FILLS.keys()];

/** The first matching pixel from the north-west. If none is far enough from the target, the farthest one. */
function findPlace({ ground, side }: Situation, fill: Fill, target: LatLon | undefined): LatLon | undefined {
  if (!ground) return undefined;
  const { frontline, bounds } = ground;
  const isContested = ({ state }: Control): boolean => state === 'contested';
  const isWanted = (control: Control): boolean =>
    control.state === 'held'
      ? (control.side === side) === (fill.side === 'friendly')
      : fill.side !== 'friendly' && isContested(control);
  const least = (fill.min_distance_km ?? 0) * 1000;
  let farthest: { place: LatLon; metres: number } | undefined;
  for (const test of fill.prefer === 'contested' ? [isContested, isWanted] : [isWanted]) {
    const suits = Array.from({ length: 256 }, (_, grey) => test(controlOf(grey)));
    for (let index = 0; index < frontline.pixels.length; index++) {
      if (!suits[frontline.pixels[index] ?? 0]) continue;
      const place = centreOf(frontline, bounds, {
        col: index % frontline.cols,
        row: Math.floor(index / frontline.cols),
      });
      const metres = target ? distance(place, target) : least;
      if (metres >= least) return place;
      if (metres > (farthest?.metres ?? -1)) farthest = { place, metres };
    }
  }
  return farthest?.place;
}

function flightSize(range: string | undefined, number: number): number {
  const [, low = '2', high = range && /^\d+$/.test(range) ? low : '4'] =
    /^(\d+)(?:\.\.(\d+))?$/.exec(range ?? '') ?? [];
  return Number(low) + (number % Math.max(1, Number(high) - Number(low) + 1));
}

/** The fills for one sortie. The game passes no `declared`. A place is left out when no ground suits it. */
export function fillsFor(situation: Situation, declared: Readonly<Record<string, Fill | undefined>> = {}): Fills {
  const { theater, number, forces } = situation;
  const optionsOf = (name: string): Fill => ({ ...GAME[name], ...declared[name] });
  const target = findPlace(situation, optionsOf('target_area'), undefined);
  const ingress = findPlace(situation, optionsOf('ingress'), target);
  const { side, scale = 1 } = optionsOf('opfor');
  const total = side === 'friendly' ? forces.friendly : forces.enemy;
  return new Map([
    ...(target ? placeFills('target_area', target) : []),
    ['target_area.name', `${theater} sector`],
    ...(ingress ? placeFills('ingress', ingress) : []),
    // A fraction of a non-empty force is at least one unit.
    ['opfor.count', String(Math.max(Math.sign(total * scale), Math.round(total * scale)))],
    ['player_flight.size', String(flightSize(optionsOf('player_flight').size, number))],
    ['theater.id', theater],
  ]);
}
